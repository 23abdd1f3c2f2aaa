// The student agreed to run their program, and not thousands of others. So outside a sandbox, an edited copy runs
// only if it names nothing but computing and its standard streams. This guards against accidents, not attacks.

import { quoted, type Wording } from "@dice-and-lines/core/text";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { nodesOf, SYNTAX_ERROR } from "../tree.ts";
import { unknownInJavaScript } from "./javascript.ts";
import { unknownInPython } from "./python.ts";

/** The first thing in a source that is not known to be harmless. */
export function firstUnknown(source: string, isPython: boolean): string | undefined {
  const nodes = nodesOf(isPython ? python : javascript, source);
  const error = nodes.find(({ kind }) => kind === SYNTAX_ERROR);
  if (error) return error.parent?.text;
  return isPython ? unknownInPython(nodes) : unknownInJavaScript(nodes);
}

export function notSearched(unknown: string): Wording {
  return {
    en: `The faulty line was not looked for. That runs changed copies of the program on this computer, and with ${quoted(unknown)} they cannot be shown to be harmless. The judge page on the site runs them in a sandbox, so judge it there.`,
    ko: `틀린 줄은 찾지 않았습니다. 찾으려면 조금씩 바꾼 프로그램을 이 컴퓨터에서 실행해야 하는데, ${quoted(unknown)} 부분이 안전한지 확인할 수 없습니다. 사이트의 채점 페이지는 격리된 곳에서 실행하니 그곳에서 채점해 보세요.`,
  };
}
