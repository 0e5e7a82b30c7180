/** The editor for a lesson's Markdown. It colours only what gives a lesson its shape, which needs no parser. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { Editor, fromPage } from "./editor";

const shapes = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/\s*```.*|#+ .*/)) return "keyword";
    if (stream.match(/<!--.*?-->|<\/?(details|summary)>/)) return "comment";
    stream.next();
    return null;
  },
});

export function createLessonEditor(parent: Element, label: string, onChange: (text: string) => void): Editor {
  // Tab does not indent. The way out of an editor in which it does is Escape, which here closes the dialog.
  const extensions = [
    shapes,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    highlightActiveLine(),
    highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
    history(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(fromPage))) onChange(state.doc.toString());
    }),
  ];
  return new Editor(parent, extensions, () => {});
}
