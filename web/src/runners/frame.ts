// The frame in which solutions run. It has no origin, so they cannot reach the site's storage. Browsers
// also give it a process of its own, which is all that is lost when a script exhausts the engine's heap.

import type { FrameCommand } from "./protocol.ts";

const PING_MS = 1000;
/** A frame whose process has died gives no event. It only falls silent. */
const MOST_MISSED_PINGS = 6;

export interface FrameWorker {
  port: MessagePort;
  end(): void;
}

export class Frame {
  private readonly element = document.createElement("iframe");
  private readonly loaded = new Promise((resolve) => this.element.addEventListener("load", resolve));
  private readonly life = new AbortController();
  /** Aborts when the frame has died. */
  readonly died = this.life.signal;
  private workers = 0;

  constructor() {
    this.element.hidden = true;
    this.element.src = "frame.html";
    document.body.append(this.element);
    this.loaded.then(() => this.watch());
  }

  start(script: Blob): FrameWorker {
    const id = this.workers++;
    const port = this.ask({ kind: "start", id, script });
    const end = (): void => {
      port.close();
      this.ask({ kind: "end", id }).close();
    };
    return { port, end };
  }

  private ask(command: FrameCommand): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.loaded.then(() => this.element.contentWindow?.[0].postMessage(command, "*", [port2])).catch(() => {});
    return port1;
  }

  private watch(): void {
    let missed = 0;
    const timer = setInterval(() => {
      if (++missed > MOST_MISSED_PINGS) {
        clearInterval(timer);
        this.element.remove();
        return this.life.abort();
      }
      const port = this.ask({ kind: "ping" });
      port.onmessage = () => {
        missed = 0;
        port.close();
      };
    }, PING_MS);
  }
}
