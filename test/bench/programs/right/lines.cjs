const [, ...rows] = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const segments = rows.map((row) => row.split(" ").map(Number)).sort((a, b) => a[0] - b[0]);
let total = 0;
let reach = -1e9;
for (const [x, y] of segments) {
  total += Math.max(0, y - Math.max(x, reach));
  reach = Math.max(reach, y);
}
console.log(total);
