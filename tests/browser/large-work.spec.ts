/** Work that is too large for local storage, and links that are too long for something. */

import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { Playground } from "./support/playground";
import { fragmentOf } from "./support/scenarios";

/** What browsers let a site keep in local storage, in characters. */
const LOCAL_QUOTA = 5 * 2 ** 20;

const digest = (text: string) => createHash("sha256").update(text).digest("hex");

/** A script of about this many bytes, which compresses to little more than half. */
function largeScript(node: string, bytes: number): string {
  const noise = Array.from({ length: bytes / 67 }, (_, line) => `# ${digest(node + line)}\n`);
  return `# 日本語\n${noise.join("")}lab add node ${node}\n`;
}

/** A dump of which an import keeps about 3 MB, since every label may matter. */
function largeDump(name: string): string {
  const items = Array.from({ length: 100 }, (_, index) => {
    const label = (number: number) => digest(`${name}/${index}/${number}`).slice(1);
    const labels = Object.fromEntries(Array.from({ length: 240 }, (_, number) => [label(number), label(-number)]));
    const room = { cpu: "4", memory: "16Gi", pods: "110" };
    const status = { capacity: room, allocatable: room, conditions: [{ type: "Ready", status: "True" }] };
    return { apiVersion: "v1", kind: "Node", metadata: { name: `${name}-${index}`, uid: label(0), labels }, status };
  });
  return JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 1);
}

const localItems = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

/** Waits until local storage has this many saves, and no large text. */
async function stored(page: Page, count: number): Promise<void> {
  const saves = async () => Object.entries(await localItems(page)).filter(([key]) => key.startsWith("schedlab.work."));
  const areSmall = async () => (await saves()).map(([, record]) => record.length < 100_000);
  await expect.poll(areSmall).toEqual(Array(count).fill(true));
}

async function openScript(lab: Playground, node: string, bytes: number): Promise<string> {
  const script = largeScript(node, bytes);
  await lab.drop(`${node}.sh`, script);
  await expect(lab.card(node)).toBeVisible();
  await lab.settled();
  return script;
}

async function openEarlier(lab: Playground, title: string): Promise<void> {
  await lab.choose("More", "Earlier work…");
  await lab.press(title);
}

test("what the first release stored opens whole, and only its large texts move", async ({ lab, page, site }) => {
  const [script, draft] = [largeScript("old", 3e6), largeScript("draft", 2e5)];
  const work = { title: "Old", script, seed: "7", at: 0, step: 4294967295, drafts: [{ name: "a.yaml", text: draft }] };
  const small = { ...work, title: "Small", script: "lab add node small\n", drafts: [] };
  const unmoved = {
    "schedlab.work.small": JSON.stringify({ version: 1, saved: 1735689500000, work: small }),
    "schedlab.lesson.no-schedule": '{"version":1,"completed":true,"goalsMet":1,"answers":{"4":null},"skippedTo":0}',
    "schedlab.lesson-draft": '{"version":1,"text":"# Mine"}',
  };
  const items = { ...unmoved, "schedlab.work.old": JSON.stringify({ version: 1, saved: 1735689600000, work }) };
  await page.goto(`${site}lessons/index.json`);
  await page.evaluate((items) => Object.assign(localStorage, items), items);

  await lab.open();
  await expect(lab.card("old")).toBeVisible();
  await stored(page, 2);
  await lab.reload();
  expect(await localItems(page)).toMatchObject(unmoved);
  expect(digest(await lab.script())).toBe(digest(script));
  await expect(lab.editor).toContainText(digest("draft0"));
  await openEarlier(lab, "Small");
  await expect(lab.card("small")).toBeVisible();
});

test("two large imports both survive a reload", async ({ lab, page }) => {
  await lab.open();
  const scripts = [];
  for (const name of ["first", "second"]) {
    await lab.drop(`${name}.json`, largeDump(name));
    await expect(page.getByRole("alert")).toContainText("Imported", { timeout: 60_000 });
    await lab.press("Dismiss");
    scripts.push(await lab.script());
  }
  expect(scripts.join("").length).toBeGreaterThan(LOCAL_QUOTA);
  await lab.reload();
  await expect(page.getByText("not being saved")).toHaveCount(0);
  const reopened = [await lab.script()];
  await page.goBack();
  await lab.settled();
  reopened.unshift(await lab.script());
  expect(reopened.map(digest)).toEqual(scripts.map(digest));
});

test("an edit of large work outlasts a reload or a closed tab at once, and each tab keeps its own", async ({
  lab,
  page,
  context,
  site,
}) => {
  await lab.open();
  const script = await openScript(lab, "large", 6e6);
  await stored(page, 1);
  await lab.tab("Terminal");
  await lab.run("lab add node common");
  await lab.reload();
  await expect(lab.card("common")).toBeVisible();

  const other = new Playground(await context.newPage(), site);
  await other.open();
  await other.run("lab add node second");
  await other.page.close({ runBeforeUnload: true });
  await stored(page, 2);
  await lab.reload();
  expect(digest(await lab.script())).toBe(digest(`${script}lab add node common\n`));

  await lab.choose("More", "Earlier work…");
  await expect(lab.dialog.getByRole("listitem")).toContainText("lab add node second");
  await lab.press("Delete large.sh");
  await lab.dialog.getByRole("button", { name: "Undo" }).click();
  await stored(page, 2);
  await lab.press("large.sh");
  await lab.reload();
  await expect(lab.card("second")).toBeVisible();
});

const DATABASE_FAULTS = {
  denied: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
  },
  // A write that is over the quota ends in the same way.
  full: () => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  },
};

for (const [fault, breakDatabase] of Object.entries(DATABASE_FAULTS)) {
  test(`when IndexedDB is ${fault}, what fits in local storage is saved, and the rest is not left unasked`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript(breakDatabase);
    await lab.open();
    await openScript(lab, "medium", 3e5);
    await lab.reload();
    await expect(lab.card("medium")).toBeVisible();

    await openScript(lab, "large", 6e6);
    await expect(page.getByRole("alert")).toContainText("not being saved");
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });
}

test("a link that no browser opens is not offered, but opens from a file", async ({ lab, page, site }) => {
  const script = largeScript("linked", 3.2e6);
  await lab.open();
  await lab.drop("link.txt", `<${site}${fragmentOf(script).replace(/.{72}/g, "$&\r\n")}>\r\n`);
  await expect(lab.card("linked")).toBeVisible();
  await lab.reload();
  await expect(lab.card("linked")).toBeVisible();
  await expect(page).toHaveURL(site);

  await lab.button("Share").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("browsers cannot open");
  await expect(lab.button("Copy link")).toHaveCount(0);
  expect(digest(await lab.downloaded(() => lab.button("Download the script").click()))).toBe(digest(script));
});

test("a link of nearly 2 MB opens in Chromium, and its sender is warned about Firefox", async ({ lab, visitor }) => {
  await lab.open();
  await openScript(lab, "linked", 2.6e6);
  await lab.button("Share").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("Firefox cannot");
  await visitor.visit(await lab.dialog.getByRole("textbox").inputValue());
  await expect(visitor.card("linked")).toBeVisible();
});
