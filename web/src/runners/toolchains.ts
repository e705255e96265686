// How a source of each language is built and run in the browser.

import { PageError } from "../page/errors.ts";
import { abortable, loadPack, type OnBytes, type PackName } from "../page/packs.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Compiler } from "../workers/clang.ts";
import type { BuildRequest, Built, Job, Language, Program, Run } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

const DRY_RUN: Job = {
  input: "",
  timeLimit: 60e3,
  memoryLimit: 2 ** 30,
  variables: [],
  inputFiles: [],
  keptOutput: 4096,
};

const compiler = new WorkerClient<Compiler>("clang");

async function compile(request: BuildRequest, original: string, signal: AbortSignal): Promise<Built> {
  const built = await compiler.use((api, files) => api.compile(request, original, files), signal);
  // C lets a call differ from its function, as in `void main()`. WebAssembly would trap on it.
  const [, mismatch] = /warning: (?:return type of '|function signature mismatch: )(\w+)/.exec(built.output) ?? [];
  if (built.code && mismatch)
    throw new PageError("web-unsupported", { detail: mismatch === "main" ? "void main()" : mismatch });
  return built;
}

export class Toolchain {
  private readonly sandbox: Sandbox;
  private started?: Promise<unknown>;

  constructor(
    private readonly runtime: PackName,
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
  start(name: string, original: string): void {
    const flags = name.endsWith(".cpp") ? ["-std=gnu++17", "-O2"] : [];
    const request = { name, text: this.runtime === "wasi" ? "int main() {}" : "", flags, isChecked: false };
    const count = this.runtime === "python" ? this.parallelRuns : 1;
    const build = (): Promise<Built> => this.buildNow(request, original, new AbortController().signal);
    this.started ??= Promise.allSettled(Array.from({ length: count }, build));
  }

  async build(request: BuildRequest, original: string, signal: AbortSignal): Promise<Built> {
    this.started ??= Promise.resolve();
    await abortable(signal, this.started);
    return this.buildNow(request, original, signal);
  }

  private async buildNow(request: BuildRequest, original: string, signal: AbortSignal): Promise<Built> {
    const { name, text } = request;
    if (this.runtime === "javascript") return (await import("./script.ts")).prepareScript(name, text);
    if (this.runtime === "wasi") return compile(request, original, signal);
    const { ending, stderr } = await this.run({ name, code: text, isDryRun: true }, DRY_RUN, signal);
    return { code: typeof ending === "object" && ending.status === 0 ? text : undefined, output: stderr };
  }

  async run(program: Program, job: Job, signal: AbortSignal): Promise<Run> {
    return this.sandbox.run(program, job, await loadPack(this.runtime), signal);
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
