/**
 * Autosave. Each piece of work has a slot in local storage, and each tab remembers its slot in session storage. A new
 * tab carries on in the latest slot. When two tabs share one, the tab that was written over moves to a new slot.
 */

import { deserialize, type SavedWork, serialize, type Work } from "./saved-work";
import { keys, read, remove, write } from "./storage";

const SLOT_PREFIX = "schedlab.work.";
const TAB_SLOT = "schedlab.slot";

/** This tab's slot, and the text that this tab last saw in it. */
let held: { slot: string; text: string } | undefined;

/** This tab's work from before a reload, else the latest work of any tab. */
export function loadWork(): Work | undefined {
  const ownWork = openWork(read("sessionStorage", TAB_SLOT) ?? "");
  return ownWork ?? openWork(newestFirst()[0]?.slot ?? "");
}

/** Makes a slot this tab's own, and returns its work. */
export function openWork(slot: string): Work | undefined {
  const text = read("localStorage", slot);
  const work = deserialize(text)?.work;
  if (text && work) hold(slot, text);
  return work;
}

/** Returns false if storage is full or denied. Leaving the page then asks first, until a save succeeds. */
export function saveWork(work: Work): boolean {
  return store(serialize({ saved: Date.now(), work }));
}

/** Leaves the current slot as it is: the next save takes a new one. */
export function startNewWork(): void {
  held = undefined;
}

/** The work that is not open in this tab, newest first. */
export function listWork(): { id: string; title: string; saved: string }[] {
  return newestFirst()
    .filter(({ slot }) => slot !== held?.slot)
    .map(({ slot, saved, work }) => ({
      id: slot,
      title: work.title,
      saved: new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    }));
}

/** The slot of the latest work that was done for a lesson. */
export function lessonSlot(lesson: string): string | undefined {
  return newestFirst().find(({ work }) => work.lesson === lesson)?.slot;
}

export function forgetWork(slot: string): void {
  remove("localStorage", slot);
}

function newestFirst(): (SavedWork & { slot: string })[] {
  return keys("localStorage")
    .filter((key) => key.startsWith(SLOT_PREFIX))
    .flatMap((slot) => {
      const saved = deserialize(read("localStorage", slot));
      return saved ? [{ slot, ...saved }] : [];
    })
    .sort((first, second) => second.saved - first.saved);
}

function isUntouched(): boolean {
  return held !== undefined && read("localStorage", held.slot) === held.text;
}

function store(text: string): boolean {
  const slot = held && isUntouched() ? held.slot : SLOT_PREFIX + Math.random().toString(36).slice(2);
  const stored = write("localStorage", slot, text);
  if (stored) {
    hold(slot, text);
    removeEventListener("beforeunload", askBeforeLeaving);
  } else {
    addEventListener("beforeunload", askBeforeLeaving);
  }
  return stored;
}

function hold(slot: string, text: string): void {
  held = { slot, text };
  write("sessionStorage", TAB_SLOT, slot);
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

// Moving at once keeps this tab's work even if it is never edited again.
addEventListener("storage", ({ key, newValue }) => {
  if (held && key === held.slot && newValue !== null && !isUntouched()) store(held.text);
});
