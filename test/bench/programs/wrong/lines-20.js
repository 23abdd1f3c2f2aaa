const fs = require("fs");
const [first, ...rest] = fs.readFileSync(0, "utf8").trim().split("\n");
const N = +first;
const arr = rest.map((v) => v.split(" ").map(Number));

arr.sort();

let answer = 0;
let [left, right] = arr[0];
for (let i = 1; i < N; i++) {
  const [x, y] = arr[i];
  if (x > right) {
    answer += right - left;
    left = x;
    right = y;
  } else if (y > right) {
    right = y;
  }
}
answer += right - left;
console.log(answer);
