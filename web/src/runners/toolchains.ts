// How a source of each language is built and run in the browser.

import { Obstacle } from "../page/obstacle.ts";
import { loadPack, type OnBytes, type PackName } from "../page/packs.ts";
import { Service } from "../page/service.ts";
import type { Compiler } from "../workers/clang.ts";
import type { Build, Job, Language, Program, Run, Source } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

export interface Built {
  /** Absent if the source was rejected. */
  code?: Program["code"];
  said: string;
}

const DRY_RUN: Job = {
  input: "",
  timeLimit: 60e3,
  memoryLimit: 2 ** 30,
  variables: [],
  inputFile: null,
  keptOutput: 4096,
};

/** What GCC on the judge takes and this Clang does not, by Clang's complaint. The group or the text names it. */
const GCC_ONLY: [complaint: RegExp, what?: string][] = [
  [/cannot use '(?:try|throw)' with exceptions disabled|undefined symbol: __cxa_\w+/, "try, throw"],
  [/'((?:bits|ext|sys|tr1)\/[^']+|\w+intrin\.h)' file not found/],
  [/error: "?(?:wasm lacks|WASI lacks) ([^;"]+)/],
  [/variable-sized object may not be initialized/, "int a[n] = {…}"],
  [
    /requires a type specifier for all declarations\n.*\bmain\b|type specifier is required.*\n.*\bmain\b/,
    "main() without int",
  ],
  [/(?:undeclared identifier|no member named|no matching function for call to) '(__\w+|_Find_\w+)'/],
  [/warning: return type of 'main' is not 'int'/, "void main()"],
  [/function signature mismatch: (\w+)/],
  [/undefined symbol: (system|clock|fork|getpid|pthread_\w+|[gs]etrlimit|signal|mmap)\b/],
  [/(initial memory too (?:small|large)|array is too large)/],
];

const compiler = new Service<Compiler>("clang");

async function compile(source: Source, build: Build, signal: AbortSignal): Promise<Built> {
  const built = await compiler.use((api, files) => api.compile(source, build, files), signal);
  for (const [complaint, what] of GCC_ONLY) {
    const found = complaint.exec(built.said);
    if (found) throw new Obstacle("web-lacks", { what: what ?? found[1] });
  }
  return built;
}

export class Toolchain {
  private readonly sandbox = new Sandbox();

  constructor(
    private readonly runtime: PackName,
    /** How many runs may go on side by side. */
    readonly lanes: number,
    private readonly compilers: PackName[] = [],
  ) {}

  async download(signal: AbortSignal, onBytes: OnBytes): Promise<void> {
    for (const pack of [this.runtime, ...this.compilers]) await loadPack(pack, signal, onBytes);
  }

  async build(source: Source, build: Build, signal: AbortSignal): Promise<Built> {
    const { language, name, text } = source;
    if (language === "javascript") return (await import("./script.ts")).prepareScript(name, text);
    if (language !== "python") return compile(source, build, signal);
    const { ending, stderr } = await this.run({ name, code: text, isDryRun: true }, DRY_RUN, signal);
    return { code: typeof ending === "object" && ending.status === 0 ? text : undefined, said: stderr };
  }

  async run(program: Program, job: Job, signal: AbortSignal): Promise<Run> {
    return this.sandbox.run(program, job, await loadPack(this.runtime), signal);
  }
}

// Each lane holds an interpreter of its own.
const LANES = Math.min(navigator.hardwareConcurrency, 4);
const compiled = new Toolchain("wasi", LANES, ["clang"]);

export const TOOLCHAINS: Record<Language, Toolchain> = {
  python: new Toolchain("python", LANES),
  // A script that exhausts the heap ends all runs in the frame, and only one must take the blame.
  javascript: new Toolchain("javascript", 1),
  c: compiled,
  cpp: compiled,
};
