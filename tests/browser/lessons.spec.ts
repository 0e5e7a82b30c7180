/** Taking a lesson, and adding one to a hosted site. */

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures";
import { choose, goal, lesson, panel, runNext, siteWith } from "./support/lessons";
import { Playground } from "./support/playground";

const TITLE = "NoSchedule keeps new pods out";
const TOLERATION = "      tolerations: [{key: team, operator: Exists}]";

test("a learner predicts, meets a goal with their own edit, and goes on to the next lesson", async ({ lab, page }) => {
  await lab.open();
  await choose(lab, TITLE);
  await expect(page).toHaveURL(/#lesson=no-schedule$/);
  await expect(page.getByRole("banner")).toContainText("goal 1 of 1");
  await expect(goal(lab)).toBeHidden();

  await panel(lab).getByRole("radio", { name: "It keeps running." }).check();
  await runNext(lab);
  await expect(panel(lab)).toContainText("You were right");
  await expect(lab.card("worker-1")).toContainText("team=data");
  await runNext(lab);
  await expect(lab.pods("worker-2")).toHaveCount(4);
  await runNext(lab);
  await expect(goal(lab)).toHaveText("Not yet");

  await lab.editor.press("ControlOrMeta+End");
  await page.keyboard.insertText(TOLERATION);
  await page.getByRole("button", { name: "Apply now" }).click();
  await expect(goal(lab)).toHaveText("On its way");
  await lab.button("Let time pass").click();
  await expect(goal(lab)).toHaveText("Met");
  await expect(panel(lab)).toContainText("Lesson complete.");

  await lab.saved("operator: Exists");
  await lab.reload();
  await expect(goal(lab)).toHaveText("Met");
  await expect(lab.editor).toContainText("operator: Exists");

  await panel(lab)
    .getByRole("link", { name: /^Next: / })
    .click();
  await expect(lab.card("spot")).toBeVisible();
  await lab.button("Lessons").click();
  await expect(lab.dialog.getByRole("link", { name: TITLE })).toContainText("Done");
});

test("a lesson leaves the user's own work alone, and is resumed or started over", async ({ lab }) => {
  await lab.open();
  await lab.run("lab add node my-own");
  await choose(lab, TITLE);
  await expect(lab.card("my-own")).toBeHidden();
  await runNext(lab);

  await lab.choose("More", "Earlier work…");
  await lab.dialog.getByRole("listitem").getByRole("button").first().click();
  await expect(lab.card("my-own")).toBeVisible();
  await expect(panel(lab)).toBeHidden();

  await choose(lab, TITLE);
  await expect(lab.card("worker-1")).toContainText("team=data");
  await lab.press("Start over");
  await expect(lab.card("worker-1")).not.toContainText("team=data");
  await expect(panel(lab).getByRole("radio").first()).toBeEnabled();
});

test("rewinding to before a puzzle's fault does not solve it", async ({ lab }) => {
  await lab.visit(`${lab.site}#lesson=puzzle-stuck-rollout`);
  await expect(goal(lab)).toHaveText("Not yet");
  await lab.timeline.press("Home");
  await expect(goal(lab)).toHaveText("You are looking at the past");
  await panel(lab).getByText("Solution", { exact: true }).click();
  await lab.press("Run the solution");
  await expect(goal(lab)).toHaveText("Met");
});

test("nothing of the lessons is downloaded until they are asked for", async ({ lab, page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await lab.open();
  expect(requested.filter((url) => url.includes("lesson"))).toEqual([]);
  await choose(lab, TITLE);
  expect(requested.filter((url) => /lesson.*\.wasm$/.test(url))).toHaveLength(1);
});

test("a lesson works by keyboard on a phone, with no serious axe finding", async ({ lab, page }) => {
  const seriousFindings = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    return violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  };
  await page.setViewportSize({ width: 360, height: 740 });
  await lab.open();
  await lab.button("Lessons").press("Enter");
  await expect(lab.dialog.getByRole("link", { name: TITLE })).toBeFocused();
  expect(await seriousFindings()).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(panel(lab).getByRole("heading", { name: TITLE })).toBeFocused();

  // Start over, Close, the set-up, the choices; then the second choice, and Run.
  for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowDown", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(panel(lab)).toContainText("You were right");
  await expect(panel(lab).getByText("node/worker-1 tainted")).toBeVisible();
  await runNext(lab);
  await expect(goal(lab)).toBeVisible();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    expect(await seriousFindings()).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a trainer adds a right-to-left lesson with no rebuild", async ({ page, host, scratch }) => {
  const title = "إغلاق العقدة";
  const body = "أغلق العقدة `ours`.\n\n```sh goal\nlab expect node ours --cordoned\n```";
  const folder = await siteWith(scratch, { file: "ours/new.md", title, language: "ar" }, lesson(title, body));
  const lab = new Playground(page, await host(folder));
  await lab.open();
  await choose(lab, title);
  await expect(panel(lab).getByText("أغلق العقدة")).toHaveCSS("direction", "rtl");
  await expect(panel(lab).getByText("lab add node ours")).toHaveCSS("direction", "ltr");
  await lab.run("kubectl cordon ours");
  await expect(goal(lab)).toHaveText("Met");
});

test("markup in a lesson and in the index stays text", async ({ page, host, scratch }) => {
  const markup = "<img src=x id=planted onerror=alert(1)>";
  const elsewhere = await host(scratch);
  const refused = ["[link](javascript:alert(1))", `![picture](${elsewhere}a.png)`, "<script>alert(1)</script>"];
  const body = [markup, `Inline ${markup}`, ...refused, `<details><summary>${markup}</summary>`, "</details>"];
  const folder = await siteWith(scratch, { file: "ours/new.md", title: markup }, lesson(markup, body.join("\n\n")));
  const lab = new Playground(page, await host(folder));
  await lab.open();
  await choose(lab, markup);
  for (const text of [`Inline ${markup}`, ...refused]) await expect(panel(lab)).toContainText(text);
  await expect(panel(lab).locator("summary")).toHaveText(markup);
  await expect(panel(lab).locator("img, script, a")).toHaveCount(0);
  await lab.button("Lessons").click();
  await expect(lab.dialog.getByRole("heading", { name: markup })).toBeVisible();
  await expect(page.locator("#planted")).toHaveCount(0);
});

test("a lesson that cannot be opened says why, and changes nothing", async ({ page, host, scratch }) => {
  const folder = await siteWith(scratch, { file: "ours/new.md", title: "Ours" }, lesson("Ours", "```sh gaol\n```"));
  const lab = new Playground(page, await host(folder));
  await lab.open();
  await lab.run("lab add node my-own");
  await page.goto(`${lab.site}#lesson=ours/new`);
  await expect(page.getByRole("alert")).toContainText("lessons/ours/new.md cannot be read: line 8");
  await page.goto(`${lab.site}#lesson=absent`);
  await expect(page.getByRole("alert")).toContainText('no lesson called "absent"');
  await expect(lab.card("my-own")).toBeVisible();
});

test("an index that names a lesson on another origin is refused", async ({ page, host, scratch }) => {
  const file = `${await host(scratch)}lessons/ours/new.md`;
  const lab = new Playground(page, await host(await siteWith(scratch, { file, title: "Ours" }, lesson("Ours", ""))));
  await lab.open();
  await lab.button("Lessons").click();
  await expect(lab.dialog.getByRole("alert")).toContainText(`\`${file}\` is not a lesson's file`);
});
