/** `<sched-lab>`, in a site that mdBook builds and a second origin serves. */

import { execFileSync } from "node:child_process";
import { cp, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./support/fixtures";
import { DIST, tool } from "./support/paths";
import { View } from "./support/playground";
import { COUNTDOWN } from "./support/scenarios";

const test = base.extend<{ book: string }>({
  book: async ({ site, scratch, host }, use) => {
    await cp(join(import.meta.dirname, "book"), scratch, { recursive: true });
    const chapter = join(scratch, "src/index.md");
    await writeFile(chapter, (await readFile(chapter, "utf8")).replace("SITE/", site));
    execFileSync(tool("SCHEDLAB_MDBOOK"), ["build", scratch], { stdio: "pipe" });
    await use(await host(join(scratch, "book")));
  },
});

function scenario(page: Page, title: string) {
  const element = page.locator(`sched-lab[title="${title}"]`);
  const frame = element.locator("iframe");
  const root = frame.contentFrame().locator("html");
  return { element, frame, root, code: element.locator("pre"), view: new View(frame.contentFrame()) };
}

test("two scenarios work on one page, each loaded only when it comes near", async ({ page, book }) => {
  await page.goto(book);
  const [first, second] = [scenario(page, "A countdown"), scenario(page, "A Pending pod")];
  await expect(first.view.pods("worker-1")).toContainText("20s");
  await expect(first.code).toBeHidden();
  await expect(first.view.editor).toHaveCount(0);
  await expect(second.frame).toHaveCount(0);

  await second.element.scrollIntoViewIfNeeded();
  await expect(second.view.pods("Pending")).toContainText("trainer");
  await expect(second.view.output).toContainText("Привет & <b>welcome</b>");
  await expect(second.view.button("+ taint")).toHaveCount(0);
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("BODY");

  await first.view.press("+1 s");
  await expect(first.view.pods("worker-1")).toContainText("19s");
});

test("the frame is as tall as its content, as the column narrows and widens", async ({ page, book }) => {
  await page.goto(book);
  const { root, view } = scenario(page, "A countdown");
  await view.settled();
  const measure = () =>
    root.evaluate((root) => ({
      slack: Math.floor(Math.abs(innerHeight - root.getBoundingClientRect().height)),
      overflow: root.scrollWidth - innerWidth,
      isNarrow: innerWidth < 400,
    }));
  for (const width of [1440, 360, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(measure).toEqual({ slack: 0, overflow: 0, isNarrow: width === 360 });
  }
});

test("a scenario follows the host's theme, unless it has one of its own", async ({ page, book }) => {
  await page.goto(book);
  const [following, fixed] = [scenario(page, "A countdown"), scenario(page, "A Pending pod")];
  const chooseTheme = async (name: string) => {
    const item = page.getByRole("menuitem", { name });
    if (await item.isHidden()) await page.getByRole("button", { name: "Change theme" }).click();
    await item.click();
  };
  await expect(following.root).toHaveAttribute("data-theme", "light");
  await following.view.press("+1 s");

  await chooseTheme("Navy");
  await expect(following.root).toHaveAttribute("data-theme", "dark");
  await expect(following.view.clock).toHaveText("0:21");
  await chooseTheme("Rust");
  await expect(following.root).toHaveAttribute("data-theme", "light");

  await fixed.element.scrollIntoViewIfNeeded();
  await expect(fixed.root).toHaveAttribute("data-theme", "dark");
});

test("a script may be indented to match the HTML around it", async ({ page, site, scratch, host }) => {
  const indented = COUNTDOWN.replaceAll(/^/gm, "    ");
  const html = `<script src="${site}embed.js"></script><sched-lab title="Indented">\n${indented}</sched-lab>`;
  await writeFile(join(scratch, "index.html"), html);
  await page.goto(await host(scratch));
  await expect(scenario(page, "Indented").view.pods("worker-1")).toContainText("30s");
});

async function hostElement(site: string, folder: string, attributes: string, script: string): Promise<void> {
  const html = `<script src="${site}embed.js"></script><sched-lab title="Own" ${attributes}><pre>${script}</pre></sched-lab>`;
  await writeFile(join(folder, "index.html"), html);
}

test("a script with a fault keeps its code block, under which the fault is named", async ({
  page,
  site,
  scratch,
  host,
}) => {
  await hostElement(site, scratch, "", "lab add node a\nkubctl get pods");
  await page.goto(await host(scratch));
  const { root, code, frame } = scenario(page, "Own");
  await expect(root.getByRole("alert")).toContainText(/line 2.*kubctl/);
  await expect(root).not.toContainText("sender");
  await expect.poll(async () => (await frame.boundingBox())?.height).toBeGreaterThan(30);
  await expect(code).toBeVisible();
});

test("a seed that is no number is ignored, and a short frame grows for a form", async ({
  page,
  site,
  scratch,
  host,
}) => {
  await hostElement(site, scratch, 'seed="abc" panels="nodes"', "lab add node a");
  await page.goto(await host(scratch));
  const { view } = scenario(page, "Own");
  await view.button("+ taint").click();
  for (const control of [
    view.dialog.getByLabel("Key"),
    view.dialog.getByLabel("NoExecute"),
    view.button("Add taint"),
  ]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("a poster fetches nothing of the playground until it is pressed", async ({ page, site, scratch, host }) => {
  await writeFile(join(scratch, "figure.svg"), '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"/>');
  await hostElement(site, scratch, 'poster="figure.svg"', COUNTDOWN.replaceAll("<", "&lt;"));
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(await host(scratch), { waitUntil: "networkidle" });
  const { element, code, view } = scenario(page, "Own");
  await expect(element.locator("img")).toBeVisible();
  await expect(code).toBeHidden();
  expect(fetched.filter((url) => url.startsWith(site))).toEqual([`${site}embed.js`]);

  await element.getByRole("button", { name: "Own" }).dblclick();
  await expect(view.pods("worker-1")).toContainText("30s");
  await expect(element.locator("img")).toHaveCount(0);
});

test("a compact scenario of two nodes is low, and a loop starts again", async ({ page, site, scratch, host }) => {
  await page.setViewportSize({ width: 700, height: 600 });
  await hostElement(site, scratch, 'compact loop autoplay at="30"', COUNTDOWN.replaceAll("<", "&lt;"));
  await page.goto(await host(scratch));
  const { frame, view } = scenario(page, "Own");
  await expect(view.pods("worker-2")).toHaveCount(1);
  expect((await frame.boundingBox())?.height).toBeLessThan(240);
  // The pod is back for two seconds only, so this looks more often than `expect` does by itself.
  await expect.poll(() => view.pods("worker-2").count(), { intervals: [100] }).toBe(0);
});

test("the code block stays when the playground cannot start", async ({ page, context, book }) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(book);
  const { root, code } = scenario(page, "A countdown");
  await expect(root).toContainText("could not start");
  await expect(code).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the code block is readable", async ({ page, book }) => {
    await page.goto(book);
    await expect(page.getByText("kubectl taint node worker-1 maintenance:NoExecute")).toBeVisible();
  });
});

test("the element's script is at most 5 KB", async () => {
  expect((await stat(join(DIST, "embed.js"))).size).toBeLessThanOrEqual(5000);
});
