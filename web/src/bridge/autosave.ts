/** The slots in which work is saved. `crates/ui/src/work/keeper.rs` decides which is read or written, and when. */

import { keysWith, read, readRecord, remove, write, writeRecord } from "./storage";

const SLOT_PREFIX = "schedlab.work.";
const TAB_SLOT = "schedlab.slot";

export function workIds(): string[] {
  return keysWith(SLOT_PREFIX);
}

export function readWork(id: string): unknown {
  return readRecord(id);
}

/** Returns false if storage is full or denied. */
export function writeWork(id: string, stored: object): boolean {
  return writeRecord(id, stored);
}

export function removeWork(id: string): void {
  remove("localStorage", id);
}

export function newWorkId(): string {
  return SLOT_PREFIX + Math.random().toString(36).slice(2);
}

export function tabWorkId(): string | undefined {
  return read("sessionStorage", TAB_SLOT);
}

export function setTabWorkId(id: string): void {
  write("sessionStorage", TAB_SLOT, id);
}

/** Calls `listener` when another tab has saved something, and when this one wakes from the Back button's cache. */
export function onWorkChanged(listener: () => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(SLOT_PREFIX) && listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

export function guardLeaving(isGuarded: boolean): void {
  if (isGuarded) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
