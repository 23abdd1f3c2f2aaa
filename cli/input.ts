import { createReadStream, fstatSync, openSync, readFileSync } from "node:fs";
import { InputError, type Lang } from "@dice-and-lines/core";
import { collectBytes, refuseIfTooLarge } from "@dice-and-lines/core/text";
import { cannotRead } from "./usage.ts";

/** A file's bytes, or those of standard input for `-`. */
export async function readBytes(path: string, lang: Lang): Promise<Uint8Array> {
  try {
    const fd = path === "-" ? 0 : openSync(path, "r");
    const stats = fstatSync(fd);
    if (!stats.isFile()) {
      return await collectBytes(path === "-" ? process.stdin : createReadStream("", { fd }), lang);
    }
    // A file's size is known, so it is read in one piece and held only once.
    refuseIfTooLarge(stats.size, lang);
    return readFileSync(fd);
  } catch (error) {
    throw error instanceof InputError ? error : cannotRead(path, error);
  }
}
