import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Lang } from "@dice-and-lines/core";
import { casesFor, filesOf, judgedProblems } from "@dice-and-lines/judge";
import { readArguments, seedOption } from "./arguments.ts";
import { printable } from "./terminal.ts";
import { EXIT, UsageError } from "./usage.ts";

export function testsCommand(args: string[], lang: Lang): number {
  const { problem, operands, options } = readArguments(args, { seed: "string" }, 1);
  const [folder] = operands;
  if (!folder) throw new UsageError({ en: "Expected a folder.", ko: "저장할 폴더를 지정해 주세요." });
  const cases = casesFor(judgedProblems[problem.name], seedOption(options.seed));
  mkdirSync(folder, { recursive: true });
  // All or nothing, since a new input beside an old answer would fail a right program.
  const taken = cases
    .flatMap(({ name }) => [join(folder, `${name}.in`), join(folder, `${name}.out`)])
    .find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) {
    throw new UsageError({
      en: `${taken} exists already, so nothing was written. Choose another folder.`,
      ko: `${taken} 파일이 이미 있어 아무것도 저장하지 않았습니다. 다른 폴더를 지정해 주세요.`,
    });
  }
  for (const each of cases) {
    for (const [name, bytes] of Object.entries(filesOf(problem, each))) {
      writeFileSync(join(folder, name), bytes, { flag: "wx" });
    }
  }
  const done = {
    en: `Wrote ${cases.length} cases to ${folder}.`,
    ko: `${folder} 폴더에 테스트 ${cases.length}개를 저장했습니다.`,
  };
  console.log(printable(done[lang]));
  return EXIT.fine;
}
