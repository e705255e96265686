// en: Paste your slide() from the row stage here.
// ko: row 단계에서 만든 slide() 함수를 여기에 붙여 넣으세요.

/** @type {(board: number[][], direction: string) => number[][]} */
function moveBoard(board, direction) {
  // en: Return a new board: this one after a move. `direction` is L, R, U or D.
  // ko: 한 번 이동한 새 보드를 돌려주세요. direction은 L, R, U, D 중 하나입니다.
  // en: Leave the old board as it is: the search will need it again.
  // ko: 원래 보드는 탐색할 때 다시 쓰므로 바꾸지 마세요.
  return board;
}

const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words.shift());
let board = Array.from({ length: n }, () => words.splice(0, n).map(Number));
for (const direction of words[0]) board = moveBoard(board, direction);
for (const row of board) console.log(row.join(" "));
