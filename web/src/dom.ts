/** Focus, scrolling, measuring and the reading of inputs, for the Rust page, which imports them from `#dom`. */

export { showDialog } from "./dom/dialogs";
export * from "./dom/inputs";
export * from "./dom/scrolling";
export { watchSight } from "./dom/sight";

import { ignoreDoubleClicks } from "./dom/clicks";
import { fitNodes } from "./dom/density";
import { trackOpeners } from "./dom/dialogs";
import { rescueFocus } from "./dom/focus";
import { listenForKeys } from "./dom/keys";
import { listenToSplitters } from "./dom/splitters";

export function find(selector: string): Element | undefined {
  return document.querySelector(selector) ?? undefined;
}

/** Sets up the listeners that last as long as the page. */
export function install(onKey: (key: string) => boolean): void {
  document.documentElement.classList.toggle("apple", /Mac|iPhone|iPad/.test(navigator.userAgent));
  listenForKeys(onKey);
  listenToSplitters();
  ignoreDoubleClicks();
  trackOpeners();
  rescueFocus();
  fitNodes();
  document.addEventListener("click", focusPrompt);
}

/** Selects a text area's text, once it has been drawn, if the user is still there. */
export function selectText(selector: string): void {
  requestAnimationFrame(() => {
    const area = find(selector);
    if (area instanceof HTMLTextAreaElement && area === document.activeElement) area.select();
  });
}

/** As in a real terminal, a click anywhere in it goes to the prompt, unless it selected text. */
function focusPrompt({ target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest("button") || !getSelection()?.isCollapsed) return;
  target.closest(".terminal")?.querySelector("textarea")?.focus({ preventScroll: true });
}
