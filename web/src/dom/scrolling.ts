/** Brings what is about to be drawn into sight. An embed must not scroll its host, so only its lesson moves. */

import { isEmbedded } from "../embed/frame";
import { focusOn } from "./focus";

/** The Rust page redraws in a microtask, but puts the rest off to a timer when that takes long. */
function afterDrawing(selector: string, use: (element: HTMLElement) => void, isAllowed = !isEmbedded): void {
  const find = () => {
    const element = document.querySelector<HTMLElement>(selector);
    if (element) use(element);
  };
  if (isAllowed) setTimeout(() => requestAnimationFrame(find));
}

export function reveal(selector: string): void {
  afterDrawing(selector, (element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

/** The same for a pod, unless the user has scrolled away from the nodes. */
export function follow(selector: string): void {
  afterDrawing(selector, (pod) => {
    const { top = 0, bottom = 0 } = pod.closest(".nodes")?.getBoundingClientRect() ?? {};
    if (Math.min(bottom, innerHeight) - Math.max(top, 0) > innerHeight / 3) pod.scrollIntoView({ block: "nearest" });
  });
}

export function focus(selector: string): void {
  afterDrawing(selector, (element) => {
    focusOn(element);
    element.scrollIntoView({ block: "nearest" });
  });
}

/** Scrolls the lesson as far towards its end as it can go with the news in the block at `index` still in sight. */
export function showStep(index: number, takesFocus: boolean): void {
  const show = (block: HTMLElement) => {
    const lesson = block.closest(".lesson");
    if (!lesson) return;
    const news =
      block.querySelector('.lesson-explanation:not(:empty), [data-state="met"] > .lesson-state, .done') ?? block;
    const { top, height } = lesson.getBoundingClientRect();
    // Of a question that has been answered, the verdict counts too, if there is room for it.
    const [start, rest] = [block.getBoundingClientRect().top, news.getBoundingClientRect().top];
    const bar = lesson.firstElementChild?.clientHeight ?? 0;
    lesson.scrollBy(0, (rest - start < height / 2 - bar ? start : rest) - top - bar - 8);
    if (takesFocus) focusOn(block);
  };
  afterDrawing(`.lesson-text > :nth-child(${index + 1})`, show, true);
}
