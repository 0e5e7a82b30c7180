/** The user's choice of theme. Without `data-theme` on the root element, the styles follow the system. */

import { isTheme } from "../embed/messages";
import { read, write } from "./storage";

const KEY = "schedlab.theme";
const root = document.documentElement;

export function restoreTheme(): void {
  const theme = read("localStorage", KEY);
  if (isTheme(theme)) root.dataset.theme = theme;
}

export function toggleTheme(): void {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (root.dataset.theme ?? systemTheme) === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  write("localStorage", KEY, theme);
}
