/** Writes bytecode beside each Python file of a folder: node bytecode.js FOLDER PREFIX_LEFT_UNOPTIMISED */

import { loadPyodide } from "pyodide";

const [folder, whole] = process.argv.slice(2);
// Tracebacks keep their lines but lose their columns, which take a fifth of the space.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(
  `
import pathlib, py_compile
for file in pathlib.Path("/sources").rglob("*.py"):
    name = str(file.relative_to("/sources"))
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(file, f"{file}c", name, True, 0 if name.startswith(whole) else 2, mode)
`,
  { globals: pyodide.toPy({ whole }) },
);
