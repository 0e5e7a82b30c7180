import { expect, test } from "./support/fixtures";
import { Playground } from "./support/playground";
import { COUNTDOWN, fragmentOf } from "./support/scenarios";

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
