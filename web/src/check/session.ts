// One check: the judge works in its worker, and asks this side to build and to run.

import { proxy } from "comlink";
import { PageError } from "../page/errors.ts";
import { savesData } from "../page/packs.ts";
import type { Progress } from "../page/widgets.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Language, Program } from "../runners/protocol.ts";
import { TOOLCHAINS } from "../runners/toolchains.ts";
import type { Host, Judge, Phase, Report } from "../workers/judge.ts";
import { sourceName } from "./languages.ts";

const PHASES: Record<Phase, string> = {
  making: "web-making-boards",
  testing: "web-testing",
  shrinking: "web-shrinking",
  diagnosing: "web-diagnosing",
  locating: "web-locating",
};

const BUILDING: Record<Language, string> = {
  python: "web-starting-python",
  javascript: "web-starting",
  c: "web-compiling",
  cpp: "web-compiling",
};

/** WebKit ends a worker only once its WebAssembly returns or calls out. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

const judge = new WorkerClient<Judge>("judge");

export interface Task {
  language: Language;
  text: string;
  moves: number;
  isSamsung: boolean;
  /** A board to try before all others. */
  lastFailure?: string;
  /** A board to run on, in place of all others. */
  ownBoard?: string;
}

let builds = 0;
let isJudgeStarted = false;

/** Does ahead of a check what does not depend on the rest of the code. */
export function prepare(language: Language, text: string): void {
  if (savesData()) return;
  TOOLCHAINS[language].start(sourceName(language), text);
  if (!isJudgeStarted) judge.use((api, files) => api.load(files)).catch(() => {});
  isJudgeStarted = true;
}

/** `onReport` gets the report each time that it has grown. */
export async function check(
  task: Task,
  progress: Progress,
  signal: AbortSignal,
  onReport: (report: Report) => void,
  onUnstoppable: () => void,
): Promise<void> {
  const toolchain = TOOLCHAINS[task.language];
  const programs: Program[] = [];
  // It cannot cross into the worker and back as it is.
  let refusal: unknown;
  const keepingRefusal = <T>(work: Promise<T>): Promise<T> =>
    work.catch((error: unknown) => {
      refusal = error;
      throw new Error(String(error));
    });
  const host: Host = {
    async build(request) {
      if (programs.length === 0) progress.show(BUILDING[task.language]);
      const { code, output } = await keepingRefusal(toolchain.build(request, task.text, signal));
      return {
        program:
          code === undefined
            ? null
            : programs.push({ name: request.name, code, id: builds++, isVariant: programs.length > 0 }) - 1,
        output,
      };
    },
    cannotBuild: (complaint) => keepingRefusal(Promise.reject(new PageError("web-not-gcc", { complaint }))),
    async run(program, job) {
      const run = await keepingRefusal(toolchain.run(programs[program], job, signal));
      if (run.ending === "out-of-time" && ["c", "cpp"].includes(task.language) && IS_WEBKIT) onUnstoppable();
      return run;
    },
    progress(phase, done, total) {
      if (signal.aborted) return;
      if (total) progress.show(PHASES[phase], done / total, ["web-done-of", { done, total }]);
      else progress.show(PHASES[phase], undefined, done > 0 ? ["web-runs", { done }] : undefined);
    },
    report: (report) => void (signal.aborted || onReport(report)),
  };
  await toolchain.download(signal, progress.onBytes);
  const request = { ...task, name: sourceName(task.language), parallelRuns: toolchain.parallelRuns };
  try {
    await judge.use((api, files) => api.check(files, request, proxy(host)), signal, progress.onBytes);
  } catch (error) {
    throw refusal ?? error;
  }
}
