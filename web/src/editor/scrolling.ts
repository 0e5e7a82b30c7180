/** Keeps the part of the text that matters in view. */

import { EditorView, ViewPlugin } from "@codemirror/view";

/** The list of problems below the editor grows as the user types, and would cover the line being typed. */
export const keepCaretInSight = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => {
    if (view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});

/** A script opens at its end, and stays there as commands are added to it. */
export const followEnd = ViewPlugin.define((view) => {
  // CodeMirror's own scrolling would move the page around the editor too, and an embed's host with it.
  // Until the next frame, the text's height is only an estimate.
  const scrollToEnd = () =>
    requestAnimationFrame(() => setTimeout(() => view.scrollDOM.scrollTo(0, view.contentHeight)));
  scrollToEnd();
  return {
    update({ changes, startState }) {
      if (!view.hasFocus && changes.touchesRange(startState.doc.length)) scrollToEnd();
    },
  };
});
