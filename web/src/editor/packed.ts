/** Hides the rows of a packed dump in a script. Nobody reads them, and they would push the commands out of sight. */

import { StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

class Dots extends WidgetType {
  toDOM(): HTMLElement {
    const dots = document.createElement("span");
    dots.className = "tok-comment";
    dots.textContent = " … ";
    return dots;
  }
}

const hidden = Decoration.replace({ widget: new Dots() });

/** From the end of each `packed-dump` line to the start of its `end` line. */
function rowsIn(doc: Text): DecorationSet {
  const ranges = [];
  let start: number | undefined;
  let offset = 0;
  for (const line of doc.iterLines()) {
    if (line.startsWith("packed-dump ")) {
      start = offset + line.length;
    } else if (start !== undefined && /^end \d+$/.test(line)) {
      ranges.push(hidden.range(start, offset));
      start = undefined;
    } else if (!/^(\d+ \d+( |$)|\{"|left-out )/.test(line)) {
      // A command must never be hidden.
      start = undefined;
    }
    offset += line.length + 1;
  }
  return Decoration.set(ranges);
}

export const hidePackedRows = StateField.define<DecorationSet>({
  create: ({ doc }) => rowsIn(doc),
  update: (rows, { docChanged, newDoc }) => (docChanged ? rowsIn(newDoc) : rows),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of(({ state }) => state.field(field)),
  ],
});
