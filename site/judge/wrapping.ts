// What may come with a copied program and is no part of it: a file's byte-order mark, or Markdown's fence.

const BYTE_ORDER_MARK = /^\ufeff/;
/** The opening fence may name a language, as in ```c++. */
const OPENING_FENCE = /^\s*```[\w+#]*[ \t]*\n/;
const FENCE = "```";

export function withoutWrapping(source: string): string {
  const program = source.replace(BYTE_ORDER_MARK, "").replace(OPENING_FENCE, "");
  const trimmed = program.trimEnd();
  return trimmed.endsWith(`\n${FENCE}`) ? trimmed.slice(0, -FENCE.length) : program;
}

/** Where a chat's prose came along too, the fences stand between lines. */
export function withoutAnyFence(source: string): string {
  const lines = source.split("\n");
  return lines.filter((line) => !line.trimStart().startsWith(FENCE)).join("\n");
}
