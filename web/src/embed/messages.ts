/**
 * What an embedded page and the `<sched-lab>` element around it tell each other. A host may keep an old copy of the
 * element in its cache, so these shapes never change.
 */

export type Theme = "light" | "dark";

/** From the frame: how tall its content is, in CSS pixels. With "failure", that content is an error and no scenario. */
export interface HeightMessage {
  schedlab: "height" | "failure";
  height: number;
}

/** From the element: the host's theme. */
export interface ThemeMessage {
  schedlab: "theme";
  theme: Theme;
}

export function isTheme(value: unknown): value is Theme {
  return value === "light" || value === "dark";
}

export function isHeightMessage(data: HeightMessage | undefined): data is HeightMessage {
  return data?.schedlab === "height" || data?.schedlab === "failure";
}
