// Edits that remove, move or add a whole statement.

import { addAfter, addBefore, type Change, type Edit, lineBefore, remove } from "../edit.ts";
import { FREE_WORD, type Outline } from "../outline.ts";
import { isWithin, type Node, nearest } from "../tree.ts";

/** Java refuses a statement after one of these, and a function without its `return`. */
const JUMPS = ["BreakStatement", "ContinueStatement", "ReturnStatement"];

const isJump = ({ kind }: Node): boolean => JUMPS.includes(kind);

/** Without the indent of its place, to be written at another. */
function textOf({ source }: Outline, statement: Node): string {
  return statement.text.replaceAll(`\n${lineBefore(source, statement)}`, "\n");
}

const movable = ({ statements }: Outline): Node[] =>
  statements.filter(({ kind }) => kind !== "ReturnStatement");
const loopsIn = (program: Outline): Node[] =>
  program.statements.filter(({ kind }) => program.grammar.kinds.loop.includes(kind));

/** The statements of a block, declarations too. */
function contentOf(block: Node): Node[] {
  return block.children.filter(({ kind }) => !["{", "}", ":", "PreprocDirective"].includes(kind));
}

/** The statements in the body of a loop, or in the last branch of an `if`. */
function bodyOf(program: Outline, statement: Node): Node[] {
  const block = statement.children.findLast(({ kind }) => program.grammar.kinds.block.includes(kind));
  return block ? contentOf(block) : [];
}

const isLastIn = (statement: Node): boolean => contentOf(statement.parent ?? statement).at(-1) === statement;

export function removed(program: Outline): Edit[] {
  return movable(program).map((statement) => [remove(statement)]);
}

export function swappedWithNext(program: Outline): Edit[] {
  return movable(program).flatMap((statement) => {
    const { next } = statement;
    if (!next || isLastIn(statement) || isJump(next) || isJump(statement)) return [];
    return [[remove(statement), addAfter(next, textOf(program, statement))]];
  });
}

function movesOf(statement: Node, additions: (Change | false | undefined)[]): Edit[] {
  return additions.flatMap((addition) => (addition ? [[remove(statement), addition]] : []));
}

/** The last statement of a block goes after that block, and the first goes before it. */
export function movedOut(program: Outline): Edit[] {
  return movable(program).flatMap((statement) => {
    const outer = program.statements.findLast((one) => one !== statement && isWithin(statement, one));
    if (!outer || !statement.parent) return [];
    const text = textOf(program, statement);
    const isFirst = contentOf(statement.parent)[0] === statement;
    const additions = [isLastIn(statement) && addAfter(outer, text), isFirst && addBefore(outer, text)];
    const staysBehind = program.definitions.filter(
      (one) => isWithin(one, outer) && !isWithin(one, statement),
    );
    const needsThem = staysBehind.some(
      (one) => !program.isKnownAt(one.text, outer) && text.match(FREE_WORD)?.includes(one.text),
    );
    return needsThem ? [] : movesOf(statement, additions);
  });
}

/** A statement goes to the end of the block before it, or to the start of the one after it. */
export function movedIn(program: Outline): Edit[] {
  return movable(program).flatMap((statement) => {
    const text = textOf(program, statement);
    const last = statement.previous && bodyOf(program, statement.previous).at(-1);
    const first = statement.next && bodyOf(program, statement.next).at(0);
    const additions = [last && !isJump(last) && addAfter(last, text), first && addBefore(first, text)];
    return movesOf(statement, additions);
  });
}

export function breakAdded(program: Outline): Edit[] {
  const { kinds, words } = program.grammar;
  const inLoops = program.statements.filter((one) => nearest(one, [...kinds.loop, "SwitchStatement"]));
  const ends = inLoops.filter((statement) => isLastIn(statement) && !isJump(statement));
  const inCases = program.nodes.filter(isLastOfItsCase);
  return [...ends, ...inCases].map((statement) => [addAfter(statement, `break${words.end}`)]);
}

function isLastOfItsCase({ kind, parent, next }: Node): boolean {
  if (kind !== "ExpressionStatement") return false;
  return parent?.kind === "CaseStatement" ? !next : ["SwitchLabel", "CaseLabel"].includes(next?.kind ?? "");
}

/** A variable gets its first value again at the start of a loop. */
export function resetInLoop(program: Outline): Edit[] {
  const { end } = program.grammar.words;
  const starts = loopsIn(program).flatMap((loop) => bodyOf(program, loop).slice(0, 1));
  return starts.flatMap((start) => {
    const loop = nearest(start, program.grammar.kinds.loop) ?? start;
    const changed = program.terms.filter((term) => isWithin(term, loop) && program.isWritten(term));
    const earlier = program.assignments.filter(({ target }) => target.from < loop.from);
    const resets = [...new Set(changed.map(({ text }) => text))].map((name) => {
      const value = earlier.findLast(({ target }) => target.text === name)?.value.text ?? "0";
      return `${name} = ${value}${end}`;
    });
    return resets
      .filter((reset) => program.isKnownAt(reset, start))
      .map((reset) => [addBefore(start, reset)]);
  });
}

/** A statement of a loop is made once more after it, as for the last piece, or once before it. */
export function onceMore(program: Outline): Edit[] {
  const { block } = program.grammar.kinds;
  const isSimple = (statement: Node): boolean =>
    !isJump(statement) && !statement.children.some(({ kind }) => block.includes(kind));
  const simple = program.nodes.filter((node) => isStandalone(program, node) && isSimple(node));
  return loopsIn(program).flatMap((loop) => {
    const { next } = loop;
    const repeatable = simple.filter(
      (one) => one !== loop && isWithin(one, loop) && program.isKnownAt(one.text, loop),
    );
    return repeatable.flatMap(({ text }) => [
      [next && !isLastIn(loop) ? addBefore(next, text) : addAfter(loop, text)],
      [addBefore(loop, text)],
    ]);
  });
}

function isStandalone(program: Outline, node: Node): boolean {
  return node.kind === "ExpressionStatement" || program.statements.includes(node);
}

/** An assignment or a call from elsewhere is made at the end of another block too. */
export function repeatedInBlock(program: Outline): Edit[] {
  const assignments = program.statements.filter((statement) =>
    program.assignments.some(({ target, whole }) => whole && target.from === statement.from),
  );
  const ends = program.statements.filter((statement) => isLastIn(statement) && !isJump(statement));
  return ends.flatMap((end) => {
    const others = assignments.filter((one) => one.parent !== end.parent && program.isKnownAt(one.text, end));
    return others.map(({ text }) => [addAfter(end, text)]);
  });
}

/** A list is sorted before the loop that goes through it. */
export function sortAdded(program: Outline): Edit[] {
  return loopsIn(program).flatMap((loop) => {
    const lists = program.variables.filter((one) => isWithin(one, loop) && program.isContainer(one));
    const names = new Set(lists.filter((list) => program.isKnownAt(list.text, loop)).map(({ text }) => text));
    // The first values are often taken from the first row, so the sort belongs right after the reading.
    const reading = loopsIn(program).findLast((one) => one.parent === loop.parent && one.to < loop.from);
    const sortings = [...names].flatMap(program.grammar.sortingsOf);
    return sortings.map((sorting) => [reading ? addAfter(reading, sorting) : addBefore(loop, sorting)]);
  });
}
