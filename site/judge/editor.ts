// The program's box. Every change to its text is a step in CodeMirror's one undo history.

import * as commands from "@codemirror/commands";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorSelection,
  EditorState,
  type Extension,
  type Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byId, onClick } from "../shared/dom.ts";
import { undoCommandOf } from "../shared/undo-keys.ts";
import { restoreColours, takeOverInput } from "./editor-input.ts";
import type { SourceLanguage } from "./languages.ts";
import { keep, show, work } from "./state.ts";
import { say } from "./wording.ts";
import { MAX_PROGRAM_LENGTH } from "./work.ts";
import { withoutWrapping } from "./wrapping.ts";
import { noteIfChanged, text } from "./writing.ts";

const KEPT_FIELDS = { history: commands.historyField };
const MARK = Decoration.line({ class: "marked" });
/** The indent of a line that is one level deep. */
const FIRST_INDENT = /^(\t| {2,4})(?=\w)/m;
const USUAL_INDENT = "    ";

/** What `drawEditor` sets: the colours of the language, the placeholder and the marks. */
const drawn = new Compartment();
/** A restored editor has lost what was drawn. */
let restorations = 0;

const extensions: Extension = [
  // Tab is not bound, so it leaves the box. Undo's keys, Mod-Enter and dropped files are left to the page.
  keymap.of([{ key: "Mod-Enter", run: () => true }, ...commands.defaultKeymap]),
  EditorView.domEventHandlers({
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    beforeinput: takeOverInput,
  }),
  EditorView.contentAttributes.of({
    id: "program",
    tabindex: "0",
    "aria-labelledby": "program-label",
    "aria-describedby": "error foreign",
  }),
  // Python refuses a mix of tabs and spaces, so new lines follow the program's own habit.
  indentUnit.compute(["doc"], ({ doc }) => FIRST_INDENT.exec(String(doc))?.[0] ?? USUAL_INDENT),
  indentOnInput(),
  commands.history(),
  lineNumbers(),
  syntaxHighlighting(classHighlighter),
  drawn.of([]),
];

const view = createView();
// Scripts read and set the program as they would a text box's.
Object.defineProperty(view.contentDOM, "value", { get: () => work.editor.doc, set: replaceProgram });

/**
 * CodeMirror puts a <style> into a document's head, which the policy forbids. Where it sees no head, it adopts
 * a style sheet. A shadow root would do that too, but would hide #program from scripts and from its label.
 */
function createView(): EditorView {
  Object.defineProperty(document, "head", { value: null, configurable: true });
  const created = new EditorView({ parent: byId("editor"), dispatchTransactions: applyTransactions });
  Reflect.deleteProperty(document, "head");
  return created;
}

function applyTransactions(transactions: readonly Transaction[]): void {
  restoreColours();
  if (transactions.some(({ newDoc }) => newDoc.length > MAX_PROGRAM_LENGTH)) {
    show({ refusal: say.tooLong });
    return;
  }
  view.update(transactions);
  if (transactions.some(({ docChanged }) => docChanged)) {
    keep({ editor: view.state.toJSON(KEPT_FIELDS) });
    show({ refusal: undefined });
  }
}

export function restoreEditor(): void {
  const record = { selection: EditorSelection.single(0).toJSON(), ...work.editor };
  restorations++;
  view.setState(EditorState.fromJSON(record, { extensions }, KEPT_FIELDS));
}

export function replaceProgram(source: string): void {
  const insert = view.state.toText(source);
  show({ refusal: undefined });
  if (insert.eq(view.state.doc)) return;
  const changes = { from: 0, to: view.state.doc.length, insert };
  view.dispatch({ changes, selection: { anchor: 0 }, annotations: commands.isolateHistory.of("full") });
}

/** In the editor itself, so that what is judged is what the student sees, and will submit. */
export function unwrapProgram(): void {
  replaceProgram(withoutWrapping(work.editor.doc));
}

/** Scrolls to the first of the marked lines. */
export function drawEditor({ syntax }: SourceLanguage, markedLines: number[]): void {
  byId("undo").ariaDisabled = String(commands.undoDepth(view.state) === 0);
  byId("redo").ariaDisabled = String(commands.redoDepth(view.state) === 0);

  const { doc } = view.state;
  const lines = [...new Set(markedLines)].filter((line) => line >= 1 && line <= doc.lines);
  if (!noteIfChanged("editor", syntax, lines.join(), restorations)) return;
  const marks = lines.map((line) => MARK.range(doc.line(line).from));
  const decorations = EditorView.decorations.of(Decoration.set(marks.toSorted((a, b) => a.from - b.from)));
  view.dispatch({ effects: drawn.reconfigure([syntax, placeholder(text(say.placeholder)), decorations]) });
  if (marks.length > 0) scrollToMiddle(marks[0].from);
}

/** CodeMirror's own way would scroll the page as well. */
function scrollToMiddle(position: number): void {
  view.scrollDOM.scrollTop = view.lineBlockAt(position).top - view.dom.clientHeight / 2;
}

export function goToLine(line: number): void {
  const { doc } = view.state;
  const endOfLine = doc.line(Math.min(line, doc.lines)).to;
  view.dispatch({ selection: { anchor: endOfLine }, scrollIntoView: true });
  view.focus();
}

onClick("undo", () => commands.undo(view));
onClick("redo", () => commands.redo(view));
document.addEventListener("keydown", (event) => {
  const command = undoCommandOf(event);
  // The other boxes have histories of their own.
  if (!command || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  if (command === "undo") commands.undo(view);
  else commands.redo(view);
});
