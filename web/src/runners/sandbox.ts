// Runs jobs in the workers of one language, and ends those that overrun.

import { PageError } from "../page/errors.ts";
import { Frame, type FrameWorker } from "./frame.ts";
import type { Files, Job, Printed, Program, Reply, Request, Run } from "./protocol.ts";

/** Python ends a late run by itself, which saves starting it again. It gets this long for that. */
const GRACE_MS = 250;

export class Sandbox {
  private frame?: Frame;
  private idle: FrameWorker[] = [];
  /** The program that each worker ran last. */
  private readonly loaded = new WeakMap<FrameWorker, Program>();

  constructor(private readonly isSingleUse: boolean) {}

  run(program: Program, job: Job, { "worker.js": script, ...files }: Files, signal: AbortSignal): Promise<Run> {
    signal.throwIfAborted();
    if (!this.frame || this.frame.died.aborted) [this.frame, this.idle] = [new Frame(), []];
    const { frame, idle } = this;
    const worker = idle.pop() ?? frame.start(script);
    // A worker that serves one run has its successor started while it works.
    if (this.isSingleUse) idle.push(frame.start(script));
    return new Promise((resolve, reject) => {
      let printed: Printed = { stdout: "", stderr: "" };
      let timer: ReturnType<typeof setTimeout> | undefined;
      const release = (isReusable: boolean): void => {
        clearTimeout(timer);
        frame.died.removeEventListener("abort", onDeath);
        signal.removeEventListener("abort", onAbort);
        if (isReusable) idle.push(worker);
        else worker.end();
      };
      const endEarly = (ending: Run["ending"], time: number): void => {
        release(false);
        resolve({ ending, ...printed, time, written: [] });
      };
      const fail = (reason: Error): void => {
        release(false);
        reject(reason);
      };
      // Only a program that has begun can be to blame.
      const onDeath = (): void => (timer ? endEarly("out-of-memory", 0) : fail(new PageError("web-no-sandbox")));
      const onAbort = (): void => fail(signal.reason);
      frame.died.addEventListener("abort", onDeath);
      signal.addEventListener("abort", onAbort);
      worker.port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "started")
          timer = setTimeout(endEarly, job.timeLimit + GRACE_MS, "out-of-time", job.timeLimit);
        else if (reply.kind === "printed") printed = reply.printed;
        else if (reply.kind === "failed") fail(new PageError(reply.id, { detail: reply.detail }));
        else {
          release(reply.isReusable);
          resolve(reply.run);
        }
      };
      const last = this.loaded.get(worker);
      this.loaded.set(worker, program);
      // Sending these again would take longer than most runs.
      worker.port.postMessage({
        job,
        ...(!last && { files }),
        ...(last !== program && { program }),
      } satisfies Partial<Request>);
    });
  }
}
