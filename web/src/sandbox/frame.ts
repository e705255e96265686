// Starts and ends the workers that run solutions. They inherit the frame's lack of an origin and of a network.

import type { FrameCommand, Reply } from "../runners/protocol.ts";

const workers = new Map<number, { worker: Worker; url: string }>();

function start(id: number, script: Blob, page: MessagePort): void {
  const url = URL.createObjectURL(script);
  const worker = new Worker(url);
  workers.set(id, { worker, url });
  page.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = ({ message }) =>
    page.postMessage({ kind: "failed", id: "web-failed", detail: String(message) } satisfies Reply);
}

function end(id: number): void {
  const started = workers.get(id);
  if (!started) return;
  started.worker.terminate();
  URL.revokeObjectURL(started.url);
  workers.delete(id);
}

addEventListener("message", ({ data: command, ports: [port], source }: MessageEvent<FrameCommand>) => {
  // Without the attribute `sandbox`, the workers would have the site's origin.
  if (source !== parent.parent || origin !== "null") return;
  if (command.kind === "start") start(command.id, command.script, port);
  else if (command.kind === "end") end(command.id);
  else port.postMessage(null);
});
