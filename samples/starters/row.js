/** @type {(row: number[]) => number[]} */
function slide(row) {
  // en: Return the row after a move to the left. It keeps its length.
  // ko: 왼쪽으로 민 행을 돌려주세요. 길이는 그대로입니다.
  return row;
}

const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words.shift());
const row = words.splice(0, n).map(Number);
console.log(slide(row).join(" "));
