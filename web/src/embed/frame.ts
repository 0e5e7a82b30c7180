/** The page's side of being embedded: it takes its theme from the host, and tells the host its height. */

import { type HeightMessage, isTheme } from "./messages";

const parameters = new URLSearchParams(location.search);

/** Whether this is the iframe view. */
export const isEmbedded = parameters.has("embed");

const root = document.documentElement;

/** Marks the page as embedded, and keeps its theme in step with the host's. */
export function followHost(): void {
  const setTheme = (theme: unknown) => {
    if (isTheme(theme)) root.dataset.theme = theme;
  };
  root.dataset.embed = "";
  setTheme(parameters.get("theme"));
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.schedlab === "theme") setTheme(data.theme);
  });
}

/** Tells the host the page's height, now and whenever it changes. */
export function reportHeight(): void {
  const report = () => {
    const message: HeightMessage = { schedlab: "height", height: Math.ceil(root.getBoundingClientRect().height) };
    // Any site may embed the page, and its height is no secret.
    parent.postMessage(message, "*");
  };
  new ResizeObserver(report).observe(root);
  // Browsers pause observers in a frame that cannot be seen, and the element shows this one only once it has spoken.
  report();
}
