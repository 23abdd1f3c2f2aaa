// Slow and plain ways to the same answers. They share nothing with the product.

export function paintCells(segments) {
  const painted = new Set();
  for (const [x, y] of segments) {
    for (let cell = Math.min(x, y); cell < Math.max(x, y); cell++) painted.add(cell);
  }
  return painted.size;
}

/** For segments too long to paint: walks over their ends, counting how many are open. */
export function countOpenSegments(segments) {
  const events = segments.flatMap(([x, y]) => [
    [Math.min(x, y), 1],
    [Math.max(x, y), -1],
  ]);
  events.sort((a, b) => a[0] - b[0]);
  let open = 0;
  let total = 0;
  for (const [index, [at, change]] of events.entries()) {
    if (open > 0) total += at - events[index - 1][0];
    open += change;
  }
  return total;
}

/** Every way to hold a die, found by rolling and turning it. */
export function orientations([a, b, c, d, e, f]) {
  const found = new Map();
  const visit = (bottom, top, front, right, back, left) => {
    const key = `${bottom} ${front}`;
    if (found.has(key)) return;
    found.set(key, { bottom, top, front });
    visit(front, back, top, right, bottom, left);
    visit(bottom, top, right, back, left, front);
  };
  visit(a, f, b, c, d, e);
  return [...found.values()];
}

export function tryAllOrientations(dice) {
  let bestByTop = new Map([1, 2, 3, 4, 5, 6].map((number) => [number, 0]));
  for (const die of dice) {
    const next = new Map();
    for (const { bottom, top, front } of orientations(die)) {
      next.set(top, Math.max(next.get(top) ?? 0, bestByTop.get(bottom) + front));
    }
    bestByTop = next;
  }
  return Math.max(...bestByTop.values());
}

/** docs/input.md, done by splitting strings. Undefined where the input is to be refused. */
export function plainAnswer(problem, bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes[0]},${bytes[1]}`] ?? "utf-8";
  const lines = new TextDecoder(encoding)
    .decode(bytes)
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<="\s*)\+(?=\s*")/g, " ")
    .replace(/[\p{Zs}\t,;"，；＂“”]/gu, " ")
    .replace(/[\u2212\u2010-\u2015\ufe63\uff0d]/g, "-")
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
    .split(/\\r\\n|\\n|[\n\v\f\r\u0085\u2028\u2029]/)
    .filter((line) => /\d/.test(line));
  while (lines.length > 0 && /[\p{L}\ufffd]/u.test(lines[0].replace(/[\u{10000}-\u{10ffff}]/gu, "")))
    lines.shift();

  const words = lines.map((line) => line.split(" ").filter(Boolean));
  if (words.length === 0 || !words.flat().every((word) => /^[+-]?\d+$/.test(word))) return undefined;
  const width = problem === "dice-stacking" ? 6 : 2;
  const [count, ...numbers] = words.flat().map(Number);
  const isLaidOut =
    words.length === 1 || words.every((line, index) => line.length === (index === 0 ? 1 : width));
  if (!isLaidOut || count < 1 || numbers.length !== count * width) return undefined;

  const rows = Array.from({ length: count }, (_, row) => numbers.slice(row * width, (row + 1) * width));
  if (width === 2) {
    return numbers.every((number) => Math.abs(number) <= 1e9) ? countOpenSegments(rows) : undefined;
  }
  return rows.every((row) => row.toSorted().join() === "1,2,3,4,5,6") ? tryAllOrientations(rows) : undefined;
}
