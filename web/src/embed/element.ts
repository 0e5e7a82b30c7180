/** `<sched-lab>`: shows the script written inside it as a live scenario, or a lesson. Built on its own, as `embed.js`. */

import { themeAround } from "./host-theme";
import { isHeightMessage, isTheme, type Theme, type ThemeMessage } from "./messages";
import { createPoster, POSTER_STYLE } from "./poster";

/** The attributes that pass unchanged to the iframe view, as URL parameters. */
const VIEW_OPTIONS = ["panels", "at", "autoplay", "loop", "compact", "readonly", "kubernetes"];

/** A host cannot be made to grow without bound; past this, the frame scrolls. */
const MAX_HEIGHT = 4000;

/** The site is wherever this script came from. */
const site = new URL(".", (document.currentScript as HTMLScriptElement).src);

/** The script as a share link holds it: zlib, then URL-safe base64. */
async function encode(script: string): Promise<string> {
  const stream = new Blob([script]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** A script that is indented to match the HTML around it would have here-documents that never end. */
function unindent(script: string): string {
  const margin = /^[ \t]*(?=\S)/m.exec(script)?.[0] ?? "";
  const lines = script.split("\n");
  const isShared = lines.every((line) => line.startsWith(margin) || line.trim() === "");
  return isShared ? lines.map((line) => line.slice(margin.length)).join("\n") : script;
}

/** Like any value that is not understood, one that is no number of 64 bits is ignored. */
function readSeed(attribute: string | null): string {
  const seed = attribute?.trim() ?? "";
  return /^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n ? seed : "0";
}

class SchedLab extends HTMLElement {
  readonly #frame = document.createElement("iframe");
  readonly #codeBlock = document.createElement("slot");
  readonly #root = this.attachShadow({ mode: "open" });
  #poster: HTMLElement | undefined;
  #connection = new AbortController();

  readonly #nearViewport = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.#load();
    },
    { rootMargin: "300px" },
  );

  static observedAttributes = ["theme"];

  constructor() {
    super();
    // A constructed sheet is allowed even where the host's security policy forbids inline styles.
    const sheet = new CSSStyleSheet();
    // The inherited colour changes with the host's theme, however that is done, and the transition reports it.
    sheet.replaceSync(`
      :host { display: block; margin: 1em 0 }
      :host([hidden]), [hidden] { display: none }
      iframe { display: block; width: 100%; height: 0; border: 0; border-radius: 8px; transition: color 1ms }
      [hidden] + iframe { box-shadow: 0 0 0 1px #8886 }
      ${POSTER_STYLE}`);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#codeBlock);
    this.#frame.addEventListener("transitionend", () => this.#sendTheme());
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    addEventListener("message", (event) => this.#receive(event), { signal });
    // While the document is being parsed, the script inside may not be whole yet.
    const watch = () => this.#wait();
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", watch, { signal });
    else watch();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#nearViewport.disconnect();
    this.#poster?.remove();
    this.#frame.remove();
    this.#frame.style.height = "";
    this.#codeBlock.hidden = false;
  }

  attributeChangedCallback(): void {
    this.#sendTheme();
  }

  /** A poster waits for the reader. Without one, the scenario loads when it comes near. */
  #wait(): void {
    const picture = this.getAttribute("poster");
    if (!picture) {
      this.#nearViewport.observe(this);
      return;
    }
    this.#poster = createPoster(picture, this.#title(), () => void this.#load());
    this.#root.prepend(this.#poster);
  }

  #title(): string {
    return this.title || "Kubernetes scheduling scenario";
  }

  async #load(): Promise<void> {
    this.#nearViewport.disconnect();
    const query = new URLSearchParams({ embed: "", theme: this.#theme() });
    for (const name of VIEW_OPTIONS) {
      const value = this.getAttribute(name);
      if (value !== null) query.set(name, value);
    }
    const language = this.closest("[lang]")?.getAttribute("lang");
    if (language) query.set("lang", language);
    const link = await this.#fragment();
    this.#frame.title = this.#title();
    this.#frame.allow = "clipboard-write";
    this.#frame.src = `${site}?${query}#${link}`;
    this.#root.append(this.#frame);
  }

  /** Of a lesson's link only the fragment counts, so the frame never leaves this site. */
  async #fragment(): Promise<string> {
    const lesson = this.getAttribute("lesson");
    if (lesson) return lesson.split("#")[1] ?? `lesson=${lesson}`;
    return `v=1&seed=${readSeed(this.getAttribute("seed"))}&script=${await encode(this.#script())}`;
  }

  /** Generators wrap the code in copy buttons and line numbers, which are no part of the script. */
  #script(): string {
    const code = [...this.querySelectorAll("pre code")].at(-1) ?? this.querySelector("pre") ?? this;
    const copy = code.cloneNode(true) as Element;
    // Some highlighters end each line with an element and no newline.
    for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
    return unindent(copy.textContent ?? "");
  }

  /** The code block stays until the frame shows the scenario, so any failure still leaves the script to read. */
  #receive({ source, origin, data }: MessageEvent): void {
    if (source !== this.#frame.contentWindow || origin !== site.origin || !isHeightMessage(data)) return;
    if (this.#root.activeElement === this.#poster) this.#frame.focus();
    this.#poster?.remove();
    this.#frame.style.height = `${Math.min(data.height, MAX_HEIGHT)}px`;
    this.#codeBlock.hidden = data.schedlab === "height";
    this.#sendTheme();
  }

  #theme(): Theme {
    const chosen = this.getAttribute("theme");
    return isTheme(chosen) ? chosen : themeAround(this);
  }

  #sendTheme(): void {
    if (!this.#codeBlock.hidden) return;
    const message: ThemeMessage = { schedlab: "theme", theme: this.#theme() };
    this.#frame.contentWindow?.postMessage(message, site.origin);
  }
}

// A page may include this script once for every scenario.
if (!customElements.get("sched-lab")) customElements.define("sched-lab", SchedLab);
