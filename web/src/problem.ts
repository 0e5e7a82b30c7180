/** Failures that the page puts into words. `crates/ui/src/problem.rs` has a sentence for each kind. */

type Kind =
  | "engine-stopped"
  | "engine-offline"
  | "offline"
  | "lesson-status"
  | "site-status"
  | "not-wasm"
  | "not-utf8"
  | "file-too-large"
  | "dump-too-large"
  | "file-unreadable";

export class Problem extends Error {
  readonly facts: [kind: Kind, subject: string, detail: string];

  /** `english` is for a failure that can come before the page's own module has loaded. */
  constructor(kind: Kind, subject = "", detail = "", english?: string) {
    super(english ?? kind);
    this.facts = [kind, subject, detail];
  }
}
