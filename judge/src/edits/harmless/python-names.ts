// The parts of Python that only compute, or use the standard streams.

export const ALLOWED_MODULES = new Set([
  "__future__",
  "array",
  "atexit",
  "bisect",
  "collections",
  "copy",
  "dataclasses",
  "decimal",
  "enum",
  "fractions",
  "functools",
  "gc",
  "heapq",
  "itertools",
  "math",
  "mmap",
  "operator",
  "queue",
  "random",
  "re",
  "string",
  "sys",
  "threading",
  "time",
  "typing",
]);

/** These modules can also write, delete or start something. */
export const ALLOWED_MEMBERS = new Map([
  ["os", ["_exit", "environ", "fstat", "getenv", "path", "read", "write"]],
  ["io", ["BufferedReader", "BufferedWriter", "BytesIO", "IOBase", "StringIO", "TextIOWrapper"]],
]);

const BUILT_IN_TYPES = [
  "bool",
  "bytearray",
  "bytes",
  "complex",
  "dict",
  "float",
  "frozenset",
  "int",
  "list",
  "object",
  "set",
  "str",
  "tuple",
];
const FOR_NUMBERS = ["abs", "bin", "chr", "divmod", "format", "max", "min", "ord", "pow", "round", "sum"];
const FOR_SEQUENCES = [
  "all",
  "any",
  "enumerate",
  "filter",
  "iter",
  "len",
  "map",
  "next",
  "range",
  "reversed",
  "slice",
  "sorted",
  "zip",
];
const FOR_CLASSES = ["classmethod", "isinstance", "property", "repr", "staticmethod", "super", "type"];
const FOR_RUNNING = ["__file__", "__name__", "exit", "input", "print", "quit"];
const ERRORS = [
  "EOFError",
  "Exception",
  "IndexError",
  "KeyError",
  "StopIteration",
  "TypeError",
  "ValueError",
];
/** What programs take from `import *`. */
const IMPORTED = [
  "Counter",
  "defaultdict",
  "deque",
  "heapify",
  "heappop",
  "heappush",
  "inf",
  "setrecursionlimit",
  "stdin",
  "stdout",
];

export const ALLOWED_NAMES = new Set([
  ...BUILT_IN_TYPES,
  ...FOR_NUMBERS,
  ...FOR_SEQUENCES,
  ...FOR_CLASSES,
  ...FOR_RUNNING,
  ...ERRORS,
  ...IMPORTED,
]);

/** A program may use these as names of its own. But an edit could move a use to where the built-in one is meant. */
export const NEVER_OWN = [
  "__builtins__",
  "__import__",
  "__loader__",
  "__spec__",
  "breakpoint",
  "compile",
  "eval",
  "exec",
  "getattr",
  "globals",
  "help",
  "locals",
  "setattr",
  "vars",
];
