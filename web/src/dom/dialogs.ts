/** Opens the page's dialogs, places those that belong to a button, and gives the focus back afterwards. */

import { isEmbedded } from "../embed/frame";

const GAP = 6;
const root = document.documentElement;

/** The button last pressed outside a dialog. Safari does not focus buttons, so the active element will not do. */
let opener: HTMLElement | undefined;

export function trackOpeners(): void {
  const remember = ({ target }: Event) => {
    if (target instanceof Element && !target.closest("dialog")) opener = target.closest("button") ?? undefined;
  };
  document.addEventListener("click", remember, { capture: true });
}

export function showDialog(dialog: HTMLDialogElement, anchored: boolean): void {
  const anchor = opener;
  const anchorBox = anchor?.getBoundingClientRect();
  const region = anchor?.closest("section");
  dialog.showModal();
  dialog.querySelector<HTMLInputElement>("input:not([type])")?.select();

  // A press on the backdrop has the dialog as its target, but lies outside it.
  dialog.addEventListener("mousedown", (event) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isInside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    if (event.target !== dialog || isInside) return;
    event.preventDefault();
    // The second press of a double click on the opener lands here.
    if (event.detail < 2) dialog.close();
  });

  // The observer also fires when an error makes a form taller, and when the page removes the dialog.
  const observer = new ResizeObserver(() => {
    if (dialog.open && dialog.isConnected) {
      // An embed is as tall as its content, and a form counts as that.
      if (isEmbedded)
        requestAnimationFrame(
          () => dialog.open && root.style.setProperty("min-height", `${dialog.scrollHeight + 2 * GAP}px`),
        );
      if (anchored && anchorBox) place(dialog, anchorBox);
      return;
    }
    observer.disconnect();
    if (!document.querySelector("dialog")) root.style.minHeight = "";
    if (document.activeElement !== document.body) return;
    (anchor?.isConnected ? anchor : region?.querySelector("button"))?.focus({ preventScroll: true });
  });
  observer.observe(dialog);
}

/** Under the anchor if there is room, else over it, and always on the screen. */
function place(dialog: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const { clientWidth, clientHeight } = root;
  const left = anchor.left + width + GAP <= clientWidth ? anchor.left : anchor.right - width;
  const fitsOnlyAbove = anchor.bottom + height + 2 * GAP > clientHeight && anchor.top - height - 2 * GAP >= 0;
  const top = fitsOnlyAbove ? anchor.top - height - GAP : anchor.bottom + GAP;
  dialog.style.inset = `${within(top, clientHeight - height)}px auto auto ${within(left, clientWidth - width)}px`;
  dialog.style.margin = "0";
}

function within(position: number, room: number): number {
  return Math.max(GAP, Math.min(position, room - GAP));
}
