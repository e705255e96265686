import { type Remote, wrap } from "comlink";
import type { Files } from "../runners/protocol.ts";
import { abortable, loadPack, type OnBytes, type PackName } from "./packs.ts";

/** One of the site's own workers. It starts when it is first used, and again after it has been stopped. */
export class WorkerClient<Api> {
  private started?: { worker: Worker; api: Remote<Api>; failure: Promise<never> };

  constructor(private readonly pack: PackName) {}

  /** Work in WebAssembly cannot be asked to stop, so aborting ends the worker. So does a failure, which may be a trap. */
  async use<T>(
    work: (api: Remote<Api>, files: Files) => Promise<T>,
    signal: AbortSignal = new AbortController().signal,
    onBytes?: OnBytes,
  ): Promise<T> {
    const files = await loadPack(this.pack, signal, onBytes);
    signal.throwIfAborted();
    this.started ??= this.start(files);
    const { worker, api, failure } = this.started;
    const stop = (): void => {
      worker.terminate();
      if (this.started?.worker === worker) this.started = undefined;
    };
    // At once, so that the next use gets a new worker.
    signal.addEventListener("abort", stop);
    try {
      return await abortable(signal, Promise.race([work(api, files), failure]));
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  private start(files: Files): NonNullable<WorkerClient<Api>["started"]> {
    // From a blob it is under the page's content security policy. From its own address it would be under none.
    const worker = new Worker(URL.createObjectURL(files["worker.js"]));
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
    });
    return { worker, api: wrap<Api>(worker), failure };
  }
}
