/**
 * Finds the theme of the page that hosts an element. Every documentation generator marks dark mode in its own way,
 * but all of them make the text light.
 */

import type { Theme } from "./messages";

/** The theme that suits the text colour which `element` inherits. */
export function themeAround(element: Element): Theme {
  // A canvas turns any CSS colour, such as oklch(), into red, green and blue.
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas) return "light";
  canvas.fillStyle = getComputedStyle(element).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? "dark" : "light";
}
