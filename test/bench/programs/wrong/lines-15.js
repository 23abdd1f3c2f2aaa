const tokens = require('fs').readFileSync(0).toString().trim().split(/\s+/);

function solve() {
  const count = Number(tokens[0]);
  const starts = new Int32Array(count);
  const ends = new Int32Array(count);

  for (let i = 0; i < count; i++) {
    starts[i] = Number(tokens[2 * i + 1]);
    ends[i] = Number(tokens[2 * i + 2]);
  }
  starts.sort();
  ends.sort();

  let length = ends[count - 1] - starts[0];
  for (let i = 1; i < count; i++) {
    if (starts[i] > ends[i]) {
      length -= starts[i] - ends[i - 1];
    }
  }
  return length;
}

console.log(solve());
