/** The stored form of the user's work. Every later release must still read it, so it carries a version. */

export interface Work {
  title: string;
  script: string;
  /** A 64-bit number, which JavaScript's own numbers would round. */
  seed: string;
  /** The cursor: simulated milliseconds, and the step within that instant. */
  at: number;
  step: number;
  /** Edits to files that have not been applied. */
  drafts: { name: string; text: string }[];
  /** An edit to the script that has not been applied. */
  scriptDraft?: string | null;
  /** The id of the lesson that it was done for. */
  lesson?: string | null;
}

export interface SavedWork {
  /** When it was saved, in milliseconds since 1970. */
  saved: number;
  work: Work;
}

const VERSION = 1;

export function serialize(saved: SavedWork): string {
  return JSON.stringify({ version: VERSION, ...saved });
}

/** Gives nothing for text that is damaged, or that a later release wrote. */
export function deserialize(text: string | undefined): SavedWork | undefined {
  try {
    const { version, saved, work } = JSON.parse(text ?? "");
    return version === VERSION && Number.isFinite(saved) && isWork(work) ? { saved, work } : undefined;
  } catch {
    return undefined;
  }
}

function isWork(work: Work): boolean {
  const drafts = work.drafts.flatMap((draft) => [draft.name, draft.text]);
  const texts = [work.title, work.script, work.seed, work.scriptDraft ?? "", work.lesson ?? "", ...drafts];
  return texts.every((text) => typeof text === "string") && [work.at, work.step].every(Number.isInteger);
}
