import { expect, test } from "./support/fixtures";
import { applied, deployment } from "./support/scenarios";

test("a large cluster is a map of nodes, which can be searched and opened", async ({ lab }) => {
  const names = Array.from({ length: 200 }, (_, index) => `node-${index}`);
  await lab.open(`lab add node ${names.join(" ")}\n${applied("web.yaml", deployment("web", 1000))}sleep 5\n`);
  const tiles = lab.nodes.getByRole("toolbar", { name: "Node map" }).getByRole("button");
  await tiles.first().click();
  await expect(lab.pods("node-0").first()).toContainText("Running");

  await lab.nodes.getByLabel("Search").fill("node-137");
  await expect(lab.card("node-137")).toBeVisible();
  await expect(tiles).toHaveCount(0);
});

test("the map draws only the nodes in sight, and scrolling or the keys reach the others", async ({ lab, page }) => {
  const names = Array.from({ length: 3000 }, (_, index) => `node-${1000 + index}`);
  await lab.open(`lab add node ${names.join(" ")}\n`);
  const tiles = lab.nodes.getByRole("toolbar", { name: "Node map" }).getByRole("button");
  const tile = (name: string) => lab.nodes.getByRole("button", { name: `${name}:` });
  await expect(tile("node-1000")).toBeInViewport();
  expect(await tiles.count()).toBeLessThan(450);

  await tile("node-1000").press("End");
  await expect(tile("node-3999")).toBeFocused();
  await expect(tile("node-3999")).toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await expect(tile("node-3998")).toBeFocused();
  await expect(tile("node-1000")).toHaveCount(0);

  await tile("node-3998").hover();
  await page.mouse.wheel(0, -50000);
  await expect(tile("node-1000")).toBeInViewport();
});

test("many Pending pods are a list that scrolls, and comes back at its top", async ({ lab, page }) => {
  await lab.open(`sleep 5\nkubectl create deployment web --image=web --replicas=2000\nsleep 5\n`);
  const list = lab.nodes.getByRole("group", { name: "Pending pods" });
  const rows = list.getByRole("button");
  await expect(rows).toHaveCount(40);
  const first = await rows.first().textContent();

  await list.hover();
  await page.mouse.wheel(0, 100_000);
  await expect(rows.last()).toBeInViewport();
  await expect(rows.first()).not.toHaveText(first);
  await rows.last().click();
  await expect(rows.last()).toHaveAttribute("aria-pressed", "true");

  await lab.timeline.press("Home");
  await expect(list).toHaveCount(0);
  await lab.timeline.press("End");
  await expect(rows.first()).toHaveText(first);
  await expect(rows.first()).toBeInViewport();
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
