// The parts of a program that the kinds of edit work on, in any language.

import type { Grammar } from "./grammars/grammar.ts";
import { ancestorsOf, isFirstChild, isWithin, type Node, nearest, nodesOf, siblingsBefore } from "./tree.ts";

/** `total = 0` or `total += x`. For `int total = 0`, and for each pair in `a, b = x, y`, there is no `whole`. */
export interface Assignment {
  target: Node;
  value: Node;
  whole?: Node;
}

/** A word that is no field, as `end` is in `row.end`, and no number's suffix. */
export const FREE_WORD = /(?<![\w.]|->)[A-Za-z_]\w*/g;
const SUFFIX_OF_TYPE = /[ULn]+$/i;
const DIGIT_SEPARATOR = /[_']/g;
const isStatement = ({ kind }: Node): boolean => kind.endsWith("Statement") || kind === "ForRangeLoop";
const isAssignmentSign = ({ text, kind }: Node): boolean =>
  text.endsWith("=") && kind.match(/Op$|^Equals$/) !== null;

export function numberIn({ text }: Node): number {
  return Number(text.replace(SUFFIX_OF_TYPE, "").replace(DIGIT_SEPARATOR, "") || Number.NaN);
}

export class Outline {
  readonly nodes: Node[];
  readonly numbers: Node[];
  /** Where each variable is introduced. */
  readonly definitions: Node[];
  /** Each mention of one of the program's variables. */
  readonly variables: Node[];
  readonly assignments: Assignment[];
  /** What may hold a number: `end`, `rows[i].first`, but not `rows`. */
  readonly terms: Node[];
  /** The statements that stand directly in a block, declarations apart. */
  readonly statements: Node[];
  private readonly containers: Set<string>;

  constructor(
    readonly source: string,
    readonly grammar: Grammar,
  ) {
    const { kinds, parser } = grammar;
    this.nodes = nodesOf(parser, source);
    this.numbers = this.ofKinds(kinds.number).filter((node) => Number.isFinite(numberIn(node)));
    this.definitions = this.nodes.filter(grammar.isDefinition);
    const names = new Set(this.definitions.map(({ text }) => text));
    const mentions = this.nodes.filter((node) => grammar.isName(node) && names.has(node.text));
    this.variables = mentions.filter((node) => !this.isCalled(node));
    this.containers = new Set(
      this.variables.filter((node) => this.isLookedInto(node)).map(({ text }) => text),
    );
    this.assignments = this.nodes.flatMap((node) => this.assignmentsIn(node));
    this.terms = [...this.variables.filter((node) => !this.isContainer(node)), ...this.wholeAccesses()];
    const inBlocks = this.ofKinds(kinds.block).flatMap(({ children }) => children);
    this.statements = inBlocks.filter((node) => isStatement(node) && !kinds.declaration.includes(node.kind));
  }

  ofKinds(kinds: string[]): Node[] {
    return this.nodes.filter(({ kind }) => kinds.includes(kind));
  }

  /** Whether the program ever looks into this variable, as in `rows[i]` or `rows.size()`. */
  isContainer({ text }: Node): boolean {
    return this.containers.has(text);
  }

  /** Whether a value is put here, and not only taken. */
  isWritten(node: Node): boolean {
    const isCounted = this.grammar.kinds.increment.includes(node.parent?.kind ?? "");
    return (
      isCounted || this.grammar.isDefinition(node) || this.assignments.some(({ target }) => target === node)
    );
  }

  /** Whether every variable that `code` names is known at `place`. */
  isKnownAt(code: string, place: Node): boolean {
    return (code.match(FREE_WORD) ?? []).every((word) => {
      const definitions = this.definitions.filter(({ text }) => text === word);
      return definitions.length === 0 || definitions.some((definition) => this.reaches(definition, place));
    });
  }

  /** Whether the node is in a statement that reads the input. */
  readsInput(node: Node): boolean {
    const { declaration, loop } = this.grammar.kinds;
    const statement = [node, ...ancestorsOf(node)].find(
      (one) => isStatement(one) || declaration.includes(one.kind),
    );
    if (!statement || loop.includes(statement.kind) || statement.text.includes("\n")) return false;
    return this.grammar.readingWords.some((word) => statement.text.includes(word));
  }

  private reaches(definition: Node, place: Node): boolean {
    const { kinds } = this.grammar;
    const scope = nearest(definition, kinds.scope);
    if (!scope || !isWithin(place, scope)) return false;
    const isItsFirstValue = this.assignments.some(
      ({ target, value }) => target === definition && isWithin(place, value),
    );
    if (isItsFirstValue) return false;
    if (definition.from < place.from) return true;
    const isInOtherFunction = nearest(place, kinds.function) !== nearest(definition, kinds.function);
    return isInOtherFunction && kinds.openScope.includes(scope.kind);
  }

  private isCalled({ next }: Node): boolean {
    return next?.kind === "ArgList" || next?.kind === "ArgumentList";
  }

  private isLookedInto(node: Node): boolean {
    const { access, call } = this.grammar.kinds;
    return isFirstChild(node) && [...access, ...call].includes(node.parent?.kind ?? "");
  }

  /** `rows[i].first`, but neither its `rows[i]` nor `System.out`. */
  private wholeAccesses(): Node[] {
    const isOwn = (access: Node): boolean =>
      access.text.startsWith("this") || this.variables.some(({ from }) => from === access.from);
    return this.ofKinds(this.grammar.kinds.access).filter((node) => !this.isLookedInto(node) && isOwn(node));
  }

  private assignmentsIn(node: Node): Assignment[] {
    const { assignment, initialiser } = this.grammar.kinds;
    if (assignment.includes(node.kind)) return pairsIn(node);
    if (!initialiser.includes(node.kind)) return [];
    const signs = node.children.filter(isAssignmentSign);
    // The parser of C leaves the sign out.
    if (signs.length === 0)
      return node.kind === "InitDeclarator" ? [{ target: node.children[0], value: node.children[1] }] : [];
    return signs.flatMap(({ previous, next }) =>
      previous && next ? [{ target: previous, value: next }] : [],
    );
  }
}

function pairsIn(assignment: Node): Assignment[] {
  const parts = assignment.children.filter((child) => child.kind !== "," && !isAssignmentSign(child));
  if (parts.length === 2) return [{ target: parts[0], value: parts[1], whole: assignment }];
  const sign = assignment.children.findLast(isAssignmentSign);
  const targets = parts.filter((part) => sign && siblingsBefore(sign).includes(part));
  const values = parts.slice(targets.length);
  // `a = b = 0` has one value for all.
  return values.flatMap((value, index) => (targets[index] ? [{ target: targets[index], value }] : []));
}
