/** The playground as a user finds their way around it: by role and by name. */

import { readFile } from "node:fs/promises";
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { fragmentOf } from "./scenarios";

/** The parts and the controls that the full page and an embed share. */
export class View {
  readonly nodes: Locator;
  readonly clock: Locator;
  readonly timeline: Locator;
  readonly editor: Locator;
  readonly problems: Locator;
  readonly prompt: Locator;
  readonly output: Locator;
  readonly dialog: Locator;

  constructor(readonly root: Page | FrameLocator) {
    this.nodes = root.getByRole("region", { name: "Nodes" });
    this.clock = root.getByRole("timer", { name: "Clock" });
    this.timeline = root.getByRole("slider", { name: "Timeline" });
    this.editor = root.getByRole("textbox", { name: "YAML editor" });
    this.problems = root.getByRole("list", { name: "Problems" });
    this.prompt = root.getByRole("textbox", { name: "Command" });
    this.output = root.getByRole("log", { name: "Output" });
    this.dialog = root.getByRole("dialog");
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** A node's card, or the tray named "Pending". */
  card(name: string): Locator {
    return this.nodes.getByRole("group", { name, exact: true });
  }

  /** The pods on one card, or everywhere. Those that are only fading out do not count. */
  pods(card?: string): Locator {
    return (card ? this.card(card) : this.nodes).getByRole("listitem").getByRole("button");
  }

  /** Waits until the engine has answered everything that the page asked. */
  async settled(): Promise<void> {
    const page = this.root.locator("[data-busy]");
    // Yew puts off the rest of its work to a timer when it has run for long. This timer fires after that one.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await expect(page).toHaveAttribute("data-busy", "false");
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
    await this.settled();
  }

  /** Goes from event to event until `sight` is on the page. */
  async stepUntil(sight: Locator): Promise<void> {
    for (let step = 0; step < 40 && (await sight.count()) === 0; step += 1) await this.press("Next event");
    await expect(sight.first()).toBeVisible();
  }

  /** Chooses a tab, and gives its panel. */
  async tab(name: string): Promise<Locator> {
    await this.root.getByRole("tab", { name: new RegExp(`^${name}`) }).click();
    await this.settled();
    return this.root.getByRole("tabpanel", { name });
  }

  /** Chooses an item from the menu that a button opens. */
  async choose(menu: string, item: string): Promise<void> {
    await this.button(menu).click();
    await this.dialog.getByRole("menuitem", { name: item, exact: true }).click();
    await this.settled();
  }

  /** Adds a taint with the form on a node's card. */
  async taint(node: string, key: string, effect = "NoSchedule"): Promise<void> {
    await this.card(node).getByRole("button", { name: "+ taint" }).click();
    await this.dialog.getByLabel("Key").fill(key);
    await this.dialog.getByRole("radio", { name: effect, exact: true }).check();
    await this.press("Add taint");
  }

  async run(command: string): Promise<void> {
    await this.prompt.fill(command);
    await this.prompt.press("Enter");
    await this.settled();
  }

  /** The clock, and what every card and the tray say about their pods. */
  async state(): Promise<{ clock: string; pods: Record<string, string[]> }> {
    await this.settled();
    const pods: Record<string, string[]> = {};
    for (const card of await this.nodes.getByRole("group").all()) {
      const name = String(await card.getAttribute("aria-label"));
      pods[name] = await this.pods(name).allTextContents();
    }
    return { clock: await this.clock.innerText(), pods };
  }
}

/** The full page. */
export class Playground extends View {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {
    super(page);
  }

  /** Opens the page, or a link to the end of `script`. */
  async open(script?: string): Promise<void> {
    await this.visit(this.site + (script === undefined ? "" : fragmentOf(script)));
  }

  /** Loads the page afresh, even if only the fragment differs. */
  async visit(url: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.settled();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settled();
  }

  /** Replaces the text in the YAML editor. */
  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Drops a file on the page. */
  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  /** Starts a scenario from a dump. */
  async import(dump: string): Promise<void> {
    await this.drop("dump.yaml", dump);
    await this.press("Import it");
    await this.press("Dismiss");
  }

  /** Pastes through the real clipboard. */
  async paste(target: Locator, text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await target.press("ControlOrMeta+v");
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses Share, and gives the link that it copied. */
  async share(): Promise<string> {
    await this.button("Share").click();
    await expect(this.dialog).toContainText("Link copied");
    await this.button("Close").click();
    return this.clipboard();
  }

  /** The text of the file that `action` downloads. */
  async downloaded(action: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return readFile(await download.path(), "utf8");
  }

  /** The whole script. The editor holds only the lines in view, so it is downloaded. */
  script(): Promise<string> {
    return this.downloaded(() => this.choose("More", "Download the script"));
  }

  /** Waits until autosave has stored `text`. */
  async saved(text: string): Promise<void> {
    await expect.poll(() => this.page.evaluate(() => Object.values(localStorage).join())).toContain(text);
  }
}
