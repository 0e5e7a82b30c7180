import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Route } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { DIST } from "./support/paths";

const FAULTS: [string, (route: Route) => Promise<void>, RegExp][] = [
  ["is missing", (route) => route.fulfill({ status: 404 }), /answered 404 for .*\.wasm/],
  ["cannot be reached", (route) => route.abort(), /\.wasm could not be downloaded/],
  [
    "is answered with a web page",
    (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html><p>Welcome" }),
    /\.wasm could not be loaded as WebAssembly/,
  ],
  [
    "is cut short",
    async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 50_000) }),
    /\.wasm could not be loaded as WebAssembly/,
  ],
];

for (const module of ["engine_bg", "ui_bg"]) {
  for (const [fault, answer, message] of FAULTS) {
    test(`the page says so when the ${module} module ${fault}`, async ({ page, site }) => {
      await page.route(`**/${module}*.wasm`, answer);
      await page.goto(site);
      await expect(page.getByRole("alert")).toContainText(message);
    });
  }
}

test("after a download has failed, Try again does what was asked", async ({ context, page, lab }) => {
  await lab.open();
  await context.route("**/worker*.js", (route) => route.abort());
  await page.workers()[0]?.evaluate(() => {
    self.postMessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await lab.run("kubectl describe node worker-1");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await lab.press("Try again");
  await expect(lab.output).toContainText("Allocatable:");
  await expect(lab.prompt).toHaveValue("");
});

test("a host that labels wasm files wrongly still works", async ({ page, lab }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "text/plain" });
  });
  await lab.open();
  await expect(lab.pods().first()).toBeVisible();
});

test("the page says so when the worker's script is missing", async ({ context, page, site }) => {
  await context.route("**/worker*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await expect(page.getByText("The engine's script could not be downloaded")).toBeVisible();
});

test("the editor is fetched only where one is shown", async ({ context, lab, site }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  const editorScripts = () => fetched.filter((address) => /\/editor-[^/]*\.js$/.test(address));
  await lab.visit(`${site}?embed&panels=nodes,clock`);
  await expect(lab.nodes).toBeVisible();
  await lab.settled();
  expect(editorScripts()).toEqual([]);
  await lab.visit(`${site}?embed&panels=nodes,editor`);
  await expect(lab.editor).toBeVisible();
  expect(editorScripts()).toHaveLength(1);
});

test("without the editor's script the page says so, and the rest works", async ({ context, lab }) => {
  await context.route("**/editor-*.js", (route) => route.abort());
  await lab.open();
  await expect(lab.page.getByText("The editor could not be downloaded")).toBeVisible();
  await lab.run("kubectl get nodes");
  await expect(lab.output).toContainText("worker-1");
});

test("the security policy refuses inline script and other origins", async ({ browser, site, host }) => {
  expect(await readFile(join(DIST, "index.html"), "utf8")).not.toMatch(/<script(?![^>]* src=)/);

  // This page breaks the policy on purpose, so it cannot be one of those that are watched for breaches.
  const page = await browser.newPage();
  await page.goto(site);
  const outcome = await page.evaluate(
    async (stranger) => {
      const script = document.createElement("script");
      script.textContent = "document.title = 'inline script ran'";
      document.head.append(script);
      const fetched = await fetch(stranger, { mode: "no-cors" }).then(Boolean, () => false);
      return { ran: document.title === "inline script ran", fetched };
    },
    await host(DIST),
  );
  await page.close();
  expect(outcome).toEqual({ ran: false, fetched: false });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.getByText("It needs JavaScript")).toBeVisible();
  });
});
