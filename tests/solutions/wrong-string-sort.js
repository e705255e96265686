const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

function move(map, n, dir) {
  const next = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = 0; i < n; i++) {
    const at = (k) => [[i, k], [i, n - 1 - k], [k, i], [n - 1 - k, i]][dir];
    const stack = [];
    let prev = 0;
    for (let k = 0; k < n; k++) {
      const [y, x] = at(k);
      const v = map[y][x];
      if (v === 0) continue;
      if (v === prev) {
        stack[stack.length - 1] = v * 2;
        prev = 0;
      } else {
        stack.push(v);
        prev = v;
      }
    }
    stack.forEach((v, k) => {
      const [y, x] = at(k);
      next[y][x] = v;
    });
  }
  return next;
}

rl.on('line', (line) => {
  if (line.trim()) lines.push(line.trim().split(/\s+/).map(Number));
}).on('close', () => {
  const n = lines[0][0];
  let level = [lines.slice(1)];
  for (let step = 0; step < 5; step++) {
    const found = [];
    for (const map of level) {
      for (let dir = 0; dir < 4; dir++) found.push(move(map, n, dir));
    }
    level = found;
  }
  let max = 0;
  for (const map of level) max = Math.max(max, map.flat().sort().pop());
  console.log(max);
});
