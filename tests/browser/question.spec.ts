import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures";

const DUMP = readFileSync("crates/scenario/tests/scenario/dumps/cloud-cluster.yaml", "utf8");
const SEARCH = { timeout: 45_000 };

test.slow();

test("a Pending pod's question opens in another browser, asked and with neutral names", async ({ lab, visitor }) => {
  await lab.open();
  await lab.import(DUMP);
  await lab.pods("Pending").click();
  await lab.button("Share this").click();
  const script = lab.dialog.getByRole("group", { name: "The script in the link" });
  await expect(script).toContainText("clickstream-aggregator", SEARCH);
  await expect(lab.dialog.getByRole("status")).toContainText("out of 9 nodes");
  await lab.dialog.getByLabel("Use neutral names").check();
  await expect(script).not.toContainText(/acme|clickstream|analytics|google/);
  await lab.button("Copy link").click();
  await expect(lab.dialog).toContainText("The link is copied");

  const link = await lab.clipboard();
  expect(link.length).toBeLessThan(2000);
  await visitor.visit(link);
  await expect(visitor.root.getByRole("tabpanel", { name: "Why" })).toContainText(
    /app-1-.* is Pending.*No toleration/s,
  );
  await expect(visitor.root.getByRole("alert")).toHaveCount(0);
});

test("a drill's row opens with its fault played, also after a search was cancelled", async ({ lab, visitor }) => {
  await lab.open();
  await lab.import(DUMP);
  const whatIf = await lab.tab("What if");
  await expect(whatIf).toContainText("Tried 22 faults", SEARCH);
  await whatIf
    .getByRole("button", { name: /^Cause and fix: statefulset\/prometheus/ })
    .first()
    .click();
  await lab.button("Share just this question").click();
  await lab.page.keyboard.press("Escape");
  await lab.button("Share just this question").click();
  await expect(lab.dialog).toContainText("cannot be removed from the dead node", SEARCH);

  await visitor.visit(await lab.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(visitor.root.getByRole("tabpanel", { name: "Why" }).getByRole("heading")).toHaveText(
    "statefulset/prometheus",
  );
  await expect(visitor.output).toContainText("lab stop node");
});
