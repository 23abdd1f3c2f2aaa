/** The numbers under the count, row after row. */
export type Rows = Int32Array;

export function countOf({ columns }: { columns: string[] }, rows: Rows): number {
  return rows.length / columns.length;
}

export function splitRows(rows: Rows, width: number): number[][] {
  const split: number[][] = [];
  for (let at = 0; at < rows.length; at += width) split.push(Array.from(rows.subarray(at, at + width)));
  return split;
}

export function joinRows(rows: number[][]): Rows {
  return Int32Array.from(rows.flat());
}

export function makeRows(count: number, width: number, makeRow: (row: number) => ArrayLike<number>): Rows {
  const rows = new Int32Array(count * width);
  for (let row = 0; row < count; row++) {
    const numbers = makeRow(row);
    for (let column = 0; column < width; column++) rows[row * width + column] = numbers[column];
  }
  return rows;
}
