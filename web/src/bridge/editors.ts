/** Fetches CodeMirror when an editor is first shown, so that an embed without one goes without it. */

type Editors = typeof import("../editor");

let loaded: Editors | undefined;

/** Says whether the download worked. */
export async function loadEditors(): Promise<boolean> {
  loaded = await import("../editor").catch(() => undefined);
  return loaded !== undefined;
}

export function editors(): Editors | undefined {
  return loaded;
}
