// The memory of a Python that has started and loaded the harness, in `generated`.

import { readFile, writeFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";
import lockfile from "pyodide/pyodide-lock.json" with { type: "json" };

/** Starting from it takes 0.5 s of CPU time in Chromium, and without it 2.7 s. */
export async function startPython(): Promise<void> {
  // Its default is this script's path, which is not for publishing.
  const pyodide = await loadPyodide({ jsglobals: {}, _sysExecutable: "python", _makeSnapshot: true });
  const packages = Object.values(lockfile.packages).flatMap(({ imports }) => imports);
  const harness = `${await readFile("src/sandbox/harness.py", "utf8")}\nknown_packages.update(${JSON.stringify(packages)})`;
  pyodide.runPython(`harness = {}\nexec(${JSON.stringify(harness)}, harness)`);
  await writeFile("generated/python.memory", pyodide.makeMemorySnapshot());
}
