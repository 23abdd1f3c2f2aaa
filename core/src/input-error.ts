import type { ErrorCode } from "./reading/codes.ts";

/** The input was refused. The message says what was found and what was expected. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** `line` counts from 1 as the user sees it, and is null where no line is at fault. */
  constructor(
    readonly code: ErrorCode,
    readonly line: number | null,
    message: string,
  ) {
    super(message);
  }
}
