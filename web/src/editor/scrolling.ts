/** Keeps the part of the text that matters in view. */

import { EditorView, ViewPlugin } from "@codemirror/view";

/**
 * The editor shrinks when problems or an explanation appear below it. The line being typed then stays in sight, or
 * else the text's end or a `tolerationSeconds` line, if it was. That line is what a countdown is read against.
 */
export const keepCaretInSight = ViewPlugin.define((view) => {
  let height = 0;
  const observer = new ResizeObserver(() => {
    const { scrollDOM } = view;
    const wasAtEnd = height > 0 && scrollDOM.scrollTop + height >= view.contentHeight - 2;
    const at = view.state.doc.toString().indexOf("tolerationSeconds:");
    const below = at < 0 ? 0 : view.lineBlockAt(at).bottom + view.documentPadding.top + 2;
    const wasInSight = below > scrollDOM.scrollTop && below <= scrollDOM.scrollTop + height + 2;
    height = scrollDOM.clientHeight;
    if (view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
    else if (wasAtEnd) scrollDOM.scrollTo({ top: view.contentHeight });
    else if (wasInSight) scrollDOM.scrollTo({ top: Math.max(scrollDOM.scrollTop, below - height) });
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
