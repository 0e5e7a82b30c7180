/** Starts the page. It stays small, so that the large downloads begin at once and a failure of any can be reported. */

import "../styles/index.css";
import "./embed/dialog.css";
import uiAddress from "#bindings/ui_bg.wasm?url";
import { loadEditors } from "./bridge/editors";
import { engine } from "./bridge/engine";
import { restoreLanguage } from "./bridge/language";
import { restoreTheme } from "./bridge/theme";
import { followHost, isEmbedded, reportToHost } from "./embed/frame";
import { compile } from "./wasm";

async function start(): Promise<void> {
  const [ui, uiModule] = await Promise.all([import("#bindings/ui.js"), compile(uiAddress), engine, restoreLanguage()]);
  await ui.default({ module_or_path: uiModule });
  ui.start();
  document.querySelector("#start-up")?.remove();
}

function showFailure(error: unknown): void {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = `The playground could not start. ${error instanceof Error ? error.message : error}`;
  const advice = document.createElement("p");
  advice.textContent = "Reload the page to try again. Any work that you saved in this browser is still there.";
  for (const paragraph of document.querySelectorAll("#start-up p")) paragraph.remove();
  document.querySelector("#start-up")?.append(message, advice);
  if (isEmbedded) reportToHost(true);
}

if (isEmbedded) followHost();
else restoreTheme();
// The full page always shows an editor, so its download need not wait for the page to ask.
if (!isEmbedded) void loadEditors();
start().catch(showFailure);
