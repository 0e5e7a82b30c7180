/** A goal, with its tick, what still stands in the way, and its hints. */

import type { LessonHost } from "#bindings/ui.js";
import { button, element, written } from "./elements";
import type { Goal, GoalStatus } from "./format";
import { fold, type Prose } from "./prose";

/** A goal that comes after the present one is "later". */
type State = GoalStatus["state"] | "later";

const STATE_WORDS: Record<State, string> = {
  met: "Met",
  coming: "On its way",
  unmet: "Not yet",
  rewound: "You are looking at the past",
  later: "After the goal above",
};

export class GoalView {
  readonly element: HTMLElement;
  private readonly words = element("strong", { role: "status" });
  private readonly found = element("p", { className: "muted", ...written("en") });
  private readonly play: HTMLElement;
  private readonly forward: HTMLElement;

  constructor(
    readonly goal: Goal,
    number: number,
    prose: Prose,
    host: LessonHost,
  ) {
    this.play = button("link", "Let time pass", () => host.play());
    this.forward = button("link", "Go to the present", () => host.forward());
    const test = Object.assign(fold("How it is checked", [prose.commands(goal.test)]), { lang: "en" });
    this.element = element("div", { className: "lesson-goal", role: "group", ariaLabel: `Goal ${number + 1}` }, [
      element("p", {}, prose.draw(goal.statement)),
      element("p", { className: "lesson-state row", ...written("en") }, [this.words, this.play, this.forward]),
      this.found,
      ...prose.draw(goal.help),
      test,
    ]);
  }

  show(state: State, found = ""): void {
    this.found.textContent = found;
    this.found.hidden = found === "";
    // A screen reader repeats the words whenever they are set.
    if (this.element.dataset.state === state) return;
    this.element.dataset.state = state;
    this.words.textContent = STATE_WORDS[state];
    this.play.hidden = state !== "coming";
    this.forward.hidden = state !== "rewound";
  }
}
