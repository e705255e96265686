const input = require('fs').readFileSync(0).toString().trim().split('\n');
const N = Number(input[0]);
const board = input.slice(1).map((v) => v.trim().split(' ').map(Number));
let answer = 0;

function combine(line) {
  const nums = line.filter((v) => v !== 0);
  const result = [];
  while (nums.length) {
    const cur = nums.shift();
    if (cur === nums[0]) {
      result.push(cur * 2);
      nums.shift();
    } else {
      result.push(cur);
    }
  }
  while (result.length < N) result.push(0);
  return result;
}

function move(arr, dir) {
  const copy = arr.map((v) => [...v]);
  for (let i = 0; i < N; i++) {
    if (dir === 'L') {
      copy[i] = combine(copy[i]);
    } else if (dir === 'R') {
      copy[i] = combine(copy[i].reverse()).reverse();
    } else if (dir === 'U') {
      const col = combine(copy.map((v) => v[i]));
      for (let j = 0; j < N; j++) copy[j][i] = col[j];
    } else {
      const col = combine(copy.map((v) => v[i]).reverse());
      for (let j = 0; j < N; j++) copy[N - 1 - j][i] = col[j];
    }
  }
  return copy;
}

const stack = [[board, 0]];
while (stack.length) {
  const [cur, cnt] = stack.pop();
  if (cnt === 5) {
    cur.forEach((row) => {
      answer = Math.max(answer, ...row);
    });
    continue;
  }
  for (const d of ['U', 'D', 'L', 'R']) {
    stack.push([move(cur, d), cnt + 1]);
  }
}
console.log(answer);
