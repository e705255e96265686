// The known program by which the sandbox's speed is measured: a plain search, as learners write it.

const SIDE = 20;
const MOVES = 6;

/** @param {number[]} row */
function slide(row) {
  const moved = [];
  let waiting = 0;
  for (const tile of row) {
    if (tile === 0) continue;
    if (tile === waiting) moved[moved.length - 1] *= 2;
    else moved.push(tile);
    waiting = tile === waiting ? 0 : tile;
  }
  while (moved.length < SIDE) moved.push(0);
  return moved;
}

/** @type {(board: number[][], left: number) => number} */
function search(board, left) {
  let best = Math.max(...board.map((row) => Math.max(...row)));
  let turned = board;
  for (let turn = 0; turn < 4 && left > 0; turn++) {
    turned = turned.map((_, column) => turned.map((row) => row[column]).reverse());
    best = Math.max(best, search(turned.map(slide), left - 1));
  }
  return best;
}

const places = [...Array(SIDE).keys()];
const start = places.map((row) => places.map((column) => 2 << ((((row * SIDE + column) ** 2 * 7919) % 1009) % 6)));
console.log(search(start, MOVES));
