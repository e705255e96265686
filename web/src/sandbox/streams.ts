// Node's `process.stdin` and `readline`, for an input that is all there from the start.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the packages for browsers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";

export class Readable extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  private isText = false;

  /** `take` gives all that has not been read yet. */
  constructor(private readonly take: () => Buffer) {
    super();
    this.on("newListener", (event) => (event === "data" || event === "readable") && this.resume());
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  read(): Buffer | string | null {
    const bytes = this.take();
    if (bytes.length === 0) return null;
    return this.isText ? bytes.toString() : Buffer.from(bytes);
  }

  private flow: unknown = undefined;
  private isPaused = false;

  resume(): this {
    this.isPaused = false;
    this.flow ??= setTimeout(() => {
      this.emit("readable");
      const chunk = this.read();
      if (chunk !== null) this.emit("data", chunk);
      setTimeout(() => ["end", "close"].map((event) => this.emit(event)));
    });
    return this;
  }

  pause(): this {
    const wasPaused = this.isPaused;
    this.isPaused = true;
    if (!wasPaused) this.emit("pause");
    return this;
  }

  destroy(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    const chunk = this.read();
    if (chunk !== null) yield chunk;
  }
}

interface Writable {
  write(text: string): unknown;
}

export class LineReader extends EventEmitter {
  private isClosed = false;
  private isPaused = false;
  private onAnswer: ((line: string) => void) | undefined = undefined;
  private promptText = "> ";

  constructor(
    private readonly input: Readable,
    private readonly output?: Writable,
  ) {
    super();
    input.on("data", (chunk) => {
      // As in Node.js, the lines of a chunk keep coming after `close`.
      for (const line of String(chunk).replace(/\n$/, "").split("\n")) {
        const { onAnswer } = this;
        this.onAnswer = undefined;
        if (onAnswer) onAnswer(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.pause();
    this.emit("close");
  }

  /** The promise is for `readline/promises`. */
  question(query: string, onAnswer?: (line: string) => void): Promise<string> {
    this.output?.write(query);
    return new Promise((resolve) => {
      this.onAnswer = onAnswer ?? resolve;
    });
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  pause(): this {
    if (this.isPaused) return this;
    this.isPaused = true;
    this.input.pause();
    this.emit("pause");
    return this;
  }

  resume(): this {
    this.isPaused = false;
    return this;
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) => this.once("close", resolve));
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }
}

export function createInterface(
  options: Readable | { input: Readable; output?: Writable },
  output?: Writable,
): LineReader {
  return "input" in options ? new LineReader(options.input, options.output) : new LineReader(options, output);
}
