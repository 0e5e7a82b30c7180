/** What `loader.ts` fetches on demand: opening a lesson, the menu and the panel. */

import "./lesson.css";
import type { LessonHost } from "#bindings/ui.js";
import { lessonSlot } from "../bridge/autosave";
import { element, written } from "./elements";
import { fetchLesson, type Listing, lessonAddress, sections } from "./library";
import { begin, Panel } from "./panel";
import { loadProgress } from "./progress";

/** Goes back to the work that was done on a lesson, or else begins it. */
export async function open(id: string, host: LessonHost): Promise<void> {
  const opened = await fetchLesson(id);
  const slot = lessonSlot(id);
  if (slot) host.resume(slot);
  else begin(opened, host);
}

export async function showPanel(parent: HTMLElement, id: string, host: LessonHost): Promise<Panel> {
  return new Panel(parent, await fetchLesson(id), host);
}

export async function showMenu(parent: HTMLElement, current: string | undefined): Promise<void> {
  const lists = (await sections()).map(({ title, language, listings }) =>
    element("section", written(language), [
      element("h3", {}, [title]),
      element(
        "ul",
        {},
        listings.map((listing) => menuItem(listing, listing.id === current)),
      ),
    ]),
  );
  const lead = "Each takes about five minutes. Your own scenario stays under More, Earlier work.";
  parent.replaceChildren(element("p", { className: "muted" }, [lead]), element("div", {}, lists));
  (parent.querySelector<HTMLElement>("[aria-current]") ?? parent.querySelector("a:not(.done)"))?.focus();
}

function menuItem({ id, title, language }: Listing, isCurrent: boolean): HTMLElement {
  const { completed, goalsMet, answers } = loadProgress(id);
  const isStarted = goalsMet > 0 || Object.keys(answers).length > 0;
  const link = element("a", { href: lessonAddress(id), ariaCurrent: isCurrent ? "page" : null, ...written(language) }, [
    title,
  ]);
  link.classList.toggle("done", completed);
  if (completed || isStarted) {
    link.append(
      element("span", { className: completed ? "badge good" : "badge", lang: "en" }, [completed ? "Done" : "Started"]),
    );
  }
  link.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) => {
    if (ctrlKey || metaKey || shiftKey) return;
    link.closest("dialog")?.close();
    // After a download that failed, the address is this lesson's already, and following the link would do nothing.
    if (location.hash === link.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  });
  return element("li", {}, [link]);
}
