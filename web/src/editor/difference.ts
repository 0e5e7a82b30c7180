/** Replaces the text between two offsets. */
interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** The one edit that turns `before` into `after` and keeps their common start and end, if they differ. */
export function difference(before: string, after: string): Edit | undefined {
  if (before === after) return undefined;
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start += 1;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
