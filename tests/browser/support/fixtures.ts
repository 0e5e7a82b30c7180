/** Every browser test gets the built site under a sub-path, and fails if the page misbehaves along the way. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, test as base, expect } from "@playwright/test";
import { DIST } from "./paths";
import { Playground } from "./playground";
import { type Host, serve } from "./server";

export { expect };

interface Fixtures {
  /** The playground, not yet opened. */
  lab: Playground;
  /** The playground as another person sees it, in a browser context of its own. */
  visitor: Playground;
  /** Serves a folder from an origin of its own until the test ends, and gives its address. */
  host: (folder: string) => Promise<string>;
  /** An empty folder outside the checkout. */
  scratch: string;
  /** The origins that pages may call. */
  origins: Set<string>;
}

/** Starts to collect uncaught errors, breaches of the security policy, and requests to strangers. */
function watchForFaults(context: BrowserContext, origins: Set<string>): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on("console", (message) => {
    if (/Content Security Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && !origins.has(url.origin)) faults.push(`Request to another origin: ${url}`);
  });
  return faults;
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    async ({ playwright: _ }, use) => {
      const host = await serve(DIST, "/training/schedlab/");
      await use(host.url);
      host.close();
    },
    { scope: "worker" },
  ],

  origins: ({ site }, use) => use(new Set([new URL(site).origin])),

  context: async ({ context, origins }, use) => {
    const faults = watchForFaults(context, origins);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(context);
    expect(faults).toEqual([]);
  },

  lab: ({ page, site }, use) => use(new Playground(page, site)),

  visitor: async ({ browser, site, origins }, use) => {
    const context = await browser.newContext();
    const faults = watchForFaults(context, origins);
    await use(new Playground(await context.newPage(), site));
    await context.close();
    expect(faults).toEqual([]);
  },

  host: async ({ origins }, use) => {
    const hosts: Host[] = [];
    await use(async (folder) => {
      const host = await serve(folder);
      hosts.push(host);
      origins.add(new URL(host.url).origin);
      return host.url;
    });
    for (const host of hosts) host.close();
  },

  scratch: async ({ playwright: _ }, use) => {
    const folder = await mkdtemp(join(tmpdir(), "schedlab-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
});
