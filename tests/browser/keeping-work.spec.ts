import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";
import { choose, panel } from "./support/lessons";
import { Playground } from "./support/playground";
import { applied, COUNTDOWN, deployment, fragmentOf } from "./support/scenarios";

test("the script, the clock and an unapplied draft survive a reload", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  await lab.run("lab add node mine");
  await lab.press("+1 s");
  await lab.write("# an unfinished thought");
  const before = await lab.state();
  await lab.reload();
  expect(await lab.state()).toEqual(before);
  await expect(lab.editor).toHaveText("# an unfinished thought");
});

test("opening a link, and even working in it, never overwrites saved work", async ({ lab }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await lab.open(COUNTDOWN);
  await expect(lab.card("mine")).toHaveCount(0);
  await lab.open();
  await expect(lab.card("mine")).toBeVisible();

  await lab.open(COUNTDOWN);
  await lab.run("lab add node theirs");
  await lab.reload();
  await expect(lab.card("theirs")).toBeVisible();
  await lab.choose("More", "Earlier work…");
  await lab.dialog.getByRole("listitem").getByRole("button").first().click();
  await expect(lab.card("mine")).toBeVisible();
});

test("a link pasted into an open tab is shown, and the tab's work is kept", async ({ lab, page, site }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await page.goto(site + fragmentOf("lab add node theirs\n"));
  await expect(lab.card("theirs")).toBeVisible();
  await lab.open();
  await expect(lab.card("mine")).toBeVisible();
});

test("Undo never reaches from one piece of work into another, in the page or in an editor", async ({
  lab,
  page,
  site,
}) => {
  await lab.open();
  await lab.choose("More", "New scenario");
  await lab.taint("worker-1", "mine");
  await lab.write("# my draft");
  await page.goto(site + fragmentOf(applied("pod.yaml", deployment("theirs", 1))));
  await expect(lab.editor).toContainText("theirs");
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.editor.press("ControlOrMeta+z");
  await expect(lab.editor).toContainText("theirs");

  await lab.choose("More", "Earlier work…");
  await lab.dialog.getByRole("button", { name: "My scenario", exact: true }).click();
  await lab.press("Undo");
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.reload();
  expect(await lab.script()).not.toContain("theirs");
  await expect(lab.editor).toHaveText("# my draft");
});

test("earlier work has names and previews, and a deletion can be undone", async ({ lab }) => {
  await lab.open();
  for (const name of ["first", "second", "third"]) {
    await lab.choose("More", "New scenario");
    await lab.run(`lab add node ${name}`);
  }
  await lab.choose("More", "Rename…");
  await lab.dialog.getByLabel("Name").fill("Zones");
  await lab.press("Rename");
  await lab.choose("More", "First example");
  await lab.choose("More", "Earlier work…");
  const rows = lab.dialog.getByRole("listitem");
  await expect(rows).toContainText([
    /Zones.*node third/s,
    /My scenario \(2\).*node second/s,
    /My scenario.*node first/s,
  ]);

  await lab.button("Delete Zones").dblclick({ delay: 60 });
  await expect(lab.dialog.getByRole("button", { name: /^Delete/ })).toHaveCount(2);
  await rows.getByRole("button", { name: "Undo" }).click();
  await lab.press("Zones");
  await lab.reload();
  await expect(lab.card("third")).toBeVisible();
});

test("Back and Forward go between own work, an edited link and a lesson", async ({ lab, page, site }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await page.goto(site + fragmentOf("lab add node theirs\n"));
  await expect(lab.card("theirs")).toBeVisible();
  await lab.run("lab add node edited");
  await choose(lab, "NoSchedule keeps new pods out");
  await page.goBack();
  await expect(lab.card("edited")).toBeVisible();
  await expect(panel(lab)).toBeHidden();
  await page.goBack();
  await expect(lab.card("mine")).toBeVisible();
  await page.goForward();
  await expect(lab.card("edited")).toBeVisible();
});

test("a new scenario is still there after a reload", async ({ lab }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await lab.choose("More", "New scenario");
  await lab.reload();
  await expect(lab.button("My scenario")).toBeVisible();
  await expect(lab.card("mine")).toHaveCount(0);
});

test("running an edited script keeps the commands that were given meanwhile", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  const script = (await lab.tab("Script")).getByRole("textbox");
  await script.press("ControlOrMeta+End");
  await script.pressSequentially("lab add node typed ");
  await lab.choose("Actions for worker-2", "Cordon");
  await lab.press("Run this script");
  await expect(lab.card("typed")).toBeVisible();
  await expect(lab.card("worker-2")).toContainText("Cordoned");
});

test("saving a kubectl edit keeps a taint and a cordon that were made meanwhile", async ({ lab, page }) => {
  await lab.open("lab add node a --labels=disk=hdd\n");
  await lab.run("kubectl edit node a");
  await lab.editor.getByText("disk").click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("2");
  await lab.taint("a", "meanwhile");
  await lab.choose("Actions for a", "Cordon");
  await lab.press("Apply now");
  for (const text of ["disk=hdd2", "meanwhile:NoSchedule", "Cordoned"]) await expect(lab.card("a")).toContainText(text);
});

test("two tabs keep their own work, even one that is not touched again", async ({ lab, context, site }) => {
  await lab.open();
  await lab.run("lab add node common");
  await lab.saved("common");

  const other = new Playground(await context.newPage(), site);
  await other.open();
  await other.run("lab add node second");
  await expect.poll(() => lab.page.evaluate(() => localStorage.length)).toBe(2);
  await lab.reload();
  await expect(lab.card("common")).toBeVisible();
  await expect(lab.card("second")).toHaveCount(0);

  await lab.run("lab add node first");
  await lab.reload();
  await other.reload();
  await expect(lab.card("first")).toBeVisible();
  await expect(other.card("second")).toBeVisible();
  await expect(other.card("first")).toHaveCount(0);
});

test("work that the first release saved still opens", async ({ lab, page }) => {
  const saved = String.raw`{"version":1,"saved":1735689600000,"work":{"title":"Old","script":"lab add node old\nsleep 9\n",
    "seed":"18446744073709551615","at":7000,"step":4294967295,"drafts":[{"name":"a.yaml","text":"# kept"}]}}`;
  await page.addInitScript((saved) => {
    if (location.protocol !== "http:") return;
    localStorage.setItem("schedlab.work.old", saved);
    localStorage.setItem("schedlab.work.damaged", '{"version":1,"saved":1735689600001,"work":{"script":7}}');
  }, saved);
  await lab.open();
  await expect(lab.card("old")).toBeVisible();
  await expect(lab.clock).toHaveText("0:07");
  await expect(lab.editor).toHaveText("# kept");
});

const STORAGE_FAULTS = {
  denied: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get: () => {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That piece was too large for the space left, so the next is half its size.
      }
    }
  },
};

for (const [fault, breakStorage] of Object.entries(STORAGE_FAULTS)) {
  test(`when storage is ${fault}, the page works, offers a download, and asks before it is left`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await lab.open();
    await lab.run("lab add node mine");
    await expect(page.getByRole("alert")).toContainText("not being saved");
    expect(await lab.downloaded(() => lab.button("Download the script").click())).toContain("lab add node mine");

    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe("beforeunload");
    await question.accept();
  });
}

test("when the worker crashes, it is restarted and nothing is lost", async ({ lab, page }) => {
  await lab.open(COUNTDOWN);
  await lab.run("lab add node before");
  const [worker] = page.workers();
  await worker?.evaluate(() => {
    self.postMessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await lab.run("lab add node after");
  await expect(page.getByRole("alert")).toContainText("restarted");
  await expect(lab.pods("worker-1")).toContainText("30s");
  expect(await lab.script()).toBe(`${COUNTDOWN}lab add node before\nlab add node after\n`);
});

test("an import that follows other work is saved once", async ({ lab, page }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await lab.import(CLOUD_DUMP);
  const saves = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("schedlab.work.")));
  expect(saves).toHaveLength(2);
});
