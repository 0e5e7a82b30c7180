/** The page's side of being embedded: it takes its theme from the host, and tells the host its height. */

import { type HeightMessage, isHeightMessage, isTheme } from "./messages";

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

let sizes: ResizeObserver | undefined;

/** Tells the host the page's height, as soon as it has been drawn and whenever it changes. */
export function reportToHost(hasFailed: boolean): void {
  const report = () => {
    const height = Math.ceil(root.getBoundingClientRect().height);
    const message: HeightMessage = { schedlab: hasFailed ? "failure" : "height", height };
    // Any site may embed the page, and its height is no secret.
    parent.postMessage(message, "*");
  };
  sizes?.disconnect();
  sizes = new ResizeObserver(report);
  sizes.observe(root);
  // Browsers pause observers in a frame that cannot be seen, and the element shows this one only once it has spoken.
  setTimeout(report);
}

/** The other side, for the Embed dialog. Returns a function that stops it. */
export function watchPreview(onHeight: (height: number) => void): () => void {
  const listener = ({ source, data }: MessageEvent) => {
    const preview = document.querySelector<HTMLIFrameElement>(".embed-preview iframe");
    if (source === preview?.contentWindow && isHeightMessage(data)) onHeight(data.height);
  };
  addEventListener("message", listener);
  return () => removeEventListener("message", listener);
}
