/** A translation's messages. This module, with the Fluent library, is fetched only together with one. */

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

export type Values = Record<string, string | number>;

export interface Catalogue {
  /** The language's name for itself. */
  name: string;
  /** Gives nothing for a message that is missing or faulty. */
  format(code: string, values: Values): string | undefined;
}

/** Numbers are written as kubectl writes them, so that the two can be compared. */
const NUMBERS = { useGrouping: false, numberingSystem: "latn" };

/** Gives nothing for a text that names no language, such as the page that some hosts send for any missing file. */
export function readCatalogue(tag: string, text: string): Catalogue | undefined {
  // Isolating marks would be copied along with names and commands.
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(text));
  const format = (code: string, values: Values) => {
    const pattern = bundle.getMessage(code)?.value;
    if (pattern === undefined || pattern === null) return undefined;
    const filled = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" ? new FluentNumber(value, NUMBERS) : value,
    ]);
    const errors: Error[] = [];
    const words = bundle.formatPattern(pattern, Object.fromEntries(filled), errors);
    return errors.length === 0 ? words : undefined;
  };
  const name = format("language-name", {});
  return name === undefined ? undefined : { name, format };
}
