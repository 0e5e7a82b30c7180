/** Seeks and clicks in a cluster that is shaped like a real one, whose script has some megabytes. */

import { readFile } from "node:fs/promises";
import { expect, test } from "../browser/support/fixtures";
import { fragmentOf } from "../browser/support/scenarios";
import { engineTime, latency, report, scattered, summary } from "./measure";

const ROUNDS = 10;

test("realistic 500", async ({ lab, page, site }) => {
  const link = site + fragmentOf(await readFile(String(process.env.SCHEDLAB_REALISTIC), "utf8"));
  await lab.open("");
  const engine = await engineTime(page, async () => {
    await page.goto(link);
    await expect(lab.nodes).not.toContainText("no nodes yet");
    await lab.settled();
  });
  report("realistic 500: engine time to open its link", `${engine.toFixed(0)} ms`);

  const end = Number(await lab.timeline.inputValue());
  const seek = (second: number) => latency(lab.clock, "input", () => lab.timeline.fill(String(second)));
  const measure = async (what: string, cases: number[], act: (each: number) => Promise<number>) => {
    const times = [];
    for (const each of cases) times.push(await act(each));
    report(`realistic 500: ${what}`, summary(times));
  };
  const rounds = Array.from({ length: ROUNDS }, (_, round) => round);
  await measure("seek, both ways, while it fills", scattered(4 * ROUNDS, end), seek);
  await seek(end);

  const tile = lab.nodes.getByRole("toolbar", { name: "Node map" }).getByRole("button").first();
  const node = String(await tile.getAttribute("data-name"));
  const card = lab.card(node);
  report("realistic 500: open a node", summary([await latency(lab.nodes, "click", () => tile.click())]));
  const panel = page.getByRole("region", { name: "Explanations" });
  const cordon = async () => {
    await card.getByRole("button", { name: /^Actions for/ }).click();
    return latency(card, "click", () => page.getByRole("menuitem", { name: /cordon/i }).click());
  };

  await measure("cordon", rounds, cordon);
  await measure("taint", rounds, async (round) => {
    await card.getByRole("button", { name: "+ taint" }).click();
    await lab.dialog.getByLabel("Key").fill(`key-${round}`);
    return latency(card, "click", () => lab.button("Add taint").click());
  });
  await measure("undo", rounds, () => latency(card, "click", () => lab.button("Undo").click()));
  await measure("select a pod", rounds, (round) => latency(panel, "click", () => lab.pods(node).nth(round).click()));
  await measure("seek with a pod selected", scattered(ROUNDS, end), seek);
  // Each of these makes all that follows it out of date, so they go from late to early.
  await measure("cordon while it fills", rounds, async (round) => {
    await seek(Math.floor((end * (ROUNDS - round)) / (ROUNDS + 2)) + 1);
    return cordon();
  });

  await lab.settled();
  await lab.tab("Script");
  await measure("cordon with the script in its editor", rounds, cordon);
});
