// The program's box. Every change to its text is a step in CodeMirror's one undo history.

import * as commands from "@codemirror/commands";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorSelection, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byId, onClick } from "../shared/dom.ts";
import type { SourceLanguage } from "./languages.ts";
import { keep, MAX_PROGRAM_LENGTH, show, work } from "./state.ts";
import { say } from "./wording.ts";
import { hasChanged, text } from "./writing.ts";

const FIELDS = { history: commands.historyField };
const MARK = Decoration.line({ class: "marked" });
const settings = new Compartment();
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
  indentUnit.compute(["doc"], ({ doc }) => /^(\t| {2,4})(?=\w)/m.exec(String(doc))?.[0] ?? "    "),
  [commands.history(), lineNumbers(), indentOnInput(), syntaxHighlighting(classHighlighter), settings.of([])],
];

// CodeMirror puts a <style> into a document's head, which the policy forbids. Where it sees no head, it adopts
// a style sheet. A shadow root would do that too, but would hide #program from scripts and from its label.
Object.defineProperty(document, "head", { value: null, configurable: true });
const view = new EditorView({
  parent: byId("editor"),
  dispatchTransactions(changes) {
    byId("editor").className = "";
    if (changes.some(({ newDoc }) => newDoc.length > MAX_PROGRAM_LENGTH)) return show({ fault: say.tooLong });
    view.update(changes);
    if (!changes.some(({ docChanged }) => docChanged)) return;
    keep({ editor: view.state.toJSON(FIELDS) });
    show({ fault: undefined });
  },
});
Reflect.deleteProperty(document, "head");
Object.defineProperty(view.contentDOM, "value", { get: () => work.editor.doc, set: replaceProgram });

/** Returns true where the browser must not make the change itself. */
function takeOverInput({ inputType, data }: InputEvent): boolean {
  // Its Undo is for the whole page, so it goes on here from another box.
  if (inputType.startsWith("history")) return !view.hasFocus;
  const range = getSelection()?.getRangeAt(0);
  if (!data || !range || (range.collapsed && !data.includes("\n"))) return false;
  // It copies the colour of replaced text in a style attribute, and garbles a long text that a script types.
  byId("editor").className = "colourless";
  if (inputType !== "insertText") return false;
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const [to, insert] = [view.posAtDOM(range.endContainer, range.endOffset), view.state.toText(data)];
  const changes = { from, to, insert };
  view.dispatch({ changes, selection: { anchor: from + insert.length }, userEvent: "input" });
  return true;
}

export function restoreEditor(): void {
  const record = { selection: EditorSelection.single(0).toJSON(), ...work.editor };
  restorations++;
  view.setState(EditorState.fromJSON(record, { extensions }, FIELDS));
}

export function replaceProgram(source: string): void {
  const insert = view.state.toText(source);
  show({ fault: undefined });
  if (insert.eq(view.state.doc)) return;
  const changes = { from: 0, to: view.state.doc.length, insert };
  view.dispatch({ changes, selection: { anchor: 0 }, annotations: commands.isolateHistory.of("full") });
}

export function drawEditor({ syntax }: SourceLanguage, marks: { line?: number }[]): void {
  byId("undo").ariaDisabled = String(commands.undoDepth(view.state) === 0);
  byId("redo").ariaDisabled = String(commands.redoDepth(view.state) === 0);
  const { doc } = view.state;
  const starts = marks.flatMap(({ line }) => (line && line <= doc.lines ? [doc.line(line).from] : []));
  if (!hasChanged("editor", syntax, String(starts), restorations)) return;
  const marked = Decoration.set(starts.toSorted((a, b) => a - b).map((start) => MARK.range(start)));
  const all = [syntax, placeholder(text(say.placeholder)), EditorView.decorations.of(marked)];
  view.dispatch({ effects: settings.reconfigure(all) });
  if (starts.length > 0)
    view.scrollDOM.scrollTop = view.lineBlockAt(starts[0]).top - view.dom.clientHeight / 2;
}

export function goToLine(line: number): void {
  const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).to;
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
  view.focus();
}

onClick("undo", () => commands.undo(view));
onClick("redo", () => commands.redo(view));
document.addEventListener("keydown", (event) => {
  // Not `key`, which is a Hangul letter on a Korean layout.
  const letter = event.ctrlKey !== event.metaKey && !event.altKey && String.fromCharCode(event.keyCode);
  if ((letter !== "Z" && letter !== "Y") || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  (letter === "Y" || event.shiftKey ? commands.redo : commands.undo)(view);
});
