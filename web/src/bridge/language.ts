/** The page's language: which it is, and its catalogue. English is built in, and stands in for any missing message. */

import type { Catalogue, Values } from "../catalogue";
import { queryParameter, siteAddress } from "./links";
import { read, readRecord, write, writeRecord } from "./storage";

interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
}

const ENGLISH: Language = { tag: "en", name: "English" };

const SHIPPED: Language[] = [
  { tag: "ja", name: "日本語" },
  { tag: "my", name: "မြန်မာ" },
  { tag: "pt-BR", name: "Português (Brasil)" },
  { tag: "vi", name: "Tiếng Việt" },
];

const CHOICE_KEY = "schedlab.language";
/** A site cannot list its folder, so the menu remembers the host's own language once the page has shown it. */
const HOSTED_KEY = "schedlab.hosted-language";

let current: { tag: string; catalogue?: Catalogue } = ENGLISH;
let latestChoice: string | undefined;

const isShipped = (tag: string) => SHIPPED.some((language) => language.tag === tag);

/** The catalogues that would suit a reader of this tag, the best first. None if it is no language tag. */
function tagsFor(wish: string): string[] {
  try {
    const { baseName, language } = new Intl.Locale(wish.trim().replaceAll("_", "-"));
    if (language === ENGLISH.tag) return [language];
    const related = SHIPPED.filter(({ tag }) => tag.startsWith(`${language}-`));
    return [baseName, language, ...related.map(({ tag }) => tag)];
  } catch {
    return [];
  }
}

async function download(tag: string): Promise<Catalogue | undefined> {
  const response = await fetch(new URL(`messages/${tag}.ftl`, siteAddress()), {
    mode: "same-origin",
    cache: "no-cache",
  });
  if (!response.ok) return undefined;
  const [{ readCatalogue }, text] = await Promise.all([import("../catalogue"), response.text()]);
  return readCatalogue(tag, text);
}

/** Gives nothing if the site has no such catalogue, or it cannot be fetched. */
async function load(tag: string): Promise<typeof current | undefined> {
  if (tag === ENGLISH.tag) return ENGLISH;
  const catalogue = await download(tag).catch(() => undefined);
  return catalogue && { tag, catalogue };
}

function show(language: typeof current): void {
  current = language;
  const { tag, catalogue } = language;
  document.documentElement.lang = tag;
  if (catalogue && !isShipped(tag)) writeRecord(HOSTED_KEY, { tag, name: catalogue.name });
}

/** Takes the first language that the site has: the address's, the one last chosen, or one of the browser's. */
export async function restoreLanguage(): Promise<void> {
  const wishes = [queryParameter("lang"), read("localStorage", CHOICE_KEY), ...navigator.languages];
  for (const tag of new Set(wishes.flatMap((wish) => tagsFor(wish ?? "")))) {
    const language = await load(tag);
    if (language) return show(language);
  }
}

/** Returns false if the catalogue cannot be fetched. Of two choices the later wins, whichever arrives first. */
export async function chooseLanguage(tag: string): Promise<boolean> {
  latestChoice = tag;
  const language = await load(tag);
  if (latestChoice !== tag) return true;
  if (!language) return false;
  show(language);
  write("localStorage", CHOICE_KEY, tag);
  // Otherwise a reload would go back to the address's language.
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  }
  return true;
}

/** The language that is showing, and those of the menu. */
export function languages(): { tag: string; isShipped: boolean; menu: Language[] } {
  const { tag, catalogue } = current;
  const hosted = catalogue && !isShipped(tag) ? { tag, name: catalogue.name } : readRecord(HOSTED_KEY);
  const own = hosted ? [{ tag: String(hosted.tag), name: String(hosted.name) }] : [];
  return { tag, isShipped: isShipped(tag), menu: [ENGLISH, ...SHIPPED, ...own] };
}

export function translate(code: string, values: Values): string | undefined {
  return current.catalogue?.format(code, values);
}
