/** Replaces the text between two offsets. */
interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** A script may have megabytes, and comparing this many characters at once is far quicker than one by one. */
const BLOCK = 4096;

/** The one edit that turns `before` into `after` and keeps their common start and end, if they differ. */
export function difference(before: string, after: string): Edit | undefined {
  if (before === after) return undefined;
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start + BLOCK <= shorter && before.slice(start, start + BLOCK) === after.slice(start, start + BLOCK)) {
    start += BLOCK;
  }
  while (start < shorter && before[start] === after[start]) start += 1;
  let end = 0;
  const lastBlock = (text: string) => text.slice(text.length - end - BLOCK, text.length - end);
  while (start + end + BLOCK <= shorter && lastBlock(before) === lastBlock(after)) end += BLOCK;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
