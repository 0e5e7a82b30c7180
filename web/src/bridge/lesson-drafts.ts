/** The lesson editor's text, and the one that it last replaced. */

import { readRecord, writeRecord } from "./storage";

const KEY = "schedlab.lesson-draft";

export function readLessonDrafts(): string[] {
  const record = readRecord(KEY);
  return [record?.text, record?.earlier].filter((text) => typeof text === "string");
}

/** Returns false if storage is full or denied. */
export function writeLessonDrafts(text: string, earlier: string | undefined): boolean {
  return writeRecord(KEY, { text, earlier });
}
