// The cases as a zip, for a student who runs them in their own way.

import type { ProblemName } from "@dice-and-lines/core";
import { casesFor, filesOf, judgedProblems } from "@dice-and-lines/judge";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { zipReadme } from "./wording.ts";

/** One case at a time, since the full-size ones together are over 100 MB. */
export function zipCases(name: ProblemName, withFullSize: boolean, onShare: (share: number) => void): Blob {
  const problem = judgedProblems[name];
  const cases = casesFor(problem).filter(({ isFullSize }) => withFullSize || !isFullSize);
  const fullSize = cases.filter(({ isFullSize }) => isFullSize);
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  const add = (fileName: string, content: Uint8Array): void => {
    const file = new ZipDeflate(fileName, { level: 1 });
    zip.add(file);
    file.push(content, true);
  };
  add("README.txt", strToU8(`${zipReadme.en}\r\n\r\n${zipReadme.ko}\r\n`));
  for (const each of cases) {
    if (each.isFullSize) onShare(fullSize.indexOf(each) / fullSize.length);
    for (const [fileName, content] of Object.entries(filesOf(problem, each))) add(fileName, content);
  }
  zip.end();
  return new Blob(parts);
}
