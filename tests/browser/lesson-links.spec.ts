/** Writing a lesson in the page, taking one from a link, and embedding one. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures";
import { goal, lesson, panel, runNext } from "./support/lessons";
import { type Playground, View } from "./support/playground";

const MARK = "This lesson came in a link";
const CORDON = lesson(
  "Close a node",
  "Close `ours`.\n\n```sh goal\nlab expect node ours --cordoned\n```\n\n" +
    "<details><summary>Solution</summary>\n\n```sh solution\nkubectl cordon ours\n```\n\n</details>",
);

const fragment = (text: string) => `#v=1&lesson=${deflateSync(text).toString("base64url")}`;
const source = (lab: Playground) => lab.dialog.getByRole("textbox", { name: "The lesson's Markdown" });
const preview = (lab: Playground) => lab.dialog.getByRole("region", { name: "Preview" });

async function openEditor(lab: Playground): Promise<void> {
  await lab.button("Lessons").click();
  await lab.press("Write a lesson");
}

async function write(lab: Playground, text: string): Promise<void> {
  await source(lab).press("ControlOrMeta+a");
  await lab.page.keyboard.insertText(text);
  await lab.settled();
}

test("a trainer writes a lesson, and a learner finishes it from its link", async ({ lab, page, visitor }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await lab.open("lab add node my-own\n");
  expect(fetched.filter((url) => url.includes("lesson_bg"))).toEqual([]);
  await openEditor(lab);
  await lab.press("Start from this scenario");
  await expect(preview(lab)).toContainText("lab add node my-own");
  await lab.press("Check the goals");
  await expect(lab.dialog).toContainText("fails before its solution and passes after it");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await write(lab, CORDON.replace("sh goal", "sh gaol"));
  await expect(lab.button("Copy link")).toBeDisabled();
  await lab.press("Line 10");
  await expect(lab.dialog.locator(".cm-activeLine")).toHaveText("```sh gaol");
  await write(lab, CORDON.replace("kubectl", "kubctl"));
  await expect(lab.button("Line 17")).toBeVisible();
  await write(lab, CORDON.replace("kubectl cordon", "kubectl uncordon"));
  await lab.press("Check the goals");
  await expect(lab.dialog).toContainText("not met after its solution");

  await write(lab, CORDON);
  await lab.press("Close");
  await lab.reload();
  await openEditor(lab);
  await expect(preview(lab).getByRole("heading")).toHaveText("Close a node");
  expect(await lab.downloaded(() => lab.button("Download the file").click())).toBe(CORDON);
  await lab.press("Copy link");
  await expect(lab.dialog).toContainText("Link copied");
  const link = await lab.clipboard();

  await visitor.visit(link);
  await expect(panel(visitor)).toContainText(MARK);
  await expect(goal(visitor)).toHaveText("Not yet");
  await visitor.run("kubectl cordon ours");
  await expect(panel(visitor)).toContainText("Lesson complete.");
  await visitor.saved("kubectl cordon ours");
  await visitor.reload();
  await expect(goal(visitor)).toHaveText("Met");

  await visitor.page.goto(visitor.site + fragment(`${CORDON}\nAnother lesson.`));
  await expect(goal(visitor)).toHaveText("Not yet");
  await visitor.page.goBack();
  await expect(goal(visitor)).toHaveText("Met");
  // The same text, packed by another program.
  await visitor.visit(visitor.site + fragment(CORDON));
  await expect(goal(visitor)).toHaveText("Met");
});

test("editing a copy keeps the earlier draft, and private values are named", async ({ lab }) => {
  await lab.visit(lab.site + fragment(CORDON));
  await openEditor(lab);
  await write(lab, lesson("Mine", "```sh run\nkubectl create secret generic db --from-literal=key=hunter2\n```"));
  await expect(lab.dialog).toContainText("Anyone who gets this can read");
  await lab.press("Close");
  await lab.press("Edit a copy");
  await expect(preview(lab).getByRole("heading")).toHaveText("Close a node");
  await lab.press("Bring back the earlier draft");
  await lab.dialog.getByLabel("Leave these values out").check();
  await lab.press("Try as a learner");
  await expect(panel(lab)).toContainText("create secret generic db");
  await expect(panel(lab)).not.toContainText("hunter2");
});

test("a stranger's text stays text, loads nothing, and shows where its links go", async ({ lab, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const body = [
    "<script>document.title = 'ran'</script>",
    "<img src=bait.png onerror=\"document.title = 'ran'\">",
    "![near](bait.png) ![far](https://example.test/bait.png) [code](javascript:alert(1))",
    "[file](bait.pdf) [lesson](drain.md) [broken](https://[)",
    "[kubernetes.io](https://kubernetes.io@example.test/docs)",
    "More.\n\n".repeat(60),
  ];
  await lab.visit(lab.site + fragment(lesson("NoSchedule keeps new pods out", body.join("\n\n"))));
  await expect(panel(lab)).toContainText("<script>document.title = 'ran'</script>");
  await expect(panel(lab).locator("img, script")).toHaveCount(0);
  await expect(panel(lab).getByRole("link")).toHaveText(["kubernetes.io https://example.test"]);
  await expect(panel(lab).getByRole("link")).toHaveAttribute("rel", "noopener noreferrer");
  await expect(page.getByRole("banner")).toContainText("From a link: NoSchedule");
  await panel(lab).getByText("Lesson complete.").scrollIntoViewIfNeeded();
  await expect(panel(lab).getByText(MARK)).toBeInViewport();

  await lab.press("Edit a copy");
  await expect(preview(lab)).toContainText("<img src=bait.png");
  await expect(preview(lab).locator("img, script")).toHaveCount(0);
  expect(fetched.filter((url) => url.includes("bait"))).toEqual([]);
  expect(await page.title()).not.toBe("ran");
});

test("a link that is cut off, or holds no lesson, says so", async ({ lab, page }) => {
  await lab.visit(lab.site + fragment(CORDON).slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("the end of its lesson is missing");
  await expect(lab.button("Try again")).toHaveCount(0);
  await lab.visit(lab.site + fragment(CORDON.replace("sh goal", "sh gaol")));
  await expect(page.getByRole("alert")).toContainText("The lesson in this link cannot be read: line 10");
});

test("a listed lesson and a linked one are embedded, and save nothing", async ({ lab, page, site, scratch, host }) => {
  const html = `<!doctype html><script src="${site}embed.js"></script>
    <sched-lab lesson="https://example.test/${fragment(CORDON)}"></sched-lab><sched-lab lesson="no-schedule"></sched-lab>`;
  await writeFile(join(scratch, "index.html"), html);
  await page.goto(await host(scratch));
  const [linked, listed] = [page.locator("sched-lab").first(), page.locator("sched-lab").last()];
  const first = new View(linked.locator("iframe").contentFrame());
  await expect(first.root.getByText(MARK)).toBeVisible();
  await first.run("kubectl cordon ours");
  await expect(first.root.getByText("Lesson complete.")).toBeVisible();
  await expect(first.button("Close the lesson")).toHaveCount(0);
  const wayOut = first.root.getByRole("link", { name: "Open in the playground" });
  await expect(wayOut).toHaveAttribute("href", /#v=1&lesson=/);
  await first.press("Start over");
  await expect(first.root.getByText("Not yet")).toBeVisible();

  await listed.scrollIntoViewIfNeeded();
  const second = new View(listed.locator("iframe").contentFrame());
  await expect(second.card("worker-1")).toBeVisible();
  await expect(second.root.getByText(MARK)).toHaveCount(0);

  await lab.visit(`${site}?embed#lesson=no-schedule`);
  await runNext(lab);
  await expect(lab.card("worker-1")).toContainText("team=data");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
