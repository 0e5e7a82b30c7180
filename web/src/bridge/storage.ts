/** Web storage that never throws. A browser may deny all access to it, or refuse a write when it is full. */

type Area = "localStorage" | "sessionStorage";

function attempt<Result>(area: Area, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export function read(area: Area, key: string): string | undefined {
  return attempt(area, (storage) => storage.getItem(key) ?? undefined);
}

/** Returns whether the value was stored. */
export function write(area: Area, key: string, value: string): boolean {
  const stored = attempt(area, (storage) => {
    storage.setItem(key, value);
    return true;
  });
  return stored ?? false;
}

export function remove(area: Area, key: string): void {
  attempt(area, (storage) => storage.removeItem(key));
}

export function keys(area: Area): string[] {
  return attempt(area, Object.keys) ?? [];
}
