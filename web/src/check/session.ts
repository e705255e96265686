// One check: the judge works in its worker, and asks this side to build and to run.

import { proxy } from "comlink";
import { PageError } from "../page/errors.ts";
import { savesData } from "../page/packs.ts";
import type { Progress } from "../page/widgets.ts";
import { WorkerClient } from "../page/worker.ts";
import type { Language, Program, Run } from "../runners/protocol.ts";
import { TOOLCHAINS } from "../runners/toolchains.ts";
import type { Host, Judge, Phase, Report, Request } from "../workers/judge.ts";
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

/** With runs this long, a check takes minutes, and the page says why. */
const SLOW_RUN_MS = 2000;

const UNKNOWN: Run = { ending: "out-of-time", stdout: "", stderr: "", time: 0, written: [] };

const judge = new WorkerClient<Judge>("judge");

export interface Task extends Omit<Request, "name" | "parallelRuns"> {
  language: Language;
}

let builds = 0;
let isJudgeStarted = false;

/** Does ahead of a check what does not depend on the rest of the code. */
export function prepare(language: Language): void {
  if (savesData()) return;
  TOOLCHAINS[language].start(sourceName(language));
  if (!isJudgeStarted) judge.use((api, files) => api.load(files)).catch(() => {});
  isJudgeStarted = true;
}

export interface Circumstances {
  language: Language;
  /** The program failed by overflowing the browser's stack, which is smaller than the judge's. That is no verdict. */
  isTooDeep: boolean;
}

export interface Listeners {
  /** Each time that it has grown. */
  onReport(report: Report, circumstances: Circumstances): void;
  onUnstoppable(): void;
}

/** A source that one language rejects is tried in the `other`. If that rejects it too, the first rejection stands. */
export async function check(
  task: Task,
  other: Language | undefined,
  progress: Progress,
  signal: AbortSignal,
  listeners: Listeners,
): Promise<void> {
  let first: (() => void) | undefined;
  for (const language of other ? [task.language, other] : [task.language]) {
    let rejection: typeof first;
    const onReport = (report: Report, circumstances: Circumstances): void => {
      const show = (): void => listeners.onReport(report, circumstances);
      if (report.verdict === "CE") rejection = show;
      else show();
    };
    await checkAs({ ...task, language }, progress, signal, { ...listeners, onReport }).catch((error: unknown) => {
      if (PageError.from(error).id !== "web-not-gcc") throw error;
      rejection = () => {
        throw error;
      };
    });
    if (!rejection) return;
    first ??= rejection;
  }
  first?.();
}

async function checkAs(
  task: Task,
  progress: Progress,
  signal: AbortSignal,
  { onReport, onUnstoppable }: Listeners,
): Promise<void> {
  const toolchain = TOOLCHAINS[task.language];
  const programs: Program[] = [];
  let [isReported, isTooDeep, slowest] = [false, false, 0];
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
      const { code, output } = await keepingRefusal(toolchain.build(request, signal));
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
      const running = toolchain.run(programs[program], job, signal);
      // What the browser cannot do for a variant tells as little as a timeout, and is no reason to give up.
      const run = await keepingRefusal(programs[program].isVariant ? running.catch(() => UNKNOWN) : running);
      if (run.ending === "out-of-time" && ["c", "cpp"].includes(task.language) && IS_WEBKIT) onUnstoppable();
      isTooDeep ||= !isReported && !programs[program].isVariant && run.ending === "stack-overflow";
      if (!programs[program].isVariant) slowest = Math.max(slowest, run.time);
      return run;
    },
    slowdown: () => keepingRefusal(toolchain.slowdown(signal)),
    progress(phase, done, total) {
      if (signal.aborted) return;
      const [id, seconds] = [slowest > SLOW_RUN_MS ? "web-done-of-slow" : "web-done-of", Math.round(slowest / 1000)];
      if (total) progress.show(PHASES[phase], done / total, [id, { done, total, seconds }]);
      else progress.show(PHASES[phase], undefined, done > 0 ? ["web-runs", { done }] : undefined);
    },
    report(report) {
      isReported = true;
      const isCrash = report.verdict === "RE" || report.verdict === null;
      if (!signal.aborted) onReport(report, { language: task.language, isTooDeep: isTooDeep && isCrash });
    },
  };
  await toolchain.download(signal, progress.onBytes);
  const request = { ...task, name: sourceName(task.language), parallelRuns: toolchain.parallelRuns };
  try {
    await judge.use((api, files) => api.check(files, request, proxy(host)), signal, progress.onBytes);
  } catch (error) {
    throw refusal ?? error;
  }
}
