/** Builds the MkDocs and Hugo recipes, as docs/embedding.md prints them. */

import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "./support/fixtures";
import { ROOT, tool } from "./support/paths";
import { View } from "./support/playground";

/** The code blocks under a heading of the manual. */
async function recipe(heading: string, site: string): Promise<string[]> {
  const manual = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
  const section = String(manual.split("\n## ").find((part) => part.startsWith(`${heading}\n`)));
  const blocks = [...section.matchAll(/^(`{3,})\w+\n(.*?)^\1$/gms)];
  return blocks.map((block) => String(block[2]).replaceAll("https://example.org/schedlab/", site));
}

async function writeFiles(folder: string, files: Record<string, string | undefined>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), String(text));
  }
}

test("the MkDocs recipe shows its scenario", async ({ page, site, scratch, host }) => {
  test.skip(!process.env.SCHEDLAB_MKDOCS && !process.env.CI, "MkDocs is not installed");
  const [settings, chapter] = await recipe("MkDocs", site);
  // The built-in themes call other origins.
  await writeFiles(scratch, {
    "mkdocs.yml": `site_name: Docs\ntheme: {name: null, custom_dir: theme}\nplugins: []\n${settings}`,
    "theme/main.html": `{{ page.content }}{% for script in config.extra_javascript %}<script src="{{ script }}"></script>{% endfor %}`,
    "docs/index.md": chapter,
  });
  execFileSync(tool("SCHEDLAB_MKDOCS"), ["build"], { cwd: scratch, stdio: "pipe" });
  await page.goto(await host(join(scratch, "site")));
  await expect(new View(page.locator("iframe").contentFrame()).pods("Pending")).toContainText("trainer");
});

test("the Hugo recipe shows its scenario, and passes numbers on", async ({ page, site, scratch, host }) => {
  test.skip(!process.env.SCHEDLAB_HUGO && !process.env.CI, "Hugo is not installed");
  const [shortcode, chapter] = await recipe("Hugo", site);
  await writeFiles(scratch, {
    "config.toml": "",
    "layouts/index.html": "{{ .Content }}",
    "layouts/shortcodes/schedlab.html": shortcode,
    "content/_index.md": `---\ntitle: Docs\n---\n${chapter}`,
  });
  execFileSync(tool("SCHEDLAB_HUGO"), [], { cwd: scratch, stdio: "pipe" });
  await page.goto(await host(join(scratch, "public")));
  await expect(page.locator("iframe")).toHaveAttribute("src", /at=12\.5.*#v=1&seed=3&/);
  await expect(new View(page.locator("iframe").contentFrame()).pods("Pending")).toContainText("trainer");
});
