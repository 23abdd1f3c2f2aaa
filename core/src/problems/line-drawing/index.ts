import type { Problem } from "../../problem.ts";
import { explain, type LinesExplanation } from "./explain.ts";
import { mistakes } from "./mistakes.ts";
import { checkRows, notesThatBarSearch } from "./rows.ts";
import { edgeCases, shapes, simplify } from "./shapes.ts";
import { solve } from "./solver.ts";
import { MAX_SEGMENTS, statement } from "./statement.ts";
import { formatWorking } from "./working.ts";

export const lineDrawing: Problem<"line-drawing", LinesExplanation> = {
  name: "line-drawing",
  number: 2170,
  statement,
  sample: "4\n1 3\n2 5\n3 5\n6 7\n",
  columns: ["x", "y"],
  maxCount: MAX_SEGMENTS,
  timeLimitSeconds: 1,
  checkRows,
  solve,
  explain,
  formatWorking,
  mistakes,
  notesThatBarSearch,
  shapes,
  edgeCases,
  fullSizeShapes: ["apart", "chain", "sorted", "descending", "narrow"],
  showcase: { shape: "small", count: 8 },
  simplify,
};
