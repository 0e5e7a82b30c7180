/** The page in other languages, and the catalogues that the site ships. */

import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Message, parse, type SelectExpression, type VariableReference, Visitor } from "@fluent/syntax";
import type { Page } from "@playwright/test";
import { readCatalogue } from "../../web/src/catalogue";
import { expect, test } from "./support/fixtures";
import { DIST, ROOT } from "./support/paths";
import { Playground } from "./support/playground";
import { COUNTDOWN } from "./support/scenarios";

const SHIPPED = ["ja", "my", "pt-BR", "vi"];

const source = (tag: string) => readFile(join(DIST, `messages/${tag}.ftl`), "utf8");

async function wordsOf(tag: string) {
  const catalogue = readCatalogue(tag, await source(tag));
  return (code: string, values = {}) => String(catalogue?.format(code, values));
}

/** What a translation must keep: the variables that a message shows or chooses by, and the words that it chooses by. */
class Needs extends Visitor {
  variables = new Set<string>();
  shown = new Set<string>();
  keys = new Set<string>();

  visitVariableReference({ id }: VariableReference) {
    this.variables.add(id.name);
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }: SelectExpression) {
    this.variables.add((selector as VariableReference).id.name);
    for (const { key, value } of variants) {
      const name = key.type === "Identifier" ? key.name : key.value;
      if (!["one", "1", "other"].includes(name)) this.keys.add(name);
      this.visit(value);
    }
  }
}

function needs(text: string): Map<string, Needs> {
  const { body } = parse(text, {});
  expect(body.filter((entry) => entry.type === "Junk")).toEqual([]);
  const messages = body.filter((entry): entry is Message => entry.type === "Message");
  return new Map(
    messages.map((message) => {
      const found = new Needs();
      found.visit(message);
      return [message.id.name, found];
    }),
  );
}

async function choose(page: Page, from: string, name: string) {
  const words = await wordsOf(from);
  await page.getByRole("button", { name: words("page-more"), exact: true }).click();
  await page.getByRole("menuitem", { name: words("language-menu") }).click();
  await page.getByRole("menuitemradio", { name }).click();
}

test("the site ships these catalogues", async () => {
  expect((await readdir(join(DIST, "messages"))).sort()).toEqual(["en", ...SHIPPED].map((tag) => `${tag}.ftl`));
});

for (const tag of SHIPPED) {
  test(`${tag} has every message, with its variables and choices`, async () => {
    const [english, own] = [needs(await source("en")), needs(await source(tag))];
    expect([...own.keys()].sort()).toEqual([...english.keys()].sort());
    const catalogue = readCatalogue(tag, await source(tag));
    const faults = [...english].flatMap(([code, wanted]) => {
      const found = own.get(code) as Needs;
      const values = Object.fromEntries([...wanted.variables].map((name) => [name, 2]));
      return [
        ...[...wanted.shown].filter((name) => !found.shown.has(name)).map((name) => `${code} lacks $${name}`),
        ...[...found.variables].filter((name) => !wanted.variables.has(name)).map((name) => `${code} has $${name}`),
        ...[...wanted.keys].filter((key) => !found.keys.has(key)).map((key) => `${code} lacks [${key}]`),
        ...(catalogue?.format(code, values) === undefined ? [`${code} cannot be formatted`] : []),
      ];
    });
    expect(faults).toEqual([]);
  });
}

test("an English reader fetches no catalogue, and the menu changes the language and loses nothing", async ({
  lab,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await lab.open(COUNTDOWN);
  await lab.run("kubectl run extra --image=nginx");
  expect(fetched.filter((url) => /\.ftl|catalogue/.test(url))).toEqual([]);

  const words = await wordsOf("vi");
  await choose(page, "en", "Tiếng Việt");
  await expect(page.locator("html")).toHaveAttribute("lang", "vi");
  await expect(page.getByRole("button", { name: words("page-undo"), exact: true })).toBeEnabled();
  await expect(page.getByText("pod/extra created")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("button", { name: words("page-share"), exact: true })).toBeVisible();
});

test("a language that cannot be fetched is named as such", async ({ lab, page }) => {
  await lab.open(COUNTDOWN);
  await page.route("**/*.ftl", (route) => route.abort());
  await choose(page, "en", "日本語");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("a learner takes a lesson in Japanese", async ({ lab, page, site }) => {
    const words = await wordsOf("ja");
    const button = (code: string) => page.getByRole("button", { name: words(code), exact: true });
    const title = /^# (.*)/m.exec(await readFile(join(ROOT, "web/lessons/ja/no-schedule.md"), "utf8"))?.[1];
    await page.goto(site);
    await button("page-lessons").click();
    await expect(lab.dialog.getByRole("link", { name: "Topology spread" })).toBeVisible();
    await expect(lab.dialog.getByRole("link", { name: "NoSchedule keeps new pods out" })).toHaveCount(0);
    await lab.dialog.getByRole("link", { name: title, exact: true }).click();

    const lesson = page.getByRole("complementary", { name: words("lesson-lesson") });
    const [done, solution] = [lesson.getByText(words("lesson-lesson-complete")), button("lesson-run-solution")];
    await expect(button("lesson-run")).toBeVisible();
    for (let step = 0; step < 20 && !(await done.isVisible()); step += 1) {
      if (await button("lesson-run").first().isVisible()) await button("lesson-run").first().click();
      else if (await solution.isVisible()) await solution.click();
      else await lesson.locator("details:has(.lesson-commands button) > summary").last().click();
      await lab.settled();
    }
    await expect(done).toBeVisible();
    await expect(lesson).not.toContainText("**");
  });

  test("the address's language wins until another is chosen, and Why is in it", async ({ page, site }) => {
    const words = await wordsOf("pt-BR");
    await page.goto(`${site}?lang=pt`);
    const pending = words("pending-none-fits", { pod: "trainer", count: 4 }).replaceAll("`", "");
    await expect(page.getByRole("tabpanel").getByText(pending)).toBeVisible();
    await choose(page, "pt-BR", "English");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.reload();
    await expect(page.getByRole("button", { name: "Share", exact: true })).toBeVisible();
  });
});

test("a host adds a language with one file, whose gaps and faults are in English", async ({ page, host, scratch }) => {
  await cp(DIST, scratch, { recursive: true });
  const catalogue = "\ufefflanguage-name = Deutsch\r\npage-share = <b>Teilen</b>\r\npage-embed = { $typo }\r\n";
  await writeFile(join(scratch, "messages/de.ftl"), catalogue);
  const site = await host(scratch);
  await page.goto(`${site}?lang=de-CH`);
  const lab = new Playground(page, site);
  for (const name of ["<b>Teilen</b>", "Embed", "Lessons"]) await expect(lab.button(name)).toBeVisible();
  await choose(page, "en", "English");
  await expect(lab.button("Share")).toBeVisible();
  await choose(page, "en", "Deutsch");
  await expect(lab.button("<b>Teilen</b>")).toBeVisible();
});

test("the element takes the language of the text around it, or its own", async ({ page, site, host, scratch }) => {
  const element = (attributes: string) => `<sched-lab panels="clock" ${attributes}>lab add node a</sched-lab>`;
  const html = `<html lang="vi"><script src="${site}embed.js"></script>${element("")}${element('lang="my"')}</html>`;
  await writeFile(join(scratch, "index.html"), html);
  await page.goto(await host(scratch));
  for (const [index, tag] of ["vi", "my"].entries()) {
    const frame = page.locator("iframe").nth(index).contentFrame();
    await expect(frame.getByText((await wordsOf(tag))("language-label"))).toBeVisible();
  }
});
