/** A dump that is too large to be read whole. */

import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CLOUD_DUMP } from "./support/cloud";
import { expect, test } from "./support/fixtures";
import type { Playground } from "./support/playground";

/** It is past the page's limit for a file, in UTF-16 with CRLF as PowerShell writes it. */
function largeDump(): Buffer {
  const dump = JSON.parse(CLOUD_DUMP);
  for (const item of dump.items) item.metadata.annotations = { note: "PLANTED_".repeat(50_000) };
  return Buffer.from(`\ufeff${JSON.stringify(dump, null, 4).replaceAll("\n", "\r\n")}`, "utf16le");
}

async function choose(lab: Playground, path: string): Promise<void> {
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.button("Choose a file…").click()]);
  await chooser.setFiles(path);
}

test("a large dump shows its progress, can be cancelled, and is then imported", async ({ lab, page, scratch }) => {
  const path = join(scratch, "large.json");
  await writeFile(path, largeDump());
  await lab.open("lab add node mine\n");
  await lab.press("Import");
  // The page hears nothing past the first half, so the reading cannot end before it is cancelled.
  await page.evaluate(() => {
    const listen = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage") as PropertyDescriptor;
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(handler: (event: MessageEvent) => void) {
        Object.defineProperty(Worker.prototype, "onmessage", listen);
        this.onmessage = (event: MessageEvent) => event.data.percent < 50 && handler(event);
      },
    });
  });
  await choose(lab, path);
  await expect(lab.dialog).toContainText("Reading large.json");
  await expect(lab.root.getByRole("progressbar")).toHaveAttribute("aria-valuenow", /^4\d$/);
  await lab.dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(lab.root.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);

  await choose(lab, path);
  await expect(page.getByRole("alert")).toContainText("Imported", { timeout: 60_000 });
  await expect(lab.pods()).toHaveCount(30);
  expect(await lab.script()).not.toContain("PLANTED_");
});

test("a dump that is cut off, or past the limit, is refused by name", async ({ lab, scratch }) => {
  const path = join(scratch, "large.json");
  await writeFile(path, largeDump().subarray(0, 5 * 2 ** 20));
  await lab.open("lab add node mine\n");
  await lab.press("Import");
  await choose(lab, path);
  await expect(lab.dialog.getByRole("alert")).toContainText(/large\.json: it is cut off at line \d+/);
  await truncate(path, 512 * 2 ** 20 + 1);
  await choose(lab, path);
  await expect(lab.dialog.getByRole("alert")).toContainText(/large\.json.*512 MiB/);
});

test("the packed dump is in nobody's way, and a pod's workload has a tab", async ({ lab, page }) => {
  await lab.open("");
  await lab.import(CLOUD_DUMP);
  await lab.pods().filter({ hasText: "storefront" }).first().click();
  await page.getByRole("tab", { name: "storefront.shop.replicaset.yaml" }).click();
  await expect(lab.editor).toContainText("name: storefront");
  await expect(page.getByRole("tab", { name: "cluster." })).toHaveCount(0);
  const script = await lab.tab("Script");
  await expect(script).toContainText(/packed-dump 1 … end 43EOFlab import cluster\.dump/);
});
