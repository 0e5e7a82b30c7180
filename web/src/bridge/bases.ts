/** The large texts of saved work, in IndexedDB. `crates/ui/src/work/bases.rs` decides which is kept, and when. */

import { createStore, del, get, keys, promisifyRequest } from "idb-keyval";
import { mayBeMentioned } from "./storage";

/** A base that no record names is removed after this long. Until then, another tab may be about to name it. */
const GRACE_MILLISECONDS = 24 * 60 * 60 * 1000;

/** The database is opened on its first use. */
const store = createStore("schedlab", "bases");

/** A browser that denies access may throw at once, or later. */
async function attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** It begins with the time, which tells how old a base is. */
export function newMark(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** Gives true once the text is safely written. */
export function storeBase(id: string, text: string): Promise<true | undefined> {
  return attempt(() =>
    store("readwrite", (bases) => {
      bases.put(text, id);
      // Told to commit now, the browser can finish the write even if the page goes.
      bases.transaction.commit();
      return promisifyRequest(bases.transaction).then(() => true as const);
    }),
  );
}

export function fetchBase(id: string): Promise<unknown> {
  return attempt(() => get(id, store));
}

export function removeBase(id: string): void {
  void attempt(() => del(id, store));
}

/** Even a record that this release cannot read keeps its bases. */
export function isBaseNamed(id: string): boolean {
  return mayBeMentioned(id);
}

/** Removes what a tab left behind when it was closed in the middle of a save. */
export async function sweepBases(): Promise<void> {
  for (const id of (await attempt(() => keys<string>(store))) ?? []) {
    if (Number.parseInt(id, 10) < Date.now() - GRACE_MILLISECONDS && !isBaseNamed(id)) removeBase(id);
  }
}
