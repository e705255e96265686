// Runs jobs in the workers of one language, and ends those that overrun.

import { Obstacle } from "../page/obstacle.ts";
import { Frame, type FrameWorker } from "./frame.ts";
import type { Files, Job, Printed, Program, Reply, Request, Run } from "./protocol.ts";

export class Sandbox {
  private frame?: Frame;
  private idle: FrameWorker[] = [];

  run(program: Program, job: Job, { "worker.js": script, ...files }: Files, signal: AbortSignal): Promise<Run> {
    signal.throwIfAborted();
    if (!this.frame || this.frame.gone.aborted) [this.frame, this.idle] = [new Frame(), []];
    const { frame, idle } = this;
    const worker = idle.pop() ?? frame.start(script);
    return new Promise((resolve, reject) => {
      let printed: Printed = { stdout: "", stderr: "" };
      let timer: ReturnType<typeof setTimeout> | undefined;
      const release = (isReusable: boolean): void => {
        clearTimeout(timer);
        frame.gone.removeEventListener("abort", onDeath);
        signal.removeEventListener("abort", onAbort);
        if (isReusable) idle.push(worker);
        else worker.end();
      };
      const cut = (ending: Run["ending"], time: number): void => {
        release(false);
        resolve({ ending, ...printed, time, written: [] });
      };
      const fail = (reason: Error): void => {
        release(false);
        reject(reason);
      };
      // Only a program that has begun can be to blame.
      const onDeath = (): void => (timer ? cut("out-of-memory", 0) : fail(new Obstacle("web-no-sandbox")));
      const onAbort = (): void => fail(signal.reason);
      frame.gone.addEventListener("abort", onDeath);
      signal.addEventListener("abort", onAbort);
      worker.port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "started") timer = setTimeout(cut, job.timeLimit, "out-of-time", job.timeLimit);
        else if (reply.kind === "printed") printed = reply.printed;
        else if (reply.kind === "lacks") fail(new Obstacle("web-lacks", { what: reply.what }));
        else if (reply.kind === "failed") fail(Obstacle.from(reply.detail));
        else {
          release(reply.isReusable);
          resolve(reply.run);
        }
      };
      worker.port.postMessage({ program, job, files } satisfies Request);
    });
  }
}
