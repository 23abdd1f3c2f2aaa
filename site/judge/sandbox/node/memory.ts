// A browser limits a worker's heap, but not its typed arrays, which could take all of a computer's memory.

import { MAX_MEMORY_BYTES } from "../worker.ts";

const ARRAY_TYPES = [
  ArrayBuffer,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
];

/** Keeping track of smaller arrays would slow a program down. */
const MIN_COUNTED_BYTES = 1024;

export function limitTypedArrays(onTooMuch: () => never): void {
  let heldBytes = 0;
  const collected = new FinalizationRegistry<number>((bytes) => {
    heldBytes -= bytes;
  });

  for (const type of ARRAY_TYPES) {
    const bytesPerItem = "BYTES_PER_ELEMENT" in type ? type.BYTES_PER_ELEMENT : 1;
    const watched: object = new Proxy(type, {
      construct(_, args, subtype) {
        const [length] = args;
        const bytes = typeof length === "number" ? length * bytesPerItem : 0;
        if (heldBytes + bytes > MAX_MEMORY_BYTES) onTooMuch();
        // The array is of the real type, unless it is of a class that extends it.
        const array: object = Reflect.construct(type, args, subtype === watched ? type : subtype);
        if (bytes >= MIN_COUNTED_BYTES) {
          heldBytes += bytes;
          collected.register(array, bytes);
        }
        return array;
      },
    });
    Reflect.set(globalThis, type.name, watched);
  }
}
