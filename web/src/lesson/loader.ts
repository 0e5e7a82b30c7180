/** The only part of the lessons that is in the first load. It fetches the rest when a lesson or the menu is opened. */

import type { LessonHost } from "#bindings/ui.js";
import type { GoalStatus } from "./format";
import type { Panel } from "./panel";

type Lessons = typeof import("./lessons");

let panel: Promise<Panel | undefined> | undefined;

/** Does something with the lessons' code. A failure is told in `parent`, or else in a notice. */
async function load<Result>(
  host: LessonHost,
  parent: HTMLElement | undefined,
  use: (lessons: Lessons) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const lessons = await import("./lessons").catch(() => {
      throw new Error("The lessons could not be downloaded. Check the connection, and reload the page.");
    });
    return await use(lessons);
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    if (parent)
      parent.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: problem }));
    else host.fail(problem);
    return undefined;
  }
}

export function openLesson(id: string, host: LessonHost): void {
  void load(host, undefined, (lessons) => lessons.open(id, host));
}

export function showMenu(parent: HTMLElement, current: string | undefined, host: LessonHost): void {
  void load(host, parent, (lessons) => lessons.showMenu(parent, current));
}

export function showLesson(parent: HTMLElement, id: string, host: LessonHost): void {
  parent.replaceChildren();
  // Each lesson waits for the one before, so that a slow download cannot draw over a later choice.
  panel = Promise.resolve(panel)
    .then(() => load(host, undefined, (lessons) => lessons.showPanel(parent, id, host)))
    .then((shown) => shown ?? void host.leave());
}

/** `output` is what the latest Run button's commands printed, once they have run. */
export function updateLesson(status: GoalStatus | undefined, output: string | undefined): void {
  void panel?.then((shown) => shown?.update(status, output));
}

export function showFragment(fragment: string): void {
  history.replaceState(null, "", `#${fragment}`);
}
