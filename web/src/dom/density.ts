/**
 * Draws the nodes as large as there is room for, so that all of them and their pods are in view. The style sheets give
 * each density its look. They only get denser as a scenario plays, since cards that shrank and grew would be hard to
 * follow; a new size or another set of nodes starts again from the largest.
 */

const DENSITIES = ["", "tight", "tight rows", "tight rows dots"];

/** Only the padding under the last card may be cut off. */
const SLACK = 4;

export function fitNodes(): void {
  let [level, circumstances, isDue] = [0, "", false];
  const fit = () => {
    isDue = false;
    const nodes = document.querySelector<HTMLElement>(".nodes");
    const groups = nodes?.querySelector(".groups");
    // A card that the user has opened is meant to take room.
    if (!nodes || !groups || groups.querySelector(".card.open")) return;
    const names = [...groups.querySelectorAll(".card")].map((card) => card.ariaLabel);
    const frame = matchMedia("(width < 860px)").matches ? getComputedStyle(nodes).maxHeight : nodes.offsetHeight;
    const now = [nodes.offsetWidth, frame, groups.querySelectorAll(".group").length, ...names].join();
    if (now !== circumstances) [level, circumstances] = [0, now];
    const show = () => {
      if (nodes.dataset.density !== DENSITIES[level]) nodes.dataset.density = DENSITIES[level];
    };
    for (
      show();
      names.length > 0 && level + 1 < DENSITIES.length && groups.scrollHeight > groups.clientHeight + SLACK;
      show()
    ) {
      level += 1;
    }
  };
  const schedule = () => {
    if (!isDue) requestAnimationFrame(fit);
    isDue = true;
  };
  new MutationObserver(schedule).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  addEventListener("resize", schedule);
  // The splitters set their sizes there.
  new MutationObserver(schedule).observe(document.documentElement, { attributeFilter: ["style"] });
}
