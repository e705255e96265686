// Fetches the large parts of the site when they are first needed, and keeps them for the next visit.

import type { Files } from "../runners/protocol.ts";
import { PageError } from "./errors.ts";

export type PackName = "solver" | "judge" | "javascript" | "python" | "wasi" | "clang";
/** Compressed files. One of them is `worker.js`. */
export type Pack = { name: string; url: string; size: number }[];
export type OnBytes = (done: number, total: number) => void;

/** Filled in by the build. */
declare const PACKS: Record<PackName, Pack>;

interface Download {
  files: Promise<Files>;
  stopper: AbortController;
  onBytes?: OnBytes;
  /** The last report, for whoever joins later. */
  bytes?: Parameters<OnBytes>;
}

/** A download that brings nothing for this long has stalled. */
const STALL_MS = 20_000;

const packs = PACKS;
/** Those that are under way or done. */
const downloads = new Map<PackName, Download>();

/** Settles as `promise` does, unless `signal` aborts first. */
export function abortable<T>(signal: AbortSignal, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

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

/** Gzip's checksum refuses a damaged file, and a host's error page. */
async function unpack(url: string, body: ReadableStream<BufferSource>): Promise<Blob> {
  const bytes = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return new Blob([bytes], { type: url.includes(".js-") ? "text/javascript" : "" });
}

async function fetchFile(
  url: string,
  cache: Cache | undefined,
  signal: AbortSignal,
  onChunk: (size: number) => void,
): Promise<Blob> {
  const kept = await cache
    ?.match(url)
    .then((cached) => (cached?.body ? unpack(url, cached.body) : undefined))
    .catch(() => undefined);
  if (kept) return kept;
  onChunk(0);
  // The browser's own cache could give a damaged copy again.
  const response = await fetch(url, { signal, cache: cache ? "no-store" : "no-cache" });
  if (!response.ok || !response.body) throw new PageError("web-download-refused", { status: response.status });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  await response.body.pipeTo(
    new WritableStream({
      write(chunk) {
        chunks.push(chunk);
        onChunk(chunk.length);
      },
    }),
  );
  const packed = new Blob(chunks);
  const file = await unpack(url, packed.stream()).catch(() => Promise.reject(new PageError("web-download-damaged")));
  await cache?.put(url, new Response(packed)).catch(() => {});
  return file;
}

async function fetchPack(name: PackName, stopper: AbortController): Promise<Files> {
  const total = packs[name].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const onChunk = (size: number): void => {
    done += size;
    const download = downloads.get(name);
    if (download) download.bytes = [done, total];
    download?.onBytes?.(done, total);
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(new PageError("web-download-stalled")), STALL_MS);
  };
  try {
    const cache = await openCache();
    const entries = packs[name].map(async ({ name, url }) => [
      name,
      await fetchFile(url, cache, stopper.signal, onChunk),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  } catch (error) {
    stopper.abort(error);
    const { reason } = stopper.signal;
    throw reason instanceof PageError ? reason : new PageError("web-download-failed");
  } finally {
    clearTimeout(timer);
    const download = downloads.get(name);
    if (download?.stopper === stopper) download.bytes = undefined;
  }
}

/** All who want a pack share its download. One that has failed or been stopped is begun again the next time. */
export function loadPack(name: PackName, signal = new AbortController().signal, onBytes?: OnBytes): Promise<Files> {
  let download = downloads.get(name);
  if (!download || download.stopper.signal.aborted) {
    const stopper = new AbortController();
    download = { stopper, files: fetchPack(name, stopper) };
    downloads.set(name, download);
  }
  const { files, stopper, bytes } = Object.assign(download, onBytes && { onBytes });
  if (bytes) onBytes?.(...bytes);
  const stop = (): void => stopper.abort();
  signal.addEventListener("abort", stop);
  return abortable(
    signal,
    files.finally(() => signal.removeEventListener("abort", stop)),
  );
}

export const savesData = (): boolean =>
  (navigator as { connection?: { saveData: boolean } }).connection?.saveData ?? false;

/** Makes the site work offline, but for the compiler, which is too large to fetch unasked. */
export async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
  if (savesData()) return;
  const cache = await openCache();
  for (const name of ["solver", "judge", "javascript", "wasi", "python"] as const) {
    const kept = await Promise.all(packs[name].map(({ url }) => cache?.match(url)));
    if (kept.includes(undefined)) await loadPack(name);
  }
}
