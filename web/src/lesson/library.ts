/** Fetches the index and the lessons from the site's own `lessons/` folder, and has the lesson reader parse them. */

import startReader, { readIndex, readLesson } from "#bindings/lesson.js";
import readerAddress from "#bindings/lesson_bg.wasm?url";
import { siteAddress } from "../bridge/links";
import { compile } from "../wasm";
import type { Index, Lesson } from "./format";

const FOLDER = new URL("lessons/", siteAddress());

/** A lesson as the index lists it. */
export interface Listing {
  id: string;
  file: string;
  title: string;
  language: string;
}

export interface Section {
  title: string;
  language: string;
  listings: Listing[];
}

/** A lesson with its place among the others. */
export interface Opened {
  listing: Listing;
  lesson: Lesson;
  next: Listing | undefined;
}

/** Keeps what `fetcher` gives for each key. A failure is not kept, so that the user can try again. */
function remembered<Value>(fetcher: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const values = new Map<string, Value>();
  return async (key) => {
    const value = values.get(key) ?? (await fetcher(key));
    values.set(key, value);
    return value;
  };
}

const reader = remembered(async (address) => startReader({ module_or_path: await compile(address) }));

const download = remembered(async (file) => {
  // The mode refuses a redirect to another origin, and "no-cache" shows a trainer's edit at the next reload.
  const response = await fetch(fileAddress(file), { mode: "same-origin", cache: "no-cache" }).catch(() => {
    throw new Error(`lessons/${file} could not be downloaded. Check the connection.`);
  });
  if (!response.ok)
    throw new Error(`The server answered ${response.status} for lessons/${file}. Check that it is there.`);
  return response.arrayBuffer();
});

async function read<Parsed>(file: string, parse: (text: string) => string): Promise<Parsed> {
  const [bytes] = await Promise.all([download(file), reader(readerAddress)]);
  try {
    return JSON.parse(parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch (error) {
    const cause = error instanceof TypeError ? "it is not UTF-8. Save it as UTF-8" : (error as Error).message;
    throw new Error(`lessons/${file} cannot be read: ${cause}.`);
  }
}

export async function sections(): Promise<Section[]> {
  const index = await read<Index>("index.json", readIndex);
  return index.sections.map((section) => {
    const language = section.language ?? "en";
    const listings = section.lessons.map((entry) => ({
      ...entry,
      id: lessonId(entry.file),
      language: entry.language ?? language,
    }));
    return { title: section.title, language, listings };
  });
}

export async function fetchLesson(id: string): Promise<Opened> {
  const listings = (await sections()).flatMap((section) => section.listings);
  const position = listings.findIndex((listing) => listing.id === id);
  const listing = listings[position];
  if (!listing) throw new Error(`This site has no lesson called "${id}". Choose one under Lessons.`);
  return { listing, lesson: await read<Lesson>(listing.file, readLesson), next: listings[position + 1] };
}

export function fileAddress(file: string): string {
  return new URL(file, FOLDER).href;
}

/** It is escaped as the browser escapes a fragment, so the two can be compared. */
export function lessonId(file: string): string {
  return encodeURI(file.replace(/\.md$/, ""));
}

export function lessonAddress(id: string): string {
  return `#lesson=${id}`;
}
