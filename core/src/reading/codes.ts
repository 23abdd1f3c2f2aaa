import type { ProblemName, RowErrorCode, RowNoteCode } from "../problems/types.ts";

/** The codes that reading gives for any problem. */
export const readingCodes = {
  errors: [
    "too-large",
    "empty-input",
    "bad-count",
    "not-a-number",
    "wrong-row-length",
    "count-mismatch",
    "ambiguous-input",
  ],
  notes: ["count-above-statement", "text-after-rows"],
} as const;

export type ErrorCode<Name extends ProblemName = ProblemName> =
  (typeof readingCodes.errors)[number] | RowErrorCode<Name>;
export type NoteCode<Name extends ProblemName = ProblemName> =
  (typeof readingCodes.notes)[number] | RowNoteCode<Name>;
