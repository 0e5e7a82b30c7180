/** Reads the element that an event came from. */

function field(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

export function inputValue(event: Event): string {
  return field(event).value;
}

export function beforeCaret(event: Event): string {
  return field(event).value.slice(0, field(event).selectionStart ?? undefined);
}

export function hasSelection(event: Event): boolean {
  return field(event).selectionStart !== field(event).selectionEnd;
}

/** A one-line field loses the spaces around it. A pasted document keeps them, since they are its indentation. */
export function formValue(event: Event, name: string): string {
  const value = String(new FormData((event.target as Element).closest("form") ?? undefined).get(name) ?? "");
  return value.includes("\n") ? value : value.trim();
}

/** The index of the first row in sight, in a list whose rows are all as high as its first. */
export function firstRow(event: Event): number {
  const list = event.target as HTMLElement;
  return Math.floor(list.scrollTop / (list.querySelector("li")?.offsetHeight || 1));
}

/** How far across a lane or an axis a click was, from 0 to 1. */
export function fractionAcross(event: MouseEvent): number {
  const box = (event.target as Element).closest(".lane, .axis")?.getBoundingClientRect();
  return box ? Math.min(Math.max((event.clientX - box.left) / box.width, 0), 1) : 0;
}

export function targetName(event: Event): string | undefined {
  return (event.target as HTMLElement).dataset.name;
}
