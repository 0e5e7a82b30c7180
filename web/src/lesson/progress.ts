/** How far the learner has come in each lesson. Every later release must still read it, so it carries a version. */

import { read, write } from "../bridge/storage";

const KEY_PREFIX = "schedlab.lesson.";
const VERSION = 1;

export interface Progress {
  /** Whether any attempt has reached the end. Starting over keeps it. */
  completed: boolean;
  goalsMet: number;
  /** For each question that has been run, by its number, the choice that was made, or null if none was. */
  answers: Record<number, number | null>;
  /** How many of the lesson's blocks are shown whatever their questions and goals say. */
  skippedTo: number;
}

/** The progress of this visit, for a browser that will not store it. */
const unstored = new Map<string, Progress>();

export function freshProgress(completed: boolean): Progress {
  return { completed, goalsMet: 0, answers: {}, skippedTo: 0 };
}

export function loadProgress(id: string): Progress {
  return unstored.get(id) ?? deserialize(read("localStorage", KEY_PREFIX + id)) ?? freshProgress(false);
}

export function saveProgress(id: string, progress: Progress): void {
  if (write("localStorage", KEY_PREFIX + id, JSON.stringify({ version: VERSION, ...progress }))) unstored.delete(id);
  else unstored.set(id, progress);
}

/** Gives nothing for text that is damaged, or that a later release wrote. */
function deserialize(text: string | undefined): Progress | undefined {
  try {
    const { version, completed, goalsMet, answers, skippedTo } = JSON.parse(text ?? "");
    const isSound =
      version === VERSION && [goalsMet, skippedTo].every((count) => Number.isInteger(count) && count >= 0);
    return isSound ? { completed: completed === true, goalsMet, answers: { ...answers }, skippedTo } : undefined;
  } catch {
    return undefined;
  }
}
