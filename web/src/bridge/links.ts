/** The page's address, and the clipboard. */

/** An entry of the tab's history: the part of its address after `#`, and the rest of what names the work there. */
interface Address {
  fragment: string;
}

export function currentAddress(): Address {
  return { ...history.state, fragment: location.hash.slice(1) };
}

export function showAddress({ fragment, ...state }: Address, isNewEntry: boolean): void {
  const url = location.pathname + location.search + (fragment && `#${fragment}`);
  history[isNewEntry ? "pushState" : "replaceState"](state, "", url);
}

/** Back, Forward, and a link that is pasted into the address bar. */
export function onNavigation(listener: () => void): void {
  addEventListener("popstate", () => listener());
}

export function queryParameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** The address of the full playground with this fragment, even from inside an embed. */
export function linkTo(fragment: string): string {
  return `${location.origin}${location.pathname}#${fragment}`;
}

/** The address of the folder that holds the site, with its final slash. */
export function siteAddress(): string {
  return new URL(".", location.href).href;
}

/** Returns false where the browser refuses, as it does on a site that is not served over HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
