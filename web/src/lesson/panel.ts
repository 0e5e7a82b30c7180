/** The open lesson. It shows its text as far as the next question or goal, so that what follows gives nothing away. */

import type { LessonHost } from "#bindings/ui.js";
import { button, element, written } from "./elements";
import type { GoalStatus, Lesson } from "./format";
import { GoalView } from "./goal";
import { lessonAddress, type Opened } from "./library";
import { freshProgress, loadProgress, saveProgress } from "./progress";
import { Prose } from "./prose";
import { drawQuestion } from "./question";

/** One of the lesson's blocks. What follows it stays hidden until it is passed. */
interface Part {
  element: HTMLElement;
  isPassed(): boolean;
}

/** Starts new work on a lesson's set-up. Earlier work, on this lesson too, stays in its own save. */
export function begin({ listing, lesson }: Opened, host: LessonHost): void {
  saveProgress(listing.id, freshProgress(loadProgress(listing.id).completed));
  host.begin(listing.id, lesson.title, lesson.setup.text);
}

export class Panel {
  private progress = freshProgress(false);
  private parts: Part[] = [];
  private goals: GoalView[] = [];
  private readonly skip = button("link lesson-skip", "Skip ahead", () => this.skipAhead());
  private readonly ending = element("div", { className: "lesson-ending", ...written("en") });
  /** Where the output of the latest Run button goes, until it has come. */
  private awaitedOutput: HTMLElement | undefined;

  constructor(
    private readonly parent: HTMLElement,
    private readonly opened: Opened,
    private readonly host: LessonHost,
  ) {
    this.draw();
  }

  update(status: GoalStatus | undefined, output: string | undefined): void {
    if (this.awaitedOutput && output !== undefined) {
      Object.assign(this.awaitedOutput, { textContent: output, hidden: output === "" });
      this.awaitedOutput = undefined;
    }
    const goal = this.goals[this.progress.goalsMet];
    if (!goal || status?.number !== this.progress.goalsMet) return;
    const hadFocus = goal.element.contains(document.activeElement);
    goal.show(status.state, status.found);
    if (status.state !== "met") return;
    this.progress.goalsMet += 1;
    this.advance();
    this.showWhatFollows(goal.element, hadFocus);
  }

  /** Brings the part after this one into sight. It takes the focus if the button that had it has gone. */
  private showWhatFollows(part: HTMLElement, takesFocus: boolean): void {
    const later = this.parts.slice(this.parts.findIndex(({ element }) => element === part) + 1);
    const next = later.find(({ element }) => element.textContent !== "")?.element ?? this.ending;
    next.scrollIntoView({ block: "center" });
    if (takesFocus) Object.assign(next, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  private draw(): void {
    const { listing, lesson } = this.opened;
    const prose = new Prose(listing.file, (commands, output) => {
      this.awaitedOutput = output;
      this.host.run(commands);
    });
    this.progress = loadProgress(listing.id);
    this.goals = [];
    this.parts = lesson.blocks.map((block, number) => this.drawPart(block, number, prose));
    const title = element("h2", { tabIndex: -1, ...written(listing.language) }, [lesson.title]);
    const leave = Object.assign(
      button("quiet icon close", "", () => this.host.leave()),
      {
        ariaLabel: "Close the lesson",
        title: "Close the lesson, and keep its cluster",
      },
    );
    this.parent.replaceChildren(
      element("div", { className: "lesson-bar" }, [title, button("link", "Start over", () => this.startOver()), leave]),
      element("div", { className: "lesson-text", ...written(listing.language) }, [
        ...this.parts.map((part) => part.element),
        this.skip,
        this.ending,
      ]),
    );
    this.parent.scrollTop = 0;
    title.focus();
    this.advance();
    if (this.progress.goalsMet > 0) this.goals[this.progress.goalsMet - 1]?.element.scrollIntoView();
  }

  private drawPart(block: Lesson["blocks"][number], number: number, prose: Prose): Part {
    if (block.type === "prose") return { element: element("div", {}, prose.draw([block.node])), isPassed: () => true };
    if (block.type === "question") {
      const question = drawQuestion(block, number, prose, this.progress.answers[number], (answer) => {
        this.progress.answers[number] = answer;
        this.advance();
        question.lastElementChild?.scrollIntoView({ block: "nearest" });
      });
      return { element: question, isPassed: () => number in this.progress.answers };
    }
    const position = this.goals.length;
    const goal = new GoalView(block, position, prose, this.host);
    goal.show(position < this.progress.goalsMet ? "met" : "later");
    this.goals.push(goal);
    return { element: goal.element, isPassed: () => position < this.progress.goalsMet };
  }

  /** A goal counts only once it is shown, since it may happen to hold before the lesson has set the scene for it. */
  private watchGoal(): void {
    const { goalsMet } = this.progress;
    const goal = this.goals[goalsMet];
    const heading = goal ? `goal ${goalsMet + 1} of ${this.goals.length}` : "every goal met";
    const script = goal && !goal.element.hidden ? goal.goal.test.text : undefined;
    goal?.show("unmet");
    this.host.watch(goalsMet, script, this.goals.length > 0 ? heading : "");
  }

  /** The first part that holds back what follows it, or -1. */
  private obstacle(): number {
    return this.parts.findIndex((part, index) => index >= this.progress.skippedTo && !part.isPassed());
  }

  /** Shows as much as the learner has earned, and saves their progress. */
  private advance(): void {
    const obstacle = this.obstacle();
    const isAtEnd = obstacle < 0;
    for (const [index, part] of this.parts.entries()) part.element.hidden = !isAtEnd && index > obstacle;
    this.watchGoal();
    const isComplete = isAtEnd && this.progress.goalsMet >= this.goals.length;
    this.progress.completed ||= isComplete;
    saveProgress(this.opened.listing.id, this.progress);
    this.skip.hidden = isAtEnd;
    this.ending.hidden = !isAtEnd;
    const { next } = this.opened;
    this.ending.replaceChildren(
      isComplete ? element("strong", {}, ["Lesson complete."]) : "",
      next
        ? element("a", { className: "button primary", href: lessonAddress(next.id) }, [
            element("span", {}, ["Next: ", element("span", written(next.language), [next.title])]),
          ])
        : "That was the last one. The cluster is yours to play with.",
    );
  }

  private skipAhead(): void {
    const obstacle = this.obstacle();
    const skipped = this.parts[obstacle];
    this.progress.skippedTo = obstacle + 1;
    this.advance();
    if (skipped) this.showWhatFollows(skipped.element, true);
  }

  private startOver(): void {
    begin(this.opened, this.host);
    this.draw();
  }
}
