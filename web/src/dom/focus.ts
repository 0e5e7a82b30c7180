/** Keeps the focus near a control that has gone, so that the keyboard does not start again at the top of the page. */

const PLACES = ".card, .lesson-goal, li, section, aside, dialog, header, main";

/** Gives the focus to any element, even one that the Tab key passes over. */
export function focusOn(element: HTMLElement): void {
  if (!element.matches("a, button, [tabindex]")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

export function rescueFocus(): void {
  /** The element that had the focus last, then the places around it from the nearest outwards. */
  let trail: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((element) => element instanceof HTMLElement);
    trail = path.filter((element, index) => index === 0 || element.matches(PLACES));
  });
  const rescue = () => {
    const [control, ...places] = trail;
    const isGone = control && (!control.isConnected || control.matches(":disabled"));
    const isLost = document.activeElement === document.body || document.activeElement === control;
    if (!isGone || !isLost || !document.hasFocus()) return;
    // A dialog that closes gives the focus back by itself.
    if (places.some((place) => place.matches("dialog") && !place.isConnected)) return;
    const place = places.find((place) => place.isConnected && !place.matches(".leaving"));
    if (place) focusOn(place);
  };
  new MutationObserver(rescue).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
