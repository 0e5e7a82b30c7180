/** A lesson's progress stays true to its cluster. */

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { choose, goal, panel, runNext } from "./support/lessons";
import { DIST } from "./support/paths";
import type { Playground } from "./support/playground";

const TITLE = "NoSchedule keeps new pods out";

const begin = (lab: Playground, id = "no-schedule") => lab.visit(`${lab.site}#lesson=${id}`);

async function answerRightly(lab: Playground): Promise<void> {
  await panel(lab).getByRole("radio", { name: "It keeps running." }).check();
  await runNext(lab);
}

test("the time that was played to meet a goal is saved, and a later Run acts after it", async ({ lab }) => {
  await begin(lab, "dead-node");
  await runNext(lab);
  await runNext(lab);
  await lab.root.getByLabel("Speed").selectOption("300");
  await lab.button("Play").click();
  await expect(goal(lab)).toHaveText("Met");
  const met = await lab.state();
  await lab.reload();
  expect(await lab.state()).toEqual(met);
  await expect(goal(lab)).toHaveText("Met");

  await lab.timeline.fill("100");
  await runNext(lab);
  await expect(lab.output).toContainText(`${met.clock} $ lab start node worker-1`);
});

test("Run after rewinding into the last sleep acts at its end", async ({ lab }) => {
  await begin(lab, "dead-node");
  await lab.timeline.fill("3");
  await runNext(lab);
  await expect(lab.output).toContainText("0:10 $ lab stop node worker-1");
});

test("Start over survives a reload, and the old attempt is kept with its own answers", async ({ lab, page }) => {
  await begin(lab);
  await answerRightly(lab);
  await lab.press("Start over");
  await lab.reload();
  await expect(lab.card("worker-1")).not.toContainText("team=data");
  await expect(panel(lab)).not.toContainText("You were right");
  await page.goBack();
  await expect(lab.card("worker-1")).toContainText("team=data");
  await expect(panel(lab)).toContainText("You were right");
});

test("Undo of a Run takes its answer back, and Redo gives it again", async ({ lab }) => {
  await begin(lab);
  await answerRightly(lab);
  await lab.press("Undo");
  await expect(panel(lab)).not.toContainText("You were right");
  await expect(panel(lab).getByRole("button", { name: /^Run/ })).toHaveText(["Run"]);
  await lab.press("Redo");
  await expect(panel(lab)).toContainText("You were right");
});

test("a Run that the cluster refuses is not called right", async ({ lab }) => {
  await begin(lab);
  await lab.run("kubectl delete node worker-1");
  await answerRightly(lab);
  await expect(panel(lab)).toContainText("gone another way");
  await expect(panel(lab)).not.toContainText("You were right");
});

test("answers and Skip ahead outlast a reload, and a paragraph added to the lesson", async ({ lab, page }) => {
  await begin(lab);
  await answerRightly(lab);
  await lab.press("Skip ahead");
  const shown = await panel(lab).getByRole("button", { name: /^Run/ }).count();
  const text = await readFile(join(DIST, "lessons/no-schedule.md"), "utf8");
  await page.route("**/no-schedule.md", (route) =>
    route.fulfill({ body: text.replace(TITLE, `${TITLE}\n\nA new line.`) }),
  );
  await lab.reload();
  await expect(panel(lab)).toContainText("A new line.");
  await expect(panel(lab)).toContainText("You were right");
  await expect(panel(lab).getByRole("button", { name: /^Run/ })).toHaveCount(shown);
});

test("Skip ahead is remembered in a lesson that was not otherwise touched", async ({ lab }) => {
  await begin(lab, "dead-node");
  await lab.press("Skip ahead");
  await lab.reload();
  await expect(panel(lab)).toContainText("Is the pod evicted?");
});

test("progress that the first release stored is still there", async ({ lab, page }) => {
  const text = await readFile(join(DIST, "lessons/dead-node.md"), "utf8");
  const script = [...text.matchAll(/```sh (?:setup|run)\n(.*?)```/gs)]
    .slice(0, 2)
    .map((match) => match[1])
    .join("")
    .replace(/^lab use .*\n/, "");
  const work = { title: "Old", script, seed: "0", at: 40_000, step: 1, drafts: [], lesson: "dead-node" };
  const records = {
    "schedlab.work.old": { version: 1, saved: 1, work },
    "schedlab.lesson.dead-node": { version: 1, completed: false, goalsMet: 0, answers: { 3: 0 }, skippedTo: 5 },
    "schedlab.lesson.no-schedule": { version: 1, completed: true, goalsMet: 1, answers: { 4: null }, skippedTo: 0 },
  };
  await lab.open();
  await page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await begin(lab, "dead-node");
  await expect(panel(lab)).toContainText("You were right");
  await expect(goal(lab)).toHaveText("Not yet");
  await expect(lab.button("Kubernetes 1.34")).toBeVisible();
  await lab.button("Lessons").click();
  await expect(lab.dialog.getByRole("link", { name: TITLE })).toContainText("Done");
});

test("a double click runs a block once", async ({ lab }) => {
  await begin(lab, "dead-node");
  await lab.button("Run").dblclick({ delay: 60 });
  await lab.settled();
  expect((await lab.script()).match(/lab stop node/g)).toHaveLength(1);
  await expect(lab.clock).toHaveText("0:40");
});

test("Space opens a hint, and leaves the clock alone", async ({ lab }) => {
  await begin(lab, "puzzle-stuck-rollout");
  const hint = panel(lab).locator("details", { hasText: /^Hint/ }).first();
  await hint.locator("summary").press("Space");
  await expect(hint).toHaveAttribute("open");
  await expect(lab.button("Play")).toBeVisible();
});

test("a slow download does not override a later choice", async ({ lab, page }) => {
  await lab.open();
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/dead-node.md", async (route) => {
    await held;
    await route.continue();
  });
  await lab.button("Lessons").click();
  await lab.dialog.getByRole("link", { name: /Why a dead node/ }).click();
  await choose(lab, TITLE);
  const arrival = page.waitForResponse("**/dead-node.md");
  release();
  await (await arrival).finished();
  await lab.run("lab add node later");
  await expect(panel(lab).getByRole("heading", { name: TITLE })).toBeVisible();
  await expect(page).toHaveURL(/#lesson=no-schedule$/);
});

test("a lesson that failed to download opens on Try again", async ({ lab, page }) => {
  await page.route("**/no-schedule.md", (route) => route.abort());
  await begin(lab);
  await page.unrouteAll();
  await lab.press("Try again");
  await expect(panel(lab).getByRole("heading", { name: TITLE })).toBeVisible();
});
