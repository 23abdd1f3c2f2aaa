// The parts of JavaScript and Node that only compute, or use the standard streams.

export const ALLOWED_MODULES = new Set(["events", "os", "path", "readline", "readline/promises", "util"]);

/** These modules can also write, delete or start something. */
export const ALLOWED_MEMBERS = new Map([
  ["fs", ["createReadStream", "existsSync", "fstatSync", "readFile", "readFileSync", "readSync"]],
  [
    "process",
    ["argv", "cwd", "env", "exit", "exitCode", "nextTick", "on", "platform", "stderr", "stdin", "stdout"],
  ],
]);

/** The members of `fs` that are allowed on a standard stream alone. */
export const FOR_STREAMS_ONLY = ["appendFileSync", "openSync", "writeFileSync", "writeSync"];

const VALUES = ["Infinity", "NaN", "arguments", "undefined"];
const TYPES = [
  "Array",
  "BigInt",
  "Boolean",
  "Error",
  "Map",
  "Number",
  "Object",
  "Promise",
  "Set",
  "String",
  "Symbol",
];
const ERRORS = ["RangeError", "TypeError"];
const BYTES = ["ArrayBuffer", "Buffer", "DataView", "TextDecoder", "Int8Array", "Uint8Array"];
const NUMBER_ARRAYS = [
  "BigInt64Array",
  "BigUint64Array",
  "Float32Array",
  "Float64Array",
  "Int16Array",
  "Int32Array",
  "Uint16Array",
  "Uint32Array",
];
const HELPERS = ["Date", "JSON", "Math", "isFinite", "isNaN", "parseFloat", "parseInt", "structuredClone"];
const FOR_RUNNING = ["__dirname", "console", "setImmediate", "setTimeout"];

export const ALLOWED_NAMES = new Set([
  ...VALUES,
  ...TYPES,
  ...ERRORS,
  ...BYTES,
  ...NUMBER_ARRAYS,
  ...HELPERS,
  ...FOR_RUNNING,
]);

/** A program may use these as names of its own. But an edit could move a use to where the built-in one is meant. */
export const NEVER_OWN = ["Function", "eval", "fetch", "global", "globalThis"];
