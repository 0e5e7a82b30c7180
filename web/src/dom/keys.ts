/** The page's shortcuts, and the arrow keys in tabs, menus and the node map. */

const TEXT_FIELDS = "textarea, input:not([type=range]), .cm-editor, dialog";

/** `onKey` gets a key's name, or "Undo" or "Redo", and says whether the page has a use for it. */
export function listenForKeys(onKey: (key: string) => boolean): void {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof HTMLElement)) return;
    const key = shortcut(event, target);
    if (moveFocus(event.key, target) || (key !== undefined && onKey(key))) event.preventDefault();
  });
}

function shortcut(event: KeyboardEvent, target: HTMLElement): string | undefined {
  if (target.closest(TEXT_FIELDS)) return undefined;
  // Many layouts need AltGr or Option for the square brackets, and Windows reports AltGr as Ctrl with Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) {
    const letter = event.key.toLowerCase();
    if (letter === "z") return event.shiftKey ? "Redo" : "Undo";
    return letter === "y" ? "Redo" : undefined;
  }
  const belongsToTarget = event.key === " " && target.closest("button, a, select, summary");
  return belongsToTarget || (event.altKey && /^\w$/.test(event.key)) ? undefined : event.key;
}

/** Returns whether the key moved the focus within a group of buttons. */
function moveFocus(key: string, target: HTMLElement): boolean {
  const group = target.closest("[role=tablist], [role=menu], [role=toolbar]");
  if (!group) return false;
  const buttons = [...group.querySelectorAll("button")].filter((button) => button.offsetWidth > 0);
  const index = buttons.indexOf(target as HTMLButtonElement);
  const columns = buttons.filter((button) => button.offsetTop === buttons[0]?.offsetTop).length;
  const moves: Record<string, number> = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - columns,
    ArrowDown: index + columns,
    Home: 0,
    End: -1,
  };
  const move = moves[key];
  if (move === undefined) return false;
  const next = buttons.at(move % buttons.length);
  next?.focus();
  if (next?.role === "tab") next.click();
  return true;
}
