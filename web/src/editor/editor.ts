/** CodeMirror, behind the few methods that the page needs. Its colours are all in the style sheets. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Completions, completion, explanations, type Finding, type Lookup, toDiagnostic } from "./assistance";
import { difference } from "./difference";
import { hidePackedRows } from "./packed";
import { followEnd, keepCaretInSight } from "./scrolling";

/** Marks a change that the page made itself, and so need not hear about. */
export const fromPage = Annotation.define<true>();

type FixListener = (finding: number, fix: number) => void;

export function createEditor(
  parent: Element,
  language: "yaml" | "shell",
  label: string,
  readOnly: boolean,
  onChange: (text: string) => void,
  onSubmit: () => void,
  onFix: FixListener,
  complete: Lookup<Completions>,
  explain: Lookup<string>,
): Editor {
  const submit = () => {
    onSubmit();
    return true;
  };
  const extensions = [
    language === "yaml" ? yaml() : [StreamLanguage.define(shell), followEnd, hidePackedRows],
    keepCaretInSight,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    highlightActiveLine(),
    // A non-breaking space looks like indentation and is not, so it is shown.
    highlightSpecialChars({ addSpecialChars: /[\u00a0\u202a-\u202c\u2068]/ }),
    history(),
    explanations(explain),
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    // Tab indents. CodeMirror lets Escape and then Tab move on to the next control.
    readOnly ? [] : [completion(complete), keymap.of([{ key: "Mod-Enter", run: submit }, indentWithTab])],
    keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(fromPage))) onChange(state.doc.toString());
    }),
  ];
  return new Editor(parent, extensions, onFix);
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #onFix: FixListener;
  /** The undo history and selection of each file that is not showing. */
  readonly #hiddenFiles = new Map<string, EditorState>();
  #name: string | undefined;

  constructor(parent: Element, extensions: Extension, onFix: FixListener) {
    this.#view = new EditorView({ parent, extensions });
    this.#extensions = extensions;
    this.#onFix = onFix;
  }

  /** Shows a file, without taking focus. Only what differs is replaced, so the caret and scroll position survive. */
  open(name: string, text: string): void {
    const view = this.#view;
    if (name !== this.#name) {
      if (this.#name !== undefined) this.#hiddenFiles.set(this.#name, view.state);
      view.setState(this.#hiddenFiles.get(name) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
      this.#name = name;
    }
    const changes = difference(view.state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    if (changes) view.dispatch({ changes, annotations: fromPage.of(true) });
  }

  setDiagnostics(findings: Finding[]): void {
    const { state } = this.#view;
    const diagnostics = findings.map((finding) =>
      toDiagnostic(finding, state.doc.length, (fix) => this.#onFix(finding.index, fix)),
    );
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** Puts the caret on a line, counted from 1, and brings it into view. */
  reveal(lineNumber: number): void {
    const { doc } = this.#view.state;
    const line = doc.line(Math.max(1, Math.min(lineNumber, doc.lines)));
    const anchor = line.to - line.text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }
}
