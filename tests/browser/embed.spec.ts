/** The iframe view, and the dialog that writes the code for it. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures";
import { Playground, View } from "./support/playground";
import { COUNTDOWN, fragmentOf } from "./support/scenarios";

test("an embed neither reads nor writes the reader's saved work", async ({ lab, page, site }) => {
  await lab.open();
  await lab.run("lab add node mine");
  await lab.saved("mine");
  const storage = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  const before = await storage();

  await lab.visit(`${site}?embed&panels=nodes,terminal${fragmentOf(COUNTDOWN)}`);
  await expect(lab.card("mine")).toHaveCount(0);
  await lab.run("lab add node passing");
  await lab.reload();
  await expect(lab.card("passing")).toHaveCount(0);
  expect(await storage()).toBe(before);
});

test("an embed opens in the playground as the reader left it", async ({ lab, page, context, site }) => {
  await lab.visit(`${site}?embed&at=15${fragmentOf(COUNTDOWN)}`);
  await expect(lab.clock).toHaveText("0:15");
  await lab.press("+1 s");
  const link = page.getByRole("link", { name: "Open in the playground" });
  await expect(link).toHaveAttribute("href", /t=16000/);
  const [opened] = await Promise.all([context.waitForEvent("page"), link.click()]);
  const full = new Playground(opened, site);
  await expect(full.button("Share")).toBeVisible();
  expect(await full.state()).toEqual(await lab.state());
});

test("the way to the playground follows a playing clock, and carries typed YAML", async ({
  lab,
  visitor,
  page,
  site,
}) => {
  await page.goto(`${site}?embed&autoplay${fragmentOf(COUNTDOWN)}`);
  await lab.write("# typed in the embed");
  const link = page.getByRole("link", { name: "Open in the playground" });
  await expect(link).toHaveAttribute("href", /t=[2-9]\d000&.*drafts=/);
  await expect(lab.button("Pause")).toBeVisible();
  await visitor.visit(String(await link.getAttribute("href")));
  await expect(visitor.editor).toHaveText("# typed in the embed");
  await expect(visitor.clock).not.toHaveText("0:10");
});

test("the Embed dialog's iframe is as high as its content", async ({ lab, visitor, scratch, host }) => {
  await lab.open();
  await lab.button("Embed").click();
  await lab.button("Copy code").click();
  await expect(lab.dialog).toContainText("Copied.");
  await writeFile(
    join(scratch, "index.html"),
    `<!doctype html><div style="width: 640px">${await lab.clipboard()}</div>`,
  );
  await visitor.page.goto(await host(scratch));
  const frame = visitor.page.frameLocator("iframe");
  await expect(new View(frame).editor).toContainText("tolerationSeconds");
  const slack = () => frame.locator("html").evaluate((root) => Math.abs(innerHeight - root.offsetHeight));
  await expect.poll(slack).toBeLessThan(30);
});

test("an embed with autoplay plays by itself", async ({ lab, page, site }) => {
  await page.goto(`${site}?embed&autoplay&at=39${fragmentOf(COUNTDOWN)}`);
  await expect(lab.pods("worker-2")).toContainText("Running");
});

test("a read-only embed has a clock that works, and nothing that changes the scenario", async ({ lab, site }) => {
  await lab.visit(`${site}?embed&readonly&panels=nodes,editor,clock,terminal${fragmentOf(COUNTDOWN)}`);
  await lab.press("+1 s");
  await expect(lab.pods("worker-1")).toContainText("29s");
  for (const name of ["+ Node", "+ taint", "Apply now", "Actions for worker-1"]) {
    await expect(lab.button(name)).toHaveCount(0);
  }
  await expect(lab.prompt).toHaveCount(0);
  await lab.editor.pressSequentially("typed");
  await expect(lab.editor).not.toContainText("typed");
});

for (const form of ["Iframe", "Element"]) {
  test(`the ${form} code from the Embed dialog shows the same moment on another site`, async ({
    lab,
    visitor,
    site,
    scratch,
    host,
  }) => {
    await lab.visit(`${site}${fragmentOf(`# </code> & "quotes"\n\n${COUNTDOWN}`)}&seed=5&t=12000`);
    const state = await lab.state();
    await lab.button("Embed").click();
    await lab.dialog.getByRole("radio", { name: form }).check();
    await lab.dialog.getByRole("checkbox", { name: "Editor" }).uncheck();
    await lab.dialog.getByRole("radio", { name: "Dark" }).check();
    await lab.button("Copy code").click();
    await expect(lab.dialog).toContainText("Copied.");

    await writeFile(join(scratch, "index.html"), `<!doctype html><title>Blog</title>${await lab.clipboard()}`);
    await visitor.page.goto(await host(scratch));
    for (const frame of [lab.dialog.frameLocator("iframe"), visitor.page.frameLocator("iframe")]) {
      const view = new View(frame);
      expect(await view.state()).toEqual(state);
      await expect(view.editor).toHaveCount(0);
      await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
    }
  });
}

test("the Markdown link from the Embed dialog is the share link", async ({ lab }) => {
  await lab.open(COUNTDOWN);
  const link = await lab.share();
  await lab.button("Embed").click();
  await lab.dialog.getByRole("radio", { name: "Markdown link" }).check();
  await expect(lab.dialog.getByLabel("Code to paste")).toHaveValue(`[Open this scenario in schedlab](${link})`);
});
