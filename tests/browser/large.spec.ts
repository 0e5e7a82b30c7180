import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

test("a large cluster is a map of nodes, which can be searched and opened", async ({ lab }) => {
  const names = Array.from({ length: 200 }, (_, index) => `node-${index}`);
  await lab.open(`lab add node ${names.join(" ")}\n${applied("web.yaml", deployment("web", 1000))}sleep 5\n`);
  const tiles = lab.nodes.getByRole("toolbar", { name: "Node map" }).getByRole("button");
  await tiles.first().click();
  await expect(lab.pods("node-0").first()).toContainText("Running");

  await lab.nodes.getByLabel("Search nodes").fill("node-137");
  await expect(lab.card("node-137")).toBeVisible();
  await expect(tiles).toHaveCount(0);
});

test("the map draws only the nodes in sight, and scrolling or the keys reach the others", async ({ lab, page }) => {
  const names = Array.from({ length: 900 }, (_, index) => `node-${100 + index}`);
  await lab.open(`lab add node ${names.join(" ")}\n`);
  const tiles = lab.nodes.getByRole("toolbar", { name: "Node map" }).getByRole("button");
  const tile = (name: string) => lab.nodes.getByRole("button", { name: `${name}:` });
  await expect(tile("node-100")).toBeInViewport();
  expect(await tiles.count()).toBeLessThan(450);

  await tile("node-100").press("End");
  await expect(tile("node-999")).toBeFocused();
  await expect(tile("node-999")).toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await expect(tile("node-998")).toBeFocused();
  await expect(tile("node-100")).toHaveCount(0);

  await tile("node-998").hover();
  await page.mouse.wheel(0, -5000);
  await expect(tile("node-100")).toBeInViewport();
});

test("an endless eviction loop shows progress, and can be cancelled", async ({ lab }) => {
  const loop = deployment("loop", 1, "tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 0}]");
  await lab.open(`lab add node worker-1 --taints=maintenance:NoExecute\n${applied("loop.yaml", loop)}`);
  await lab.prompt.fill("sleep 946080000");
  await lab.prompt.press("Enter");
  await expect(lab.root.getByRole("progressbar")).toBeVisible();
  await lab.press("Cancel");
  await expect(lab.clock).not.toHaveText("0:00");
  await lab.press("Undo");
  await expect(lab.clock).toHaveText("0:00");
});
