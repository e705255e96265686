// Runs JavaScript as Node.js would. The worker serves one run, so nothing is left from another.

import type { Ending } from "../runners/protocol.ts";
import { watchCollections } from "./heap.ts";
import { FOLDER, nodeGlobals } from "./node.ts";
import { answer, isStackOverflow, Process } from "./process.ts";

// biome-ignore lint/security/noGlobalEval: running the solution is this worker's job.
const evaluate = globalThis.eval;
const { setTimeout, setInterval, clearTimeout } = globalThis;

/** Timers that tell when the last of them is over, which is when Node.js exits. */
function timers(beforeExit: () => void, exit: () => void): Record<string, unknown> {
  const pending = new Set<unknown>();
  let [started, startedBeforeExit] = [0, -1];
  const onIdle = (): void => {
    if (started === startedBeforeExit) exit();
    else {
      // Its listeners may start more work, after which they are called again.
      startedBeforeExit = started;
      beforeExit();
      settle();
    }
  };
  let settling: ReturnType<typeof setTimeout> | undefined;
  const settle = (): void => {
    clearTimeout(settling);
    // Two turns, because the browser reports an unhandled rejection in a task of its own.
    settling = setTimeout(() => {
      settling = setTimeout(() => pending.size === 0 && onIdle());
    });
  };
  const clear = (id: number): void => {
    clearTimeout(id);
    pending.delete(id);
    settle();
  };
  const start =
    (repeats: boolean) =>
    (callback: (...values: unknown[]) => void, delay = 0, ...values: unknown[]): unknown => {
      const id = (repeats ? setInterval : setTimeout)(() => {
        if (!repeats) clear(Number(id));
        callback(...values);
      }, delay);
      pending.add(id);
      started++;
      return id;
    };
  settle();
  return {
    setTimeout: start(false),
    setInterval: start(true),
    setImmediate: (callback: () => void, ...values: unknown[]) => start(false)(callback, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

/** A browser's globals, such as `location` and `name`, refuse or convert a value. In Node.js they are free names. */
function freeGlobals(): void {
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const [name, { get, configurable }] of Object.entries(Object.getOwnPropertyDescriptors(scope))) {
      if (!get || !configurable) continue;
      const set = (value: unknown): unknown => Object.defineProperty(globalThis, name, { value, writable: true });
      Object.defineProperty(globalThis, name, { get: get.bind(globalThis), set, configurable });
    }
  }
}

/** The error and the solution's own frames, in V8's format whatever the engine. */
function traceback(error: unknown, name: string): string {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const frames = lines.filter((line) => line.includes(`${name}:`)).slice(0, 10);
  return [String(error), ...frames.map((line) => line.replace(/^(.*)@(.*)$/, "    at $1 ($2)")), ""].join("\n");
}

function endingOf(error: unknown): Ending {
  if (isStackOverflow(error)) return "stack-overflow";
  return /out of memory|allocation failed|maximum size exceeded/i.test(String(error)) ? "out-of-memory" : { status: 1 };
}

freeGlobals();
answer<string>(async ({ program: { name, code }, job }) => {
  const process = new Process(job);
  const crash = (error: unknown): void => {
    process.write("stderr", new TextEncoder().encode(traceback(error, name)));
    process.end(endingOf(error), false);
  };
  addEventListener("error", (event) => {
    event.preventDefault();
    crash(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    crash(event.reason);
  });
  const node = nodeGlobals(process, job, name);
  Object.assign(
    globalThis,
    node.globals,
    timers(node.beforeExit, () => process.end({ status: node.finish() }, false)),
  );
  watchCollections(job.memoryLimit, () => process.halt("out-of-memory"));
  const module = { exports: {} };
  try {
    // On the first line, so that line numbers stay.
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${code}\n})\n//# sourceURL=${name}`;
    const main = evaluate(wrapped);
    await main.call(
      module.exports,
      module.exports,
      Object.assign(node.require, { main: module }),
      module,
      name,
      FOLDER,
    );
  } catch (error) {
    crash(error);
  }
});
