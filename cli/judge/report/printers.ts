// What is printed when, and on which stream.

import type { Lang } from "@dice-and-lines/core";
import type { Wording } from "@dice-and-lines/core/text";
import { printable, showProgress } from "../../terminal.ts";
import { asJson } from "./json.ts";
import type { Judged } from "./judged.ts";
import { notesOf } from "./notes.ts";
import { summaryOf } from "./several.ts";
import { adviceOf, findingsOf } from "./text.ts";

/** The first three are called for each program, in this order. */
export interface Printer {
  begin(path: string): void;
  findings(judged: Judged): void;
  advice(judged: Judged): void;
  end(results: Judged[], leftOut?: Wording): void;
}

export function textPrinter(lang: Lang, isSeveral: boolean): Printer {
  const streamFor = ({ report }: Judged): NodeJS.WriteStream =>
    report.verdict === "cannot-run" && !isSeveral ? process.stderr : process.stdout;
  let gap = "";
  return {
    begin(path) {
      if (isSeveral) print(process.stdout, `${gap}== ${path} ==`);
      gap = "\n";
    },
    findings(judged) {
      print(streamFor(judged), findingsOf(judged, lang));
    },
    advice(judged) {
      print(streamFor(judged), `\n${adviceOf(judged, lang)}`);
    },
    end(results, leftOut) {
      if (isSeveral) print(process.stdout, `\n${summaryOf(results, lang)}`);
      if (leftOut) print(process.stdout, `\n${leftOut[lang]}`);
    },
  };
}

/** Standard output gets nothing but JSON. */
export function jsonPrinter(lang: Lang): Printer {
  return {
    begin() {},
    findings(judged) {
      if (judged.report.verdict === "cannot-run") print(process.stderr, findingsOf(judged, lang));
    },
    advice(judged) {
      for (const note of notesOf(judged)) print(process.stderr, `${judged.program.label}: ${note[lang]}`);
      print(process.stdout, asJson(judged, lang));
    },
    end(_results, leftOut) {
      if (leftOut) print(process.stderr, `\n${leftOut[lang]}`);
    },
  };
}

function print(stream: NodeJS.WriteStream, text: string): void {
  showProgress("");
  if (text.trim()) stream.write(`${printable(text)}\n`);
}
