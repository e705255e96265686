// One run of a solution, as its sandbox reports it.

import type { Ending, Job, Printed, Reply, Request } from "../runners/protocol.ts";

/** More than this on standard output, beyond what the job wants kept, is output without end. */
const FLOOD = 16 << 20;
const KEPT_OF_FILE = 4096;

// A solution may replace any global.
const send: (reply: Reply) => void = postMessage.bind(globalThis);
const now = performance.now.bind(performance);
const decoder = new TextDecoder();

/** Keeps the start and the end of what is written. */
class Stream {
  length = 0;
  private readonly bytes: Uint8Array;

  constructor(private readonly kept: number) {
    // The start, and then a ring for the end.
    this.bytes = new Uint8Array(2 * kept);
  }

  write(bytes: Uint8Array): void {
    for (const byte of bytes) {
      this.bytes[this.length < this.kept ? this.length : this.kept + (this.length % this.kept)] = byte;
      this.length++;
    }
  }

  text(): string {
    const { bytes, kept, length } = this;
    if (length <= bytes.length) return decoder.decode(bytes.subarray(0, length)).trim();
    const oldest = kept + (length % kept);
    const part = (from: number, to?: number): string => decoder.decode(bytes.subarray(from, to));
    return `${part(0, kept)}\n…\n${part(oldest)}${part(kept, oldest)}`.trim();
  }
}

export class Process {
  /** The files in its folder, for the report. */
  files: () => Iterable<[name: string, bytes: Uint8Array]> = () => [];
  private readonly streams: Record<keyof Printed, Stream>;
  private readonly began = now();
  private writes = 0;

  constructor(private readonly job: Job) {
    this.streams = { stdout: new Stream(job.keptOutput), stderr: new Stream(job.keptOutput) };
    send({ kind: "started" });
  }

  write(stream: keyof Printed, bytes: Uint8Array): void {
    this.streams[stream].write(bytes);
    if (this.streams.stdout.length > FLOOD + 2 * this.job.keptOutput) this.halt("flooded");
    // A worker that is ended can say nothing more, so the page hears of the output early, and ever more rarely.
    this.writes++;
    if (this.writes <= 16 || Number.isInteger(Math.log2(this.writes))) {
      send({ kind: "printed", printed: this.printed() });
    }
  }

  /** After the program has returned. */
  end(ending: Ending, isReusable: boolean): void {
    const written = [...this.files()]
      .filter(([name]) => !this.job.inputFiles.includes(name))
      .map(([name, bytes]): [string, string] => [name, decoder.decode(bytes.subarray(0, KEPT_OF_FILE))]);
    send({ kind: "ended", run: { ending, ...this.printed(), time: now() - this.began, written }, isReusable });
  }

  /** From within the program. */
  halt(ending: Ending): never {
    this.end(ending, false);
    return awaitTermination();
  }

  /** The program needs what a browser lacks. */
  unsupported(detail: string, id = "web-unsupported"): never {
    send({ kind: "failed", id, detail });
    return awaitTermination();
  }

  private printed(): Printed {
    return { stdout: this.streams.stdout.text(), stderr: this.streams.stderr.text() };
  }
}

/** The program could catch an exception. The page ends this worker as soon as it has the reply. */
function awaitTermination(): never {
  for (;;);
}

export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/i.test(String(error));
}

export function answer<Code>(run: (request: Request<Code>) => Promise<void>): void {
  const request = {} as Request<Code>;
  addEventListener("message", ({ data }: MessageEvent<Partial<Request<Code>>>) => {
    run(Object.assign(request, data)).catch((error: unknown) =>
      send({ kind: "failed", id: "web-failed", detail: String(error) }),
    );
  });
}
