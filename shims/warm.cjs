// Runs JavaScript solutions without starting Node each time. runner/warm.rs has the protocol.
//
// A run is a fresh function in this realm: in a context of its own, each use of a global would be many times slower.
// It gets stand-ins for `process`, `console` and `fs`, and is declined as soon as it asks for something that they lack.
"use strict";

const fs = require("fs");
const path = require("path");
const { Console } = require("console");
const { EventEmitter } = require("events");
const { Writable } = require("stream");
const { inspect } = require("util");
const vm = require("vm");

const host = process;
const INPUT = "../stdin";
/** Unwinds a solution that has ended. */
const ENDED = Symbol("ended");

/** @param {object} object @returns {Map<PropertyKey, PropertyDescriptor | undefined>} */
const properties = (object) =>
  new Map(Reflect.ownKeys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)]));

const globals = properties(globalThis);
/** The language's own objects and their prototypes, which all runs share. */
const builtins = /** @type {string[]} */ (vm.runInNewContext("Object.getOwnPropertyNames(this)"))
  .map((name) => Reflect.get(globalThis, name))
  .flatMap((builtin) => [builtin, builtin?.prototype])
  .filter((object) => Object(object) === object && object !== globalThis)
  .map((object) => ({ object, before: properties(object) }));

function builtinsAreIntact() {
  return builtins.every(({ object, before }) => {
    const now = properties(object);
    return now.size === before.size && [...now].every(([key, each]) => Object.is(each?.value, before.get(key)?.value));
  });
}

function restoreGlobals() {
  for (const key of Reflect.ownKeys(globalThis)) if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
  for (const [key, descriptor] of globals) if (descriptor) Reflect.defineProperty(globalThis, key, descriptor);
}

class Run {
  /** @param {string} request */
  constructor(request) {
    const [file, ...pairs] = request.split("\t");
    this.file = path.resolve(file);
    this.outputs = [fs.openSync("../stdout", "w"), fs.openSync("../stderr", "w")];
    this.input = fs.openSync(INPUT, "r");
    /** @type {fs.ReadStream | undefined} */
    this.stdin = undefined;
    /** Once it is set, nothing more is written. @type {number | "declined" | undefined} */
    this.reply = undefined;
    this.events = new EventEmitter();
    this.process = this.processWith(Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2))));
  }

  /** @returns {never} */
  decline() {
    this.reply = "declined";
    throw ENDED;
  }

  /** @template {object} T @param {T} members @returns {T} */
  only(members) {
    return new Proxy(members, { get: (_, key) => (key in members ? Reflect.get(members, key) : this.decline()) });
  }

  /** @param {number} descriptor @param {string | Buffer} data */
  write(descriptor, data) {
    const output = this.outputs[descriptor - 1] ?? this.decline();
    if (this.reply !== undefined) throw ENDED;
    return fs.writeSync(output, Buffer.from(data));
  }

  /** @param {number} fd */
  stream(fd) {
    /** @type {(chunk: Buffer, encoding: string, done: () => void) => void} */
    const write = (chunk, _, done) => {
      this.write(fd, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }

  /** @param {Record<string, string>} variables */
  processWith(variables) {
    const run = this;
    return this.only({
      argv: [host.execPath, this.file],
      env: { ...host.env, ...variables },
      exitCode: 0,
      hrtime: host.hrtime,
      nextTick: host.nextTick,
      platform: host.platform,
      stdout: this.stream(1),
      stderr: this.stream(2),
      get stdin() {
        run.stdin ??= Object.assign(fs.createReadStream(INPUT), { isTTY: undefined });
        return run.stdin;
      },
      /** @param {string} event @param {() => void} listener */
      on: (event, listener) => void (event === "exit" ? this.events.on(event, listener) : this.decline()),
      /** @param {number} [status] */
      exit: (status) => {
        this.end(status);
        throw ENDED;
      },
    });
  }

  /** @param {string} name @returns {unknown} */
  require(name) {
    switch (name.replace(/^node:/, "")) {
      case "fs":
        return this.only({
          /** @param {string | number} file @param {BufferEncoding} [encoding] */
          readFileSync: (file, encoding) =>
            fs.readFileSync(file === 0 ? this.input : file === "/dev/stdin" ? INPUT : this.named(file), encoding),
          /** @param {unknown} file @param {string} data @param {fs.WriteFileOptions} [options] */
          writeFileSync: (file, data, options) =>
            this.reply === undefined ? fs.writeFileSync(this.named(file), data, options) : undefined,
          /** @param {number} descriptor @param {string | Buffer} data @param {unknown[]} rest */
          writeSync: (descriptor, data, ...rest) => (rest.length ? this.decline() : this.write(descriptor, data)),
        });
      case "readline":
        return this.only({ createInterface: require("readline").createInterface });
      case "path":
        return this.only({ ...path });
      default:
        return this.decline();
    }
  }

  /** The descriptors and devices of this process are not those of the run. @param {unknown} file */
  named(file) {
    return typeof file === "string" && !/^\/+(dev|proc)\//.test(file) ? file : this.decline();
  }

  start() {
    const module = { exports: {} };
    const load = Object.assign(this.require.bind(this), { main: module });
    const names = ["exports", "require", "module", "__filename", "__dirname"];
    const { stdout, stderr } = this.process;
    for (const [name, value] of Object.entries({ process: this.process, console: new Console({ stdout, stderr }) })) {
      Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
    }
    const solution = vm.compileFunction(fs.readFileSync(this.file, "utf8"), names, { filename: this.file });
    solution.call(module.exports, module.exports, load, module, this.file, path.dirname(this.file));
  }

  /** @param {number} [status] */
  end(status) {
    const listeners = this.reply === undefined ? this.events.listeners("exit") : [];
    this.events.removeAllListeners();
    for (const listener of listeners) listener(status ?? this.process.exitCode);
    this.reply ??= Number(status ?? this.process.exitCode);
  }

  close() {
    this.stdin?.destroy();
    for (const descriptor of [this.input, ...this.outputs]) fs.closeSync(descriptor);
  }
}

/** Waits for the next line without the event loop, which must run dry to show that a run is over. */
function nextRequest() {
  const piece = Buffer.alloc(1 << 12);
  let line = Buffer.alloc(0);
  while (line[line.length - 1] !== 10) {
    const length = fs.readSync(0, piece, 0, piece.length, null);
    if (length === 0) host.exit();
    line = Buffer.concat([line, piece.subarray(0, length)]);
  }
  return line.toString().slice(0, -1);
}

/** @type {Run | undefined} */
let current;

host.on("uncaughtException", (error) => {
  if (!current || current.reply !== undefined) return;
  current.write(2, `${inspect(error)}\n`);
  current.end(1);
});

host.on("beforeExit", () => {
  if (current && current.reply === undefined) {
    setImmediate(() => current?.end());
    return;
  }
  current?.close();
  restoreGlobals();
  const reply = current?.reply ?? "ready";
  if (typeof reply === "number" && !builtinsAreIntact()) host.exit(reply);
  fs.writeSync(1, `${reply}\n`);
  current = new Run(nextRequest());
  setImmediate(() => current?.start());
});
