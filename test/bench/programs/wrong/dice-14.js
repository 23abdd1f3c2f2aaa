const readline = require("readline");
const rl = readline.createInterface({
  input: process.stdin,
  output: process.stdout,
});

const lines = [];
rl.on("line", (line) => {
  lines.push(line.trim());
}).on("close", () => {
  const n = parseInt(lines[0]);
  const arr = [];
  for (let i = 1; i <= n; i++) {
    arr.push(lines[i].split(" ").map((x) => parseInt(x)));
  }

  let answer = 0;
  for (let first = 1; first <= 6; first++) {
    let cur = first;
    let sum = 0;
    for (let i = 0; i < n; i++) {
      const d = arr[i];
      const pos = d.indexOf(cur);
      if (pos === 0 || pos === 5) {
        sum += Math.max(d[1], d[2], d[3], d[4]);
        cur = d[5 - pos];
      } else if (pos === 1 || pos === 3) {
        sum += Math.max(d[0], d[2], d[4], d[5]);
        cur = d[4 - pos];
      } else {
        sum += Math.max(d[0], d[1], d[3], d[4]);
        cur = d[6 - pos];
      }
    }
    if (sum > answer) answer = sum;
  }
  console.log(answer);
  process.exit();
});
