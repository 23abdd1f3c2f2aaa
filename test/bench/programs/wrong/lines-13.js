const input = require("fs").readFileSync(0, "utf-8").trim().split("\n");
const n = +input[0];
const lines = [];

for (let i = 1; i <= n; i++) {
  const [x, y] = input[i].split(" ").map(Number);
  lines.push({ x, y });
}

lines.sort((a, b) => a.x > b.x);

let answer = 0;
let start = lines[0].x;
let end = lines[0].y;

for (const { x, y } of lines) {
  if (x <= end) {
    end = Math.max(end, y);
  } else {
    answer += end - start;
    start = x;
    end = y;
  }
}

console.log(answer + end - start);
