/** The slots in which work is saved. `crates/ui/src/work/keeper.rs` decides which is read or written, and when. */

import { keysWith, read, readRecord, remove, write, writeRecord } from "./storage";

const SLOT_PREFIX = "schedlab.work.";
const TAB_SLOT = "schedlab.slot";

/** The version of a record with splices. A release that knows none would take a part of a text for the whole. */
const SPLICED = 2;

let isLeavingGuarded = false;

export function workIds(): string[] {
  return keysWith(SLOT_PREFIX);
}

export function readWork(id: string): unknown {
  return readRecord(id, SPLICED);
}

/** Returns false if storage is full or denied. */
export function writeWork(id: string, stored: { splices: unknown[] }): boolean {
  return writeRecord(id, stored, stored.splices.length > 0 ? SPLICED : undefined);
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

/** Calls `save` at each last chance. The browser asks before it leaves only if something is unsaved even then. */
export function onLeaving(save: () => void): void {
  addEventListener("pagehide", () => save());
  document.addEventListener("visibilitychange", () => save());
  addEventListener("beforeunload", (event) => {
    save();
    if (isLeavingGuarded) event.preventDefault();
  });
}

export function guardLeaving(isGuarded: boolean): void {
  isLeavingGuarded = isGuarded;
}

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
