// A worker cannot ask how much memory it holds, and the engine ends the whole process when its heap is full.
// So collections are measured as they grow. A queue or a visited set is how a solution runs out of memory.

/** A board's row never gets this long, so that most calls end at one comparison. */
const FIRST_MEASURED = 24;
/** Deep enough for a queue of states that hold boards of rows. */
const DEPTH = 4;
/** In bytes, as in Node.js. */
const SLOT = 8;

/** An estimate that takes an array's last item for all, and leaves out what it shares with the one before. */
function sizeOf(value: unknown, seen: WeakSet<object>, depth = DEPTH): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null || depth === 0 || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  if (!Array.isArray(value)) {
    return Object.values(value).reduce((sum: number, field) => sum + SLOT + sizeOf(field, seen, depth - 1), 2 * SLOT);
  }
  const [before, last] = [value.at(-2), value.at(-1)];
  sizeOf(before, seen, depth - 1);
  return 4 * SLOT + value.length * (SLOT + (last === before ? 0 : sizeOf(last, seen, depth - 1)));
}

/** Calls `onOverLimit` when one array, set or map has grown to more than `limit` bytes. */
export function watchCollections(limit: number, onOverLimit: () => never): void {
  // Four times for each doubling.
  const isDue = (count: number): boolean => count >= FIRST_MEASURED && count % (1 << (29 - Math.clz32(count))) === 0;
  const check = (bytes: number): void => void (bytes > limit && onOverLimit());
  const [{ push }, { add }, { set }] = [Array.prototype, Set.prototype, Map.prototype];
  const samples = new WeakMap<object, WeakSet<object>>();
  /** What an entry shares with those that were measured before it is not counted. */
  const checkEntry = (collection: Set<unknown> | Map<unknown, unknown>, key: unknown, value?: unknown): void => {
    const seen = samples.get(collection) ?? new WeakSet();
    samples.set(collection, seen);
    check(collection.size * (3 * SLOT + sizeOf(key, seen) + sizeOf(value, seen)));
  };
  Array.prototype.push = function (this: unknown[], ...items: unknown[]): number {
    const length = push.apply(this, items);
    if (isDue(length)) check(sizeOf(this, new WeakSet()));
    return length;
  };
  Set.prototype.add = function (this: Set<unknown>, key: unknown): Set<unknown> {
    if (isDue(add.call(this, key).size)) checkEntry(this, key);
    return this;
  };
  Map.prototype.set = function (this: Map<unknown, unknown>, key: unknown, value: unknown): Map<unknown, unknown> {
    if (isDue(set.call(this, key, value).size)) checkEntry(this, key, value);
    return this;
  };
}
