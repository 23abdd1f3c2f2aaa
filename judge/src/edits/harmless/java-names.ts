// The classes of Java that only compute, or use the standard streams.

const BASICS = [
  "Boolean",
  "Character",
  "Comparable",
  "Double",
  "Float",
  "Integer",
  "Long",
  "Math",
  "Object",
  "Runnable",
  "Short",
  "String",
  "StringBuffer",
  "StringBuilder",
  "Thread",
  "BigInteger",
  "Point",
  "Random",
];
const ANNOTATIONS = ["Override", "SuppressWarnings"];
const ERRORS = [
  "Exception",
  "FileNotFoundException",
  "IOException",
  "IllegalArgumentException",
  "IllegalStateException",
  "InterruptedException",
  "NumberFormatException",
  "RuntimeException",
  "Throwable",
];
const COLLECTIONS = [
  "ArrayDeque",
  "ArrayList",
  "Arrays",
  "BitSet",
  "Collection",
  "Collections",
  "Comparator",
  "Deque",
  "Entry",
  "HashMap",
  "HashSet",
  "Iterator",
  "LinkedList",
  "List",
  "Map",
  "Objects",
  "PriorityQueue",
  "Queue",
  "Set",
  "Stack",
  "TreeMap",
  "TreeSet",
  "Vector",
];
const STREAMS = ["Collectors", "IntStream", "Stream"];
const FOR_READING = [
  "BufferedInputStream",
  "BufferedReader",
  "DataInputStream",
  "FileInputStream",
  "FileReader",
  "InputStream",
  "InputStreamReader",
  "Scanner",
  "StreamTokenizer",
  "StringReader",
  "StringTokenizer",
];
/** They write only to what they are given. */
const FOR_WRITING = ["BufferedOutputStream", "BufferedWriter", "OutputStreamWriter"];

export const ALLOWED_CLASSES = new Set([
  ...BASICS,
  ...ANNOTATIONS,
  ...ERRORS,
  ...COLLECTIONS,
  ...STREAMS,
  ...FOR_READING,
  ...FOR_WRITING,
  "Sifter",
]);

/** Given a string, these write to the file of that name. */
export const PRINTERS = ["PrintStream", "PrintWriter"];

export const ALLOWED_IN_SYSTEM = [
  "arraycopy",
  "currentTimeMillis",
  "err",
  "exit",
  "getProperty",
  "in",
  "lineSeparator",
  "nanoTime",
  "out",
  "setIn",
];
