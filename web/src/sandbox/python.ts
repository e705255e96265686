// Runs Python with Pyodide. Starting it takes seconds, so each run begins from a copy of its memory, which the build made.

import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockfile from "pyodide/pyodide-lock.json";
import pypyjit from "../../../shims/pypyjit.py";
import type { Ending, Files, Printed, Request } from "../runners/protocol.ts";
import { fetchFrom } from "../workers/fetch.ts";
import { answer, isStackOverflow, Process } from "./process.ts";

/** Memory is never given back, so an interpreter that has grown to this is replaced. */
const MOST_KEPT_MEMORY = 256 << 20;

/** The part of Emscripten's file system that is used here. */
interface FileSystem {
  streams: (object | null)[];
  close(stream: object): void;
  open(path: string, mode: string): object;
  unlink(path: string): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isFile(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  filesystems: { MEMFS: unknown };
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(
    device: number,
    operations: { write(stream: object, heap: Int8Array, offset: number, length: number): number },
  ): void;
}

/** The part of Emscripten's module that is used here. */
interface Module {
  HEAPU8: Uint8Array;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_base(): number;
  _sbrk(bytes: number): number;
}

interface Interpreter {
  fs: FileSystem;
  heap(): Uint8Array;
  snapshot: [bytes: Uint8Array, address: number][];
  run(name: string, text: string, isDryRun: boolean, variables: string, isDeep: boolean): number | string;
}

/** The places that a solution may write to. They are empty at the start of each run. */
const FOLDERS = ["/tmp", "/home/solution"];
const [, HOME] = FOLDERS;

let interpreter: Interpreter | undefined;
let current: { process: Process; memoryLimit: number; deadline: number } | undefined;

const isLate = (): boolean => current !== undefined && performance.now() > current.deadline;
/** Looking at the clock on each read makes a search a tenth slower. */
const READS_PER_CLOCK = 64;

/**
 * Python reads this every few steps, and takes a 2 for Ctrl+C. So a run that is out of time ends, and its interpreter
 * is kept. The page ends the worker only if that fails.
 */
const interrupt = {
  reads: 0,
  get 0(): number {
    return interrupt.reads++ % READS_PER_CLOCK === 0 && isLate() ? 2 : 0;
  },
  set 0(_signal: number) {},
};

async function start(files: Files): Promise<Interpreter> {
  fetchFrom(files);
  // Pyodide refuses a worker in which it can call this, as it could not import its second script. That is bundled.
  Object.assign(globalThis, { importScripts: undefined });
  const pyodide = await loadPyodide({
    indexURL: "pack:/",
    lockFileContents: { info: lockfile.info, packages: {} } as Lockfile,
    createPyodideModule,
    jsglobals: {},
    _loadSnapshot: files["python.memory"].arrayBuffer(),
  });
  pyodide.FS.writeFile(`${pyodide.runPython("__import__('site').getsitepackages()[0]")}/pypyjit.py`, pypyjit);

  const { FS: fs, _module: module } = pyodide as unknown as { FS: FileSystem; _module: Module };
  for (const [index, stream] of (["stdout", "stderr"] satisfies (keyof Printed)[]).entries()) {
    const device = fs.makedev(200, index);
    fs.registerDevice(device, {
      write(_, heap, offset, length) {
        if (!isLate()) current?.process.write(stream, new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    fs.unlink(`/dev/${stream}`);
    fs.mkdev(`/dev/${stream}`, device);
  }
  for (const folder of FOLDERS) {
    fs.mkdirTree(folder);
    fs.mount(fs.filesystems.MEMFS, {}, folder);
  }
  const run = pyodide.globals.get("harness").get("run");
  pyodide.setInterruptBuffer(interrupt as unknown as Uint8Array);
  // The stack and all above the heap are unused between runs. They are half of the memory.
  const snapshot: Interpreter["snapshot"] = [
    [0, module._emscripten_stack_get_end()],
    [module._emscripten_stack_get_base(), module._sbrk(0)],
  ].map(([from, to]) => [module.HEAPU8.slice(from, to), from]);
  limitGrowth();
  return { fs, heap: () => module.HEAPU8, snapshot, run };
}

function limitGrowth(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (current && this.buffer.byteLength + pages * 2 ** 16 > current.memoryLimit)
      current.process.halt("out-of-memory");
    return grow.call(this, pages);
  };
}

function reset({ fs, heap, snapshot }: Interpreter, { job }: Request<string>): void {
  for (const part of snapshot) heap().set(...part);
  for (const stream of fs.streams) if (stream) fs.close(stream);
  fs.chdir("/");
  for (const folder of FOLDERS) {
    fs.unmount(folder);
    fs.mount(fs.filesystems.MEMFS, {}, folder);
  }
  fs.chdir(HOME);
  for (const path of job.inputFiles) {
    fs.mkdirTree(`${HOME}/${path}`.replace(/[^/]*$/, ""));
    fs.writeFile(path, job.input);
  }
  // A real file, since some read it by its size. The three take the lowest free descriptors.
  fs.unlink("/dev/stdin");
  fs.writeFile("/dev/stdin", job.input);
  fs.open("/dev/stdin", "r");
  fs.open("/dev/stdout", "w");
  fs.open("/dev/stderr", "w");
}

answer<string>(async (request) => {
  const { program, job, files } = request;
  interpreter ??= await start(files);
  const { fs, heap, run } = interpreter;
  reset(interpreter, request);
  const process = new Process(job);
  process.files = () =>
    fs
      .readdir(HOME)
      .filter((name) => fs.isFile(fs.stat(`${HOME}/${name}`).mode))
      .map((name) => [name, fs.readFile(`${HOME}/${name}`)]);
  current = { process, memoryLimit: job.memoryLimit, deadline: performance.now() + job.timeLimit };
  let ending: Ending = "out-of-time";
  try {
    const status = run(
      program.name,
      program.code,
      program.isDryRun ?? false,
      JSON.stringify(job.variables),
      program.isDeep ?? false,
    );
    if (typeof status === "string") process.unsupported(status);
    else if (!isLate()) ending = { status };
  } catch (error) {
    if (isStackOverflow(error)) return process.end("stack-overflow", false);
    if (!isLate()) throw error;
  }
  process.end(ending, heap().length < MOST_KEPT_MEMORY);
});
