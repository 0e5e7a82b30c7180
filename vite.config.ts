import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { build, defineConfig, type Plugin } from "vite";

/** Adds the files whose names are permanent: the lessons, the catalogues, the licence and the element's script. */
function permanentFiles(): Plugin {
  return {
    name: "schedlab-permanent-files",
    async writeBundle() {
      await cp("web/lessons", "dist/lessons", { recursive: true });
      await cp("web/messages", "dist/messages", { recursive: true });
      // The page has English built in. This copy is for translators to start from.
      const parts = (await readdir("messages/en")).sort().map((name) => readFile(`messages/en/${name}`, "utf8"));
      await writeFile("dist/messages/en.ftl", (await Promise.all(parts)).join("\n"));
      await cp("LICENSE", "dist/LICENSE");
      // A classic script, unlike a module, loads from another origin with no CORS headers.
      await build({
        configFile: false,
        logLevel: "warn",
        build: {
          emptyOutDir: false,
          lib: { entry: "web/src/embed/element.ts", formats: ["iife"], name: "schedlab", fileName: () => "embed.js" },
        },
      });
    },
  };
}

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: false,
  build: {
    target: "es2022",
    modulePreload: { polyfill: false },
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
  },
  plugins: [permanentFiles()],
});
