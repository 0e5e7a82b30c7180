/** The page's address, and the clipboard. */

/** The part of the address after `#`. */
export function fragment(): string {
  return location.hash.slice(1);
}

export function clearFragment(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

export function onFragmentChange(listener: () => void): void {
  addEventListener("hashchange", () => listener());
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
