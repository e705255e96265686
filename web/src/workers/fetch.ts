import type { Files } from "../runners/protocol.ts";

/** Makes this worker's `fetch` answer from a pack, for libraries that fetch their own files. */
export function fetchFrom(files: Files): void {
  globalThis.fetch = async (url) => {
    const name = String(url).replace(/.*\//, "");
    return new Response(files[name], { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
  };
}
