// Text on its way in and out: input, options, languages and plain-text results.

export { counted, grouped, isLang, quoted, type Wording } from "../language.ts";
export { OptionError, readOptions } from "../options.ts";
export { anyOf } from "../reading/any-of.ts";
export { decodeText, withoutLookalikes } from "../reading/characters.ts";
export { collectBytes, refuseIfTooLarge } from "../reading/size-limit.ts";
export { spanOfLine } from "../reading/span-of-line.ts";
export { formatNotes, formatResult } from "../report.ts";
export { cutToWidth, formatTable, widthOf } from "../table.ts";
