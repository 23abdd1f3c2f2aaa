// A browser limits a worker's heap, but not its typed arrays, which could take all of a computer's memory.

import { MAX_MEMORY_BYTES } from "../worker.ts";
import { run } from "./loop.ts";

const TYPED_ARRAY = /^((Big)?(Int|Uint)|Float)\d+(Clamped)?Array$|^ArrayBuffer$/;
/** Keeping track of smaller ones would slow a program down. */
const COUNTED_BYTES = 1024;

export function limitTypedArrays(): void {
  let held = 0;
  const freed = new FinalizationRegistry<number>((bytes) => (held -= bytes));
  for (const name of Object.getOwnPropertyNames(globalThis).filter((one) => TYPED_ARRAY.test(one))) {
    const watched: object = new Proxy(Reflect.get(globalThis, name), {
      construct(type, args, subtype) {
        const bytes = typeof args[0] === "number" ? args[0] * (type.BYTES_PER_ELEMENT ?? 1) : 0;
        if (held + bytes > MAX_MEMORY_BYTES) run.recording.leave("memory");
        const made: object = Reflect.construct(type, args, subtype === watched ? type : subtype);
        if (bytes >= COUNTED_BYTES) {
          held += bytes;
          freed.register(made, bytes);
        }
        return made;
      },
    });
    Reflect.set(globalThis, name, watched);
  }
}
