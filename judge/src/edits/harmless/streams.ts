import { type Node, unquoted } from "../tree.ts";

const DESCRIPTORS = ["0", "1", "2", "process.stdout.fd"];
const PATHS = ["/dev/stdin", "/dev/stdout"];

/** Whether this argument names a standard stream, where a file could stand. */
export function isStandardStream(file: Node): boolean {
  return file.kind === "String" ? PATHS.includes(unquoted(file)) : DESCRIPTORS.includes(file.text);
}
