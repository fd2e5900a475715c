/** Modules that `scripts/site` writes as it builds. */

declare module "built:contents" {
  /** The whole app is in this page, with nothing beside it. */
  export const isOneFile: boolean;
  export const worker: string;
  /** A pack with `modules` is unpacked when one of them is first imported; the others, at the start. */
  export const packs: Record<string, { file: string; size: number; integrity: string; modules: string[] }>;
  /** In one file, the style sheets by their path. */
  export const styles: Record<string, string>;
}

declare module "built:languages" {
  /** `replies` holds what the service answers to some addresses whatever is stored; `guide` is HTML. */
  const languages: Record<
    string,
    { replies: () => Promise<{ default: Record<string, unknown> }>; guide: () => Promise<{ default: string }> }
  >;
  export default languages;
}

declare module "built:offline" {
  export const page: string;
  /** Every file of this version. Those `onDemand` are kept only once they have been asked for. */
  export const files: { file: string; integrity: string; onDemand: boolean }[];
}

declare module "pyodide/pyodide.asm.mjs" {
  const createModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createModule;
}
