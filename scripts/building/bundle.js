/**
 * Joins the app's modules: node bundle.js < JOB.json. A job is esbuild's options, and the text of each `built:` module.
 */

import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "esbuild";

/** A module finds its style sheet beside itself, so it is told where it was before it joined the others. */
const ownAddresses = (app, base) => ({
  name: "own addresses",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      if (!path.startsWith(app)) return null;
      const own = `new URL(${JSON.stringify(relative(app, path).replaceAll(sep, "/"))}, ${base})`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", own) };
    });
  },
});

const builtModules = (modules) => ({
  name: "built modules",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice("built:".length), namespace: "built" }));
    onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: modules[path] }));
  },
});

const { app, base, modules, options } = JSON.parse(readFileSync(0, "utf8"));
await build({
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome100", "firefox102", "safari15.4"],
  logLevel: "warning",
  plugins: [ownAddresses(app, base), builtModules(modules)],
  ...options,
});
