// Runs a compiled C or C++ solution. Each run gets a new instance, and so new memory.

import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Crash, Ending, Job, Program } from "../runners/protocol.ts";
import { type Hooks, sanitizer } from "./hooks.ts";
import { answer, isStackOverflow, Process } from "./process.ts";

const PAGE = 2 ** 16;
const encoder = new TextEncoder();

/** Thrown through the program, which has no way to catch it. */
class Stopped {
  constructor(readonly ending: Ending) {}
}

/** Engines differ in their words for a trap. */
const TRAPS: [RegExp, Crash][] = [
  [/by zero|unrepresentable|integer overflow/i, "division-by-zero"],
  [/unreachable/i, "illegal-instruction"],
];

function endingOf(error: unknown): Ending {
  if (error instanceof Stopped) return error.ending;
  if (isStackOverflow(error)) return "stack-overflow";
  if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  return TRAPS.find(([words]) => words.test(error.message))?.[1] ?? "bad-access";
}

function folder({ input, inputFiles }: Job): Map<string, Inode> {
  const entry = (path: string): [string, Inode] => {
    const [name, ...rest] = path.replace(/^\.?\/+/, "").split("/");
    return [name, rest.length > 0 ? new Directory(new Map([entry(rest.join("/"))])) : new File(encoder.encode(input))];
  };
  return new Map(inputFiles.map(entry));
}

/** Enough for a solution, the known program and a variant. */
const KEPT_MODULES = 3;
/** By the program's id, the last used last. Compiling one again would also lose what the engine has optimised. */
const modules = new Map<Program["id"], WebAssembly.Module>();

answer<Uint8Array<ArrayBuffer>>(async ({ program, job }) => {
  const module = modules.get(program.id) ?? (await WebAssembly.compile(program.code));
  modules.delete(program.id);
  modules.set(program.id, module);
  if (modules.size > KEPT_MODULES) modules.delete(modules.keys().next().value);
  const process = new Process(job);
  const stdin = new File(encoder.encode(job.input));
  const home = new PreopenDirectory(".", folder(job));
  process.files = () =>
    [...home.dir.contents].flatMap(([name, inode]): [string, Uint8Array][] =>
      inode instanceof File ? [[name, inode.data]] : [],
    );
  const [stdout, stderr] = (["stdout", "stderr"] as const).map((stream) => {
    const pipe = new ConsoleStdout((bytes) => process.write(stream, bytes));
    // As a terminal it would be buffered by lines, and the judge's pipe is not.
    return Object.assign(pipe, { fd_fdstat_get: () => new OpenFile(new File([])).fd_fdstat_get() });
  });
  const descriptors = [
    new OpenFile(stdin),
    stdout,
    stderr,
    home,
    new PreopenDirectory("/dev", new Map([["stdin", stdin]])),
  ];
  const variables = job.variables.map(([name, value]) => `${name}=${value}`);
  const wasi = new WASI([program.name], variables, descriptors, { debug: false });

  const memory = (): WebAssembly.Memory => wasi.inst.exports.memory;
  let allocated = 0;
  const hooks: Hooks = {
    __wrap_abort() {
      throw new Stopped("abort");
    },
    __wrap_sbrk(bytes) {
      allocated += bytes >>> 0;
      // The judge counts only memory that is touched, which cannot be seen here. Hence the allowance.
      if (allocated > 2 * job.memoryLimit) throw new Stopped("out-of-memory");
      return memory().grow(Math.ceil(bytes / PAGE)) * PAGE;
    },
    ...sanitizer(
      memory,
      (message) => {
        process.write("stderr", encoder.encode(`${message}\n`));
        throw new Stopped({ status: 1 });
      },
      (isAccess) => {
        if (isAccess || program.isVariant) throw new Stopped("bad-access");
        return process.unsupported("", "web-null-reference");
      },
    ),
  };
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, env: { ...hooks } });
  try {
    process.end({ status: wasi.start(instance as Parameters<WASI["start"]>[0]) & 0xff }, true);
  } catch (error) {
    process.end(endingOf(error), true);
  }
});
