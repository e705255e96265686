/** Records where a copy of a JavaScript solution goes, and the boards that it holds. */
// biome-ignore lint/correctness/noUnusedVariables: the copy that follows uses it
const maxtileWatch = ((/** @type {NodeJS.Process} */ host) => {
  const setting = String(host.env.MAXTILE_WATCH).split(" ");
  const [first, last, side] = [Number(setting[0]), Number(setting[1]), Number(setting[2])];
  const modes = Array.from(String(setting[3]), Number);
  const LAYERS = 12;
  const ITEMS = 24;
  /** @type {Map<string, string>} */
  const shown = new Map();
  const lastLook = new Array(modes.length).fill(-1);
  let [record, steps, looks] = ["", 0, 0];

  const isCut = () => steps > last || looks > last / 3;
  host.on("exit", () => host.stderr.write(`\n~mt ${record} $${steps}${isCut() ? "+" : ""}\n`));
  /** @type {(site: number) => number} */
  const modeOf = (site) => (steps < first ? 0 : Number(modes[site]));
  /** @type {Map<unknown, number>} */
  const keys = new Map();

  /**
   * @param {unknown} value
   * @returns {value is ArrayLike<unknown>}
   */
  const isRow = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

  /** @type {(name: string, cells: unknown[]) => void} */
  const show = (name, cells) => {
    if (typeof cells[0] === "boolean") return;
    // The first field of a cell that is an object is taken for the tile.
    const tiles = cells.map((cell) => Number(typeof cell === "object" && cell ? Object.values(cell)[0] : cell));
    const text = tiles.map((tile) => (Number.isInteger(tile) ? tile : -1)).join();
    record += shown.get(name) === text ? ` ${name}` : ` ${name}=${text}`;
    shown.set(name, text);
  };

  /** @type {(name: string, value: unknown, depth: number) => void} */
  const lookAt = (name, value, depth) => {
    if (!isRow(value)) {
      if (depth > 0 || typeof value !== "object" || value === null) return;
      for (const [field, inner] of Object.entries(value).slice(0, LAYERS)) {
        if (/^\w+$/.test(field)) lookAt(`${name}.${field}`, inner, 1);
      }
    } else if (!isRow(value[0])) {
      if (value.length === side * side) show(name, Array.from(value));
    } else if (isRow(value[0][0]) && value[0][0].length >= side) {
      if (depth > 1 || value.length > LAYERS) return;
      for (let layer = 0; layer < value.length; layer++) lookAt(`${name}#${layer}`, value[layer], 2);
    } else if (value.length >= side && value[0].length >= side) {
      const cells = [];
      for (let i = 0; i <= side; i++) {
        const row = value[i];
        for (let j = 0; j <= side; j++) cells.push((isRow(row) ? row[j] : 0) ?? 0);
      }
      show(name, cells);
    }
  };

  /** @type {(name: string, value: unknown) => void} */
  const showValue = (name, value) => {
    if (Number.isInteger(value) || typeof value === "boolean") record += ` ${name}!${Number(value)}`;
    if (isRow(value) && value.length <= ITEMS && Array.from(value).every(Number.isInteger))
      record += ` ${name}:${value}`;
  };

  /** @type {(use: (name: string, value: unknown) => void) => (name: string, read: () => unknown) => void} */
  const reading = (use) => (name, read) => {
    try {
      use(name, read());
    } catch {
      // The variable's declaration has not been reached yet.
    }
  };

  return {
    on: Array.from(String(setting[4]), (digit) => digit === "1"),
    /** @type {(site: number) => boolean} Whether to look at the boards. */
    at(site) {
      steps++;
      if (isCut()) host.exit(0);
      const mode = modeOf(site);
      if (mode === 0 || (mode === 1 && lastLook[site] === looks)) return false;
      lastLook[site] = looks;
      record += mode < 3 ? ` ${site}` : ` ${site}@${steps}`;
      if (mode >= 3) looks++;
      return mode >= 3;
    },
    /** @type {(site: number) => boolean} */
    isDetailed: (site) => modeOf(site) === 4,
    /** @type {(site: number) => boolean} */
    done(site) {
      if (modeOf(site) === 4) record += ` ;${site}`;
      return modeOf(site) === 4;
    },
    look: reading((name, value) => lookAt(name, value, 0)),
    value: reading(showValue),
    /** @type {(key: unknown) => unknown} */
    key(key) {
      if (looks === 0) return key;
      if (!keys.has(key)) keys.set(key, keys.size);
      record += ` #${keys.get(key)}`;
      return key;
    },
    /** @type {(site: number) => void} */
    enter(site) {
      if (modeOf(site) >= 2) record += ` >${site}`;
    },
    /** @type {(site: number) => void} */
    leave(site) {
      if (modeOf(site) >= 2 && !isCut()) record += " <";
    },
  };
})(process);
