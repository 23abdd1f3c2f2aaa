// Edits that put one of the program's own names for another.

import type { Edit } from "../edit.ts";
import { numberIn, type Outline } from "../outline.ts";
import { argumentsAfter, isWithin, type Node } from "../tree.ts";
import { binariesWith, replacing, termsRead } from "./kind.ts";

/** About three lines. A wrong name is nearly always one that stands close by. */
const NEAR_CHARACTERS = 150;

const isNear = (one: Node, other: Node): boolean => Math.abs(one.from - other.from) <= NEAR_CHARACTERS;

/** The texts of those candidates that can be written at `place`, the nearest first. */
function knownAt(program: Outline, place: Node, candidates: Node[]): string[] {
  const distanceOf = ({ from }: Node): number => Math.abs(from - place.from);
  const others = candidates
    .filter((one) => !isWithin(place, one))
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const distinct = others.filter(({ text }, index) => others.findIndex((one) => one.text === text) === index);
  return distinct.filter((one) => program.isKnownAt(one.text, place)).map(({ text }) => text);
}

export function termsNear(program: Outline, place: Node): string[] {
  const near = program.terms.filter((term) => isNear(term, place));
  return knownAt(program, place, near);
}

const plainVariables = (program: Outline): Node[] =>
  program.variables.filter((one) => !program.isContainer(one));

/** An index is a plain variable, and any other term may be any term. */
function candidatesFor(program: Outline, term: Node): Node[] {
  return term.previous?.kind === "[" ? plainVariables(program) : program.terms;
}

/** `end = x` as `end = y`. */
export function nearTerm(program: Outline): Edit[] {
  return replacing(termsRead(program), (term) => {
    const near = candidatesFor(program, term).filter((other) => isNear(other, term));
    return knownAt(program, term, near);
  });
}

export function anyTerm(program: Outline): Edit[] {
  return replacing(termsRead(program), (term) => knownAt(program, term, candidatesFor(program, term)));
}

/** `starts[i]` as `ends[i]`, and `a.start` as `b.start`. */
export function otherContainer(program: Outline): Edit[] {
  const containers = program.variables.filter((variable) => program.isContainer(variable));
  const read = containers.filter((container) => !program.isWritten(container));
  return replacing(read, (container) => knownAt(program, container, containers));
}

/** `row.start` as `row.end`. */
export function otherField(program: Outline): Edit[] {
  const isOfATerm = (field: Node): boolean => program.terms.some((term) => isWithin(field, term));
  const isCalled = ({ parent }: Node): boolean =>
    parent !== undefined && argumentsAfter(parent) !== undefined;
  const fields = program.nodes
    .filter(program.grammar.isField)
    .filter((field) => isOfATerm(field) && !isCalled(field));
  return replacing(fields, () => fields.map(({ text }) => text));
}

/** `start = y` as `end = y`, and `i++` as `j++`. */
export function otherTarget(program: Outline): Edit[] {
  const written = program.terms.filter((term) => program.isWritten(term));
  return replacing(written, (target) => knownAt(program, target, written));
}

/** `dice[0]` as `dice[i]`, and `end = 0` as `end = rows[0].first`. */
export function termForConstant(program: Outline): Edit[] {
  const values = program.assignments.map(({ value }) => value);
  const compared = binariesWith(program, ["<", "<=", ">", ">=", "==", "!="]).map(
    ({ children }) => children[2],
  );
  const isLikely = (number: Node): boolean =>
    number.previous?.kind === "[" || values.includes(number) || compared.includes(number);
  const numbers = program.numbers.filter((number) => isLikely(number) && numberIn(number) <= 6);
  return replacing(numbers, (number) => knownAt(program, number, candidatesFor(program, number)));
}
