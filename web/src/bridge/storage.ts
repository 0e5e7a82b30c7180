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

export function keysWith(prefix: string): string[] {
  return (attempt("localStorage", Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

/** Whether any value in local storage has this text in it. If that cannot be found out, it may. */
export function mayBeMentioned(text: string): boolean {
  return attempt("localStorage", (storage) => Object.values(storage).some((value) => value.includes(text))) ?? true;
}

/** Gives nothing for a record that is damaged, or whose version is newer than `newest`. */
export function readRecord(key: string, newest = 1): Record<string, unknown> | undefined {
  const record = attempt("localStorage", (storage) => JSON.parse(storage.getItem(key) ?? "null"));
  return record?.version >= 1 && record.version <= newest ? record : undefined;
}

/** Every later release must still read what is stored, so each record carries a version. */
export function writeRecord(key: string, record: object, version = 1): boolean {
  return write("localStorage", key, JSON.stringify({ version, ...record }));
}
