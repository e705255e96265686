// Fetches the large parts of the site when they are first needed, and keeps them for the next visit.

import type { Files } from "../runners/protocol.ts";
import { PageError } from "./errors.ts";

export type PackName = "solver" | "judge" | "javascript" | "python" | "wasi" | "clang";
/** Compressed files. One of them is `worker.js`. */
export type Pack = { name: string; url: string; size: number }[];
export type OnBytes = (done: number, total: number) => void;

/** Filled in by the build. */
declare const PACKS: Record<PackName, Pack>;

const packs = PACKS;
const loaded = new Map<PackName, Files>();

/** The cache is a convenience: there is none over plain HTTP, and it may be full or forbidden. */
async function openCache(): Promise<Cache | undefined> {
  try {
    // Several sites may share an origin.
    const cache = await caches.open(`maxtile ${new URL(".", location.href).pathname}`);
    const current = Object.values(packs).flat();
    for (const request of await cache.keys()) {
      if (!current.some(({ url }) => request.url.endsWith(url))) await cache.delete(request);
    }
    return cache;
  } catch {
    return undefined;
  }
}

async function fetchFile(
  url: string,
  cache: Cache | undefined,
  signal: AbortSignal | undefined,
  onChunk: (size: number) => void,
): Promise<Blob> {
  const cached = await cache?.match(url);
  const response = cached ?? (await fetch(url, { signal }));
  const [forCache, body] = [response.clone(), response.ok ? response.body : null];
  if (!body) throw new Error(`${response.status} ${response.statusText}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      if (!cached) onChunk(chunk.length);
      next.enqueue(chunk);
    },
  });
  const bytes = await new Response(
    body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  // Only what has unpacked is kept, and so never a host's error page.
  if (!cached) await cache?.put(url, forCache).catch(() => {});
  return new Blob([bytes], { type: url.includes(".js-") ? "text/javascript" : "" });
}

export async function loadPack(name: PackName, signal?: AbortSignal, onBytes?: OnBytes): Promise<Files> {
  const known = loaded.get(name);
  if (known) return known;
  const cache = await openCache();
  const total = packs[name].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const onChunk = (size: number): void => {
    done += size;
    onBytes?.(done, total);
  };
  try {
    const entries = packs[name].map(async (file) => [file.name, await fetchFile(file.url, cache, signal, onChunk)]);
    const files: Files = Object.fromEntries(await Promise.all(entries));
    loaded.set(name, files);
    return files;
  } catch (error) {
    signal?.throwIfAborted();
    throw new PageError("web-download-failed", { detail: String(error) });
  }
}
