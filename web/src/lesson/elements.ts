/** Makes elements. A string only ever becomes a text node, so nothing in a lesson is read as HTML. */

export type Child = Node | string;

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  children: Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) made.append(child);
  return made;
}

export function button(className: string, label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", className, onclick, ...written("en") }, [label]);
}

/** The attributes for text in a language. */
export function written(lang: string): { lang: string; dir: string } {
  try {
    const { script = "" } = new Intl.Locale(lang).maximize();
    return { lang, dir: RIGHT_TO_LEFT_SCRIPTS.includes(script) ? "rtl" : "ltr" };
  } catch {
    return { lang: "", dir: "auto" };
  }
}
