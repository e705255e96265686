const MOVES = 5;

// en: Paste your slide() and moveBoard() from the play stage here.
// ko: play 단계에서 만든 slide(), moveBoard() 함수를 여기에 붙여 넣으세요.

/** @type {(board: number[][], left: number) => number} */
function solve(board, left) {
  // en: Return the largest tile that this board can reach in at most `left` moves.
  // ko: 이 보드에서 최대 left번 이동해 만들 수 있는 가장 큰 타일을 돌려주세요.
  return 0;
}

const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words.shift());
const board = Array.from({ length: n }, () => words.splice(0, n).map(Number));
console.log(solve(board, MOVES));
