import type { ErrorCode } from "./reading/codes.ts";

/** A whole input that stands among other text, for a person to choose. */
export interface FoundInput {
  firstLine: number;
  lastLine: number;
  /** The input alone, laid out as the statement has it. */
  text: string;
}

/** The input was refused. The message says what was found and what was expected. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly code: ErrorCode,
    /** Counts from 1 as the user sees it. Null where no line is at fault. */
    readonly line: number | null,
    message: string,
    /** The first five whole inputs in the text, from the top down. */
    readonly inputs: FoundInput[] = [],
  ) {
    super(message);
  }
}
