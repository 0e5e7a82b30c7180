/**
 * One record for each lesson, which says whether any attempt has completed it. The first release kept the learner's
 * answers and goals there too, and the page still reads those for work that has none of its own.
 */

import { keysWith, readRecord, writeRecord } from "./storage";

const PREFIX = "schedlab.lesson.";

export function completedLessons(): string[] {
  const completed = keysWith(PREFIX).filter((key) => readRecord(key)?.completed === true);
  return completed.map((key) => key.slice(PREFIX.length));
}

export function markCompleted(lesson: string): void {
  const blank = { goalsMet: 0, answers: {}, skippedTo: 0 };
  writeRecord(PREFIX + lesson, { ...blank, ...readRecord(PREFIX + lesson), completed: true });
}

export function firstProgress(lesson: string): object | undefined {
  const record = readRecord(PREFIX + lesson);
  const answers = Object.entries(record?.answers ?? {}).map(([block, choice]) => [Number(block), choice]);
  return record && { ...record, answers };
}
