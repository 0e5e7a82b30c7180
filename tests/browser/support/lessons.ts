/** The lesson panel, and sites to which a trainer has added a lesson. */

import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { DIST } from "./paths";
import type { Playground } from "./playground";

export const panel = (lab: Playground): Locator => lab.page.getByRole("complementary", { name: "Lesson" });
export const goal = (lab: Playground): Locator => panel(lab).getByRole("group", { name: "Goal 1" }).getByRole("status");

export async function choose(lab: Playground, title: string): Promise<void> {
  await lab.button("Lessons").click();
  await lab.dialog.getByRole("link", { name: title }).click();
  await expect(panel(lab).getByRole("heading", { name: title })).toBeVisible();
  await lab.settled();
}

/** Presses the last Run button that the lesson has shown so far. */
export async function runNext(lab: Playground): Promise<void> {
  await panel(lab).getByRole("button", { name: "Run", exact: true }).last().click();
  await lab.settled();
}

/** A copy of the built site, to which a trainer has added one lesson. */
export async function siteWith(
  folder: string,
  entry: { file: string; title: string; language?: string },
  text: string,
) {
  await cp(DIST, folder, { recursive: true });
  await mkdir(join(folder, "lessons/ours"));
  await writeFile(join(folder, "lessons/ours/new.md"), text);
  const indexFile = join(folder, "lessons/index.json");
  const index = JSON.parse(await readFile(indexFile, "utf8"));
  index.sections.push({ title: entry.title, lessons: [entry] });
  await writeFile(indexFile, JSON.stringify(index));
  return folder;
}

export function lesson(title: string, body: string): string {
  return `<!-- schedlab lesson 1 -->\n# ${title}\n\n\`\`\`sh setup\nlab add node ours\n\`\`\`\n\n${body}\n`;
}
