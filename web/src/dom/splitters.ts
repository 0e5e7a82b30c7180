/** The dividers, which are dragged or moved with the arrow keys. Each sets a percentage for the style sheet. */

const SMALLEST = 15;
const LARGEST = 75;
const KEY_STEPS: Record<string, number> = { ArrowLeft: 5, ArrowUp: 5, ArrowRight: -5, ArrowDown: -5 };

export function listenToSplitters(): void {
  document.addEventListener("pointerdown", (event) => {
    const splitter = splitterOf(event);
    if (!splitter) return;
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  });
  document.addEventListener("pointermove", (event) => {
    const splitter = splitterOf(event);
    const area = splitter?.hasPointerCapture(event.pointerId) && splitter.closest(".columns")?.getBoundingClientRect();
    if (splitter && area) resize(splitter, shareAt(splitter, area, event));
  });
  document.addEventListener("keydown", (event) => {
    const splitter = splitterOf(event);
    const step = KEY_STEPS[event.key];
    const area = splitter?.closest(".columns")?.getBoundingClientRect();
    if (splitter && area && step) resize(splitter, shareAt(splitter, area, splitter.getBoundingClientRect()) + step);
  });
}

/** The percentage of the area that lies after a point. */
function shareAt(splitter: HTMLElement, area: DOMRect, { x, y }: { x: number; y: number }): number {
  return 100 * (splitter.dataset.axis === "columns" ? (area.right - x) / area.width : (area.bottom - y) / area.height);
}

function splitterOf({ target }: Event): HTMLElement | undefined {
  return target instanceof HTMLElement && target.matches(".splitter") ? target : undefined;
}

function resize(splitter: HTMLElement, percent: number): void {
  const clamped = Math.min(Math.max(percent, SMALLEST), LARGEST);
  splitter.ariaValueNow = String(Math.round(clamped));
  document.documentElement.style.setProperty(`--${splitter.dataset.axis}-split`, `${clamped}%`);
}
