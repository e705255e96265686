// As much of Node.js as solutions use. Asking for more ends the check without a verdict.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the packages for browsers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import paths from "path-browserify";
import linux from "../../../shims/linux.cjs" with { type: "text" };
import type { Job, Printed } from "../runners/protocol.ts";
import type { Process } from "./process.ts";
import { createInterface, Readable } from "./streams.ts";

/** Where a solution runs. */
export const FOLDER = "/work";

type Path = string | number | URL;
type Data = string | Uint8Array;

/** Near enough to `util.inspect`: all that matters to a verdict is how a number or a string is printed. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth > 0 ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) {
    return Object.is(value, -0) ? "-0" : String(value);
  }
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  const parts = Array.isArray(value)
    ? value.map((item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return parts.length > 0 ? `${open} ${parts.join(", ")} ${close}` : open + close;
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => inspect(value)).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (field) => (rest.length > 0 ? inspect(rest.shift()) : field));
  return [filled, ...rest.map((value) => inspect(value))].join(" ");
}

const pathOf = (path: Path): string => (path instanceof URL ? decodeURIComponent(path.pathname) : String(path));

function fileSystem(process: Process, job: Job, takeInput: (most?: number) => Buffer): object {
  const plain = (path: Path): string => paths.relative(FOLDER, pathOf(path));
  const files = new Map<string, Buffer>(job.inputFiles.map((path) => [plain(path), Buffer.from(job.input)]));
  process.files = () => files;
  const isInput = (path: Path): boolean => path === 0 || /^\/dev\/(stdin|fd\/0)$/.test(paths.resolve(pathOf(path)));
  const outputs: Record<string, keyof Printed> = { 1: "stdout", 2: "stderr", "/dev/stdout": "stdout" };
  const read = (path: Path): Buffer => {
    const bytes = isInput(path) ? takeInput() : files.get(plain(path));
    if (bytes) return bytes;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  };
  const append = (path: Path, data: Data): number => {
    const bytes = Buffer.from(data);
    if (pathOf(path) in outputs) process.write(outputs[pathOf(path)], bytes);
    else files.set(plain(path), Buffer.concat([files.get(plain(path)) ?? Buffer.alloc(0), bytes]));
    return bytes.length;
  };
  const readFileSync = (path: Path, options?: string | { encoding?: string }): Buffer | string =>
    (typeof options === "object" ? options.encoding : options) ? read(path).toString() : read(path);
  return {
    readFileSync,
    readSync: (path: Path, target: Uint8Array, offset = 0, length = target.length - offset) =>
      (isInput(path) ? takeInput(length) : process.unsupported("fs.readSync")).copy(target, offset),
    createReadStream(path: Path) {
      const chunks = [read(path)];
      return new Readable(() => chunks.pop() ?? Buffer.alloc(0));
    },
    existsSync: (path: Path) => isInput(path) || files.has(plain(path)),
    appendFileSync: append,
    writeSync: append,
    writeFileSync(path: Path, data: Data) {
      files.delete(plain(path));
      append(path, data);
    },
  };
}

export interface Node {
  globals: Record<string, unknown>;
  require(name: string): unknown;
  beforeExit(): void;
  /** Runs the listeners for `exit`, and gives the exit status. */
  finish(): number;
}

export function nodeGlobals(process: Process, job: Job, script: string): Node {
  let unread = Buffer.from(job.input);
  const takeInput = (most = unread.length): Buffer => {
    const taken = unread.subarray(0, most);
    unread = unread.subarray(most);
    return taken;
  };
  const writable = (stream: keyof Printed, fd: number) => ({
    fd,
    isTTY: undefined,
    write(data: Data, ...rest: unknown[]): boolean {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(`The "chunk" argument must be of type string. Received type ${typeof data}`);
      }
      process.write(stream, Buffer.from(data));
      for (const callback of rest) if (typeof callback === "function") setTimeout(callback);
      return true;
    },
  });
  /** A member that is missing here may well exist in Node.js, so it must not end as the solution's error. */
  const guarded = <Part extends object>(
    name: string,
    part: Part,
    missing = (name: string): unknown => process.unsupported(name),
  ): Part =>
    new Proxy(part, {
      get: (target, key) =>
        key in target || typeof key === "symbol" || /^(_|then$)/.test(key)
          ? Reflect.get(target, key)
          : missing(`${name}.${key}`),
    });
  /** Editors add imports that are never used, so only using one is in the way. */
  const standIn = (name: string): object => {
    const refuse = (): never => process.unsupported(name);
    return new Proxy(Function, { get: refuse, apply: refuse, construct: refuse });
  };

  const [stdout, stderr] = [guarded("stdout", writable("stdout", 1)), guarded("stderr", writable("stderr", 2))];
  const nanoseconds = (): bigint => BigInt(Math.round(performance.now() * 1e6));
  const nodeProcess = Object.assign(new EventEmitter(), {
    stdin: guarded("stdin", new Readable(takeInput)),
    stdout,
    stderr,
    argv: ["node", "main"],
    env: Object.fromEntries(job.variables),
    exitCode: undefined as number | undefined,
    exit(status?: number): never {
      nodeProcess.exitCode = status ?? nodeProcess.exitCode;
      return process.halt({ status: finish() });
    },
    nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
      queueMicrotask(() => callback(...values)),
    cwd: () => FOLDER,
    hrtime: Object.assign(() => process.unsupported("process.hrtime"), { bigint: nanoseconds }),
  });
  const finish = (): number => {
    const listeners = nodeProcess.listeners("exit");
    nodeProcess.removeAllListeners("exit");
    for (const listener of listeners) listener(nodeProcess.exitCode ?? 0);
    return nodeProcess.exitCode ?? 0;
  };
  const printer =
    (stream: typeof stdout) =>
    (...values: unknown[]): void =>
      void stream.write(`${format(...values)}\n`);
  const [log, error] = [printer(stdout), printer(stderr)];
  const timeEnd = (label = "default"): void => log(`${label}: 0ms`);
  const console = { log, info: log, debug: log, dir: log, table: log, error, warn: error, time() {}, timeEnd };
  // `paths` asks it for the folder.
  Object.assign(globalThis, { process: nodeProcess });
  const readline = {
    createInterface: (...values: Parameters<typeof createInterface>) => guarded("readline", createInterface(...values)),
  };
  const modules: Record<string, object> = {
    fs: fileSystem(process, job, takeInput),
    readline,
    "readline/promises": readline,
    process: nodeProcess,
    console,
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => require },
    os: {},
    url: { URL, fileURLToPath: (url: string | URL) => pathOf(new URL(url)) },
    path: paths,
    util: { format, inspect },
    perf_hooks: { performance },
  };
  const require = (specifier: string): object => {
    const name = specifier.replace(/^node:/, "");
    return guarded(name, modules[name] ?? (() => process.unsupported(name)), standIn);
  };
  const filename = `${FOLDER}/${script}`;
  // What `import` is called in a prepared script.
  const $mport = Object.assign(
    async (name: string) => Object.create(require(name), { default: { value: require(name) } }),
    {
      meta: guarded("import.meta", { url: `file://${filename}`, filename, dirname: FOLDER, main: true }),
    },
  );
  new Function("require", "process", linux)(require, nodeProcess);
  return {
    globals: {
      process: guarded("process", nodeProcess),
      console: require("console"),
      Buffer,
      global: globalThis,
      $mport,
    },
    require,
    beforeExit: () => nodeProcess.emit("beforeExit", nodeProcess.exitCode ?? 0),
    finish,
  };
}
