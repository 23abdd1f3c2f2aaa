import type { Lang, Wording } from "./language.ts";
import type { Random } from "./random.ts";

/** How many entries a list in an explanation holds at most. */
export const LISTED = 200;

/** The numbers under the count, row after row. */
export type Rows = Int32Array;

/** Something to say about one row, given that row as a quotation. */
export interface Finding {
  code: string;
  row: number;
  wording(quote: string): Wording;
}

export interface RowCheck {
  /** The first row that cannot be used. */
  fault?: Finding;
  /** Rows that can be used although the statement would not allow them, the first of each kind. */
  notes: Finding[];
}

export interface Mistake {
  code: string;
  /** A few words, for a button. */
  label: Wording;
  message: Wording;
  /** A small input on which the mistake shows. */
  exposedBy: string;
  /** What a program with this mistake prints. */
  prints(rows: Rows): number;
}

/** Makes `count` rows that the statement allows. */
export type Shape = (count: number, random: Random) => Rows;

export interface Statement {
  title: Wording;
  task: Wording;
  input: Wording;
  output: Wording;
}

/** All that the reader, the page, the functions and the command know of a problem. */
export interface Problem<Name extends string = string, Explanation = unknown> {
  name: Name;
  /** Its number on Baekjoon Online Judge. */
  number: number;
  statement: Statement;
  sample: string;
  /** The names of the numbers in a row. */
  columns: string[];
  maxCount: number;
  timeLimitSeconds: number;

  /** May rewrite a row into the form that `solve` expects. Nothing else changes rows. */
  checkRows(rows: Rows): RowCheck;
  solve(rows: Rows): number;
  explain(rows: Rows): { answer: number; explanation: Explanation };
  formatWorking(explanation: Explanation, count: number, lang: Lang): string;

  mistakes: Mistake[];
  /** Notes after which even a right program may print another number, each with the reason to give. */
  notesThatBarSearch?: Record<string, Wording>;

  /** The first shape is the default. */
  shapes: Record<string, Shape>;
  /** Inputs at the very ends of the range, which no random input is sure to hit. */
  edgeCases?: string[];
  /** The shapes that the judge also sends at full size. */
  fullSizeShapes: string[];
  /** The shape and size of the page's random input: one that makes a good picture. */
  showcase: { shape: string; count: number };
  /** Allowed inputs with as many rows but smaller numbers, for shrinking a failing input. */
  simplify?(rows: Rows): Rows[];
}

export function countOf(problem: Problem, rows: Rows): number {
  return rows.length / problem.columns.length;
}

export function splitRows(rows: Rows, width: number): number[][] {
  return Array.from({ length: rows.length / width }, (_, row) => [
    ...rows.subarray(row * width, (row + 1) * width),
  ]);
}

export function joinRows(rows: number[][]): Rows {
  return Int32Array.from(rows.flat());
}
