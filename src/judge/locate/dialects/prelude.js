/** Records where a copy of a JavaScript solution goes, and the boards that it holds. */
// biome-ignore lint/correctness/noUnusedVariables: the copy that follows uses it
const maxtileWatch = ((/** @type {NodeJS.Process} */ host) => {
  const setting = String(host.env.MAXTILE_WATCH).split(" ");
  const [budget, side, modes] = [Number(setting[0]), Number(setting[1]), String(setting[2])];
  const LAYERS = 12;
  const LOOK_STEPS = 10;
  /** @type {Map<string, string>} */
  const shown = new Map();
  const lastLook = new Array(modes.length).fill(-1);
  let [record, steps, looks] = ["", 0, 0];

  host.on("exit", () => host.stderr.write(`\n~mt ${record} $${steps}\n`));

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
    } else if (value.length >= side) {
      const cells = [];
      for (let i = 0; i <= side; i++) {
        const row = value[i];
        for (let j = 0; j <= side; j++) cells.push((isRow(row) ? row[j] : 0) ?? 0);
      }
      show(name, cells);
    }
  };

  return {
    on: Array.from(String(setting[3]), (digit) => digit === "1"),
    /** @type {(site: number) => boolean} Whether to look at the boards. */
    at(site) {
      if (++steps > budget) host.exit(0);
      const mode = modes[site];
      if (mode === "0" || (mode === "1" && lastLook[site] === looks)) return false;
      lastLook[site] = looks;
      record += ` ${site}`;
      if (mode !== "3") return false;
      looks++;
      steps += LOOK_STEPS;
      return true;
    },
    /** @type {(name: string, read: () => unknown) => void} */
    look(name, read) {
      try {
        lookAt(name, read(), 0);
      } catch {
        // The variable's declaration has not been reached yet.
      }
    },
    /** @type {(site: number) => void} */
    enter(site) {
      if (Number(modes[site]) >= 2) record += ` >${site}`;
    },
    /** @type {(site: number) => void} */
    leave(site) {
      if (Number(modes[site]) >= 2 && steps <= budget) record += " <";
    },
  };
})(process);
