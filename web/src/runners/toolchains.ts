// How a source of each language is built and run in the browser.

import { PageError } from "../page/errors.ts";
import { abortable, loadPack, type OnBytes, type PackName } from "../page/packs.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Compiler } from "../workers/clang.ts";
import type { BuildRequest, Built, Job, Language, Program, Run } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

type Runtime = "python" | "javascript" | "wasi";

const WITHOUT_INPUT: Job = {
  input: "",
  timeLimit: 60e3,
  memoryLimit: 2 ** 30,
  variables: [],
  inputFiles: [],
  keptOutput: 4096,
};

/**
 * The known programs of `src/reference`, which come in the packs, and the milliseconds that each takes outside a browser.
 * Those are processor times on an AMD Zen 3 at 3.1 GHz, which stands for the judge: GCC 12 with -O2, CPython 3.11 and
 * Node.js 20, without the time to start.
 */
const REFERENCES: Record<Runtime, [file: string, time: number]> = {
  wasi: ["reference.wasm", 96],
  python: ["search.py", 68],
  javascript: ["search.cjs", 100],
};

/** The second best counts: the first runs are slow until the engine has optimised the program, and one may be lucky. */
const TIMINGS = 5;

const compiler = new WorkerClient<Compiler>("clang");

async function compile(request: BuildRequest, signal: AbortSignal): Promise<Built> {
  const built = await compiler.use((api, files) => api.compile(request, files), signal);
  // C lets a call differ from its function, as in `void main()`. WebAssembly would trap on it.
  const [, mismatch] = /warning: (?:return type of '|function signature mismatch: )(\w+)/.exec(built.output) ?? [];
  if (built.code && mismatch)
    throw new PageError("web-unsupported", { detail: mismatch === "main" ? "void main()" : mismatch });
  return built;
}

export class Toolchain {
  private readonly sandbox: Sandbox;
  private readonly deepened = new WeakMap<Program, Program>();
  private started?: Promise<unknown>;

  constructor(
    private readonly runtime: Runtime,
    /** How many runs may go on side by side. */
    readonly parallelRuns: number,
    private readonly compilers: PackName[] = [],
  ) {
    this.sandbox = new Sandbox(runtime === "javascript");
  }

  async download(signal: AbortSignal, onBytes: OnBytes): Promise<void> {
    for (const pack of [this.runtime, ...this.compilers]) await loadPack(pack, signal, onBytes);
  }

  /** Starts the interpreters, or the compiler, on an empty program. If that fails, so will the check, and say why. */
  start(name: string): void {
    const flags = name.endsWith(".cpp") ? ["-std=gnu++17", "-O2"] : [];
    const request = { name, text: this.runtime === "wasi" ? "int main() {}" : "", flags, isChecked: false };
    const count = this.runtime === "python" ? this.parallelRuns : 1;
    const build = (): Promise<Built> => this.buildNow(request, new AbortController().signal);
    this.started ??= Promise.allSettled(Array.from({ length: count }, build));
  }

  async build(request: BuildRequest, signal: AbortSignal): Promise<Built> {
    this.started ??= Promise.resolve();
    await abortable(signal, this.started);
    return this.buildNow(request, signal);
  }

  private async buildNow(request: BuildRequest, signal: AbortSignal): Promise<Built> {
    const { name, text } = request;
    if (this.runtime === "javascript") return (await import("./script.ts")).prepareScript(name, text);
    if (this.runtime === "wasi") return compile(request, signal);
    const { ending, stderr } = await this.run({ name, code: text, isDryRun: true }, WITHOUT_INPUT, signal);
    return { code: typeof ending === "object" && ending.status === 0 ? text : undefined, output: stderr };
  }

  async run(program: Program, job: Job, signal: AbortSignal): Promise<Run> {
    const asked = this.deepened.get(program) ?? program;
    const run = await this.sandbox.run(asked, job, await loadPack(this.runtime), signal);
    if (this.runtime !== "python" || run.ending !== "stack-overflow" || asked.isDeep) return run;
    this.deepened.set(program, { ...program, isDeep: true });
    return this.run(program, job, signal);
  }

  /** How many times longer than on the judge the known program takes here, just now. */
  async slowdown(signal: AbortSignal): Promise<number> {
    const [name, nativeTime] = REFERENCES[this.runtime];
    const file = (await loadPack(this.runtime))[name];
    const code = this.runtime === "wasi" ? new Uint8Array(await file.arrayBuffer()) : await file.text();
    const run = (): Promise<Run> => this.run({ name, code, id: -1 }, WITHOUT_INPUT, signal);
    const times: number[] = [];
    while (times.length < TIMINGS) times.push((await run()).time);
    return times.sort((one, other) => one - other)[1] / nativeTime;
  }
}

// Each run holds an interpreter of its own.
const PARALLEL_RUNS = Math.min(navigator.hardwareConcurrency, 4);
const compiled = new Toolchain("wasi", PARALLEL_RUNS, ["clang"]);

export const TOOLCHAINS: Record<Language, Toolchain> = {
  python: new Toolchain("python", PARALLEL_RUNS),
  // A script that exhausts the heap ends all runs in the frame, and only one must take the blame.
  javascript: new Toolchain("javascript", 1),
  c: compiled,
  cpp: compiled,
};
