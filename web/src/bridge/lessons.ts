/** Fetches the index and the lessons from the site's own `lessons/` folder, and has the lesson reader parse them. */

import startReader, { readIndex, readLesson } from "#bindings/lesson.js";
import readerAddress from "#bindings/lesson_bg.wasm?url";
import { Problem } from "../problem";
import { compile } from "../wasm";
import { siteAddress } from "./links";

const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** Keeps what `fetcher` gives for each key. A failure is not kept, so that the user can try again. */
function remembered<Value>(fetcher: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const values = new Map<string, Promise<Value>>();
  return (key) => {
    const value = values.get(key) ?? fetcher(key);
    values.set(key, value);
    value.catch(() => values.delete(key));
    return value;
  };
}

const reader = remembered(async (address) => startReader({ module_or_path: await compile(address) }));

const download = remembered(async (file) => {
  // The mode refuses a redirect to another origin, and "no-cache" shows a trainer's edit at the next reload.
  const response = await fetch(lessonFileAddress(file), { mode: "same-origin", cache: "no-cache" }).catch(() => {
    throw new Problem("offline", `lessons/${file}`);
  });
  if (!response.ok) throw new Problem("lesson-status", `lessons/${file}`, String(response.status));
  return response.arrayBuffer();
});

async function read(file: string, parse: (text: string) => Uint8Array): Promise<Uint8Array> {
  const [bytes] = await Promise.all([download(file), reader(readerAddress)]);
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw error instanceof TypeError ? new Problem("not-utf8", `lessons/${file}`) : error;
  }
}

export function fetchIndex(): Promise<Uint8Array> {
  return read("index.json", readIndex);
}

export function fetchLesson(file: string): Promise<Uint8Array> {
  return read(file, readLesson);
}

/** Reads a lesson that is in no file of the site. */
export async function parseLesson(text: string): Promise<Uint8Array> {
  await reader(readerAddress);
  return readLesson(text);
}

/** The browser's own reading, which drops a misleading user name and spells out look-alike letters. */
export function originOf(address: string): string | undefined {
  try {
    return new URL(address).origin;
  } catch {
    return undefined;
  }
}

export function lessonFileAddress(file: string): string {
  return new URL(`lessons/${file}`, siteAddress()).href;
}

export function textDirection(language: string): string {
  try {
    return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? "") ? "rtl" : "ltr";
  } catch {
    return "auto";
  }
}
