// Reads the archive of the compiler's headers and libraries, both for the site's build and in the sandbox.

const BLOCK = 512;
const NAME = { start: 0, end: 100 };
const OCTAL_SIZE = { start: 124, end: 136 };
const KIND_AT = 156;
const PLAIN_FILE = "0".charCodeAt(0);

export interface TarFile {
  path: string;
  content: Uint8Array;
  /** Its header and content, as they stand in the archive. */
  blocks: Uint8Array;
}

export function* filesIn(tar: Uint8Array): Generator<TarFile> {
  const decoder = new TextDecoder();
  let rest = tar;
  // An archive may end in blocks of zeros.
  while (rest.length > 0 && rest[0] !== 0) {
    const textOf = ({ start, end }: typeof NAME): string =>
      decoder.decode(rest.subarray(start, end)).split("\0")[0];
    const size = Number.parseInt(textOf(OCTAL_SIZE), 8);
    const blocks = rest.subarray(0, BLOCK + Math.ceil(size / BLOCK) * BLOCK);
    if (rest[KIND_AT] === PLAIN_FILE) {
      yield { path: textOf(NAME), content: rest.subarray(BLOCK, BLOCK + size), blocks };
    }
    rest = rest.subarray(blocks.length);
  }
}
