/** A double click does what one click does. The second would land on whatever the first has put under the pointer. */

export function ignoreDoubleClicks(): void {
  const ignore = (event: MouseEvent) => {
    const control = event.target instanceof Element && event.target.closest("button, a, summary");
    if (event.detail < 2 || !control || control.closest(".repeats")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
