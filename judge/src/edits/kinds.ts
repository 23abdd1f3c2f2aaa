// The small edits that are tried on a program, the plainest first. They go by kinds of token and of line.

import type { SyntaxNode } from "@lezer/common";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";

/** Replaces the source between two offsets. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** Any word in a group may have been written for another. */
const ALIKE =
  "< <= > >= == !=, === !==, min max, + - *, > -, += -= =, ++ --, and or, && ||, if elif, break continue, True False, true false";
/** Past every coordinate and every total. */
const FAR = 10_000_000_000;

export function nodesOf(source: string, isPython: boolean): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  for (const at = (isPython ? python : javascript).parse(source).cursor(); at.next(); ) nodes.push(at.node);
  return nodes;
}

export function editsOf(source: string, isPython: boolean): Edit[] {
  const nodes = nodesOf(source, isPython);
  const textOf = (node?: SyntaxNode | null): string => (node ? source.slice(node.from, node.to) : "");
  const textsOf = (list: SyntaxNode[]): string[] => [...new Set(list.map(textOf))];
  const each = (list: SyntaxNode[], others: (text: string, node: SyntaxNode) => unknown[]): Edit[] =>
    list.flatMap((node) =>
      others(textOf(node), node)
        .map((text) => ({ from: node.from, to: node.to, text: String(text) }))
        .filter(({ text }) => text !== textOf(node)),
    );

  const tokens = nodes.filter(({ firstChild, name }) => !firstChild && !/String|Comment/.test(name));
  const called = textsOf(tokens.filter((_, at) => textOf(tokens[at + 1]) === "("));
  const ofKind = (kind: string): SyntaxNode[] =>
    nodes.filter((node) => node.name === kind && !called.includes(textOf(node)));
  const names = textsOf(ofKind(isPython ? "VariableName" : "VariableDefinition"));
  const variables = ofKind("VariableName").filter((node) => names.includes(textOf(node)));
  const isAssigned = (node: SyntaxNode): boolean => textOf(node.nextSibling) === "=";
  const read = variables.filter((node) => !isAssigned(node));
  const values = nodes.filter((node) => textOf(node.prevSibling) === "=");
  const items = ofKind("MemberExpression").filter((node) => textOf(node).endsWith("]"));
  const numbers = ofKind("Number").filter((node) => Number.isFinite(Number(textOf(node))));
  const offByOne = ofKind("BinaryExpression").filter((node) => /[-+] *1$/.test(textOf(node)));
  const groups = ALIKE.split(", ").map((group) => group.split(" "));
  const bestOf = (text: string, node: SyntaxNode): string[] =>
    ["max", "min"].map(
      (best) => `${isPython ? "" : "Math."}${best}(${textOf(node.prevSibling?.prevSibling)}, ${text})`,
    );

  return [
    ...each(offByOne, (_, node) => [textOf(node.firstChild)]),
    ...each(values, bestOf),
    ...each(numbers, (text) => [Number(text) + 1, Number(text) - 1]),
    ...each(tokens, (text) => groups.filter((group) => group.includes(text)).flat()),
    ...each([...read, ...items], () => names),
    ...each(ofKind("PropertyName"), () => textsOf(ofKind("PropertyName"))),
    ...each(values, () => [...textsOf(items), -FAR]),
    // An entry of a table may be any face. Elsewhere such a leap would only cover up the fault.
    ...each(numbers, (_, { parent }) =>
      /^(Array|Tuple|Dictionary)/.test(`${parent?.name}`) ? [0, 1, 2, 3, 4, 5, 6] : [0, FAR, -FAR],
    ),
    ...each(read, (text) => [`${text} + 1`, `${text} - 1`]),
    // A wrong name is mended where it is read, if it can be, and not by renaming what is right.
    ...each(variables.filter(isAssigned), () => names),
    ...lineEdits(source, isPython),
  ];
}

function lineEdits(source: string, isPython: boolean): Edit[] {
  const lines = [...source.matchAll(/^([ \t]*)(?!#|\/\/)(\S.*)/gm)].map((found) => {
    const [text, indent, code] = found;
    return { from: found.index, to: found.index + text.length, text, indent, code };
  });
  const indents = isPython ? [...new Set(lines.map(({ indent }) => indent))] : [];
  const updates = new Set(
    lines.flatMap(({ code }) => /^(?:let |var )?(\w+(?:, \w+)* *[-+]?=[^=].*)/.exec(code)?.[1] ?? []),
  );
  return [
    ...lines.flatMap((line) => indents.map((indent) => ({ ...line, text: indent + line.code }))),
    ...lines.map((line) => ({ ...line, text: "" })),
    ...lines.slice(1).map((next, at) => {
      const { from, to, text } = lines[at];
      return { from, to: next.to, text: next.text + source.slice(to, next.from) + text };
    }),
    ...lines.map((line) => ({ ...line, text: `${line.text}\n${line.indent}break` })),
    // A variable that is not reset, or a last step that is not taken after the loop.
    ...lines.flatMap((line) =>
      [...updates].map((code) => ({ ...line, text: `${line.indent}${code}\n${line.text}` })),
    ),
  ];
}
