/** Draws a lesson's text and its commands. */

import { button, type Child, element } from "./elements";
import type { LessonNode, Snippet } from "./format";
import { fileAddress, lessonAddress, lessonId } from "./library";

/** The page's heading and the lesson's title come above a lesson's own headings. */
const HEADINGS: Partial<Record<string, "h3" | "h4">> = { h1: "h3", h2: "h3", h3: "h4" };

const BUTTON_LABELS: Partial<Record<Snippet["role"], string>> = { run: "Run", solution: "Run the solution" };

export class Prose {
  /** The lesson's folder within `lessons/`, which its links and pictures count from. */
  private readonly folder: string;

  /** `run` gets a Run button's commands, and the element that is to show what they print. */
  constructor(
    file: string,
    private readonly run: (commands: string, output: HTMLElement) => void,
  ) {
    this.folder = file.slice(0, file.lastIndexOf("/") + 1);
  }

  draw(nodes: LessonNode[]): Child[] {
    return nodes.map((node) => this.drawNode(node));
  }

  /** Commands, with a button if they are for running. Each line wraps on its own, and keeps its indentation. */
  commands({ role, text }: Snippet, afterRun?: () => void): HTMLElement {
    const lines = text.trimEnd().split("\n");
    const code = element("pre", { dir: "ltr" }, lines.map(codeLine));
    const label = BUTTON_LABELS[role];
    if (!label) return element("div", { className: "lesson-commands" }, [code]);
    const output = element("pre", { className: "lesson-output", dir: "ltr", tabIndex: 0, hidden: true });
    const run = button("button play", label, () => {
      this.run(text, output);
      run.classList.add("done");
      afterRun?.();
    });
    return element("div", { className: "lesson-commands" }, [code, run, output]);
  }

  private drawNode(node: LessonNode): Child {
    switch (node.type) {
      case "text":
        return node.text;
      case "element":
        return element(HEADINGS[node.tag] ?? node.tag, {}, this.draw(node.children));
      case "numberedList":
        return element("ol", { start: node.start }, this.draw(node.children));
      case "link":
        return element("a", this.destination(node.address, node.local), this.draw(node.children));
      case "image":
        return element("img", { src: fileAddress(this.folder + node.path), alt: node.description });
      case "fold":
        return fold(node.summary, this.draw(node.children));
      case "script":
        return node.role === "check" ? "" : this.commands(node);
      case "checkbox":
        return "☐ ";
      case "correct":
        return "";
    }
  }

  private destination(address: string, local: boolean): Partial<HTMLAnchorElement> {
    if (local && address.endsWith(".md")) return { href: lessonAddress(lessonId(this.folder + address)) };
    return { href: local ? fileAddress(this.folder + address) : address, target: "_blank", rel: "noopener noreferrer" };
  }
}

export function fold(summary: string, children: Child[]): HTMLElement {
  return element("details", {}, [element("summary", {}, [summary]), ...children]);
}

function codeLine(text: string): HTMLElement {
  // A browser would break a flag after its hyphens, so each is kept whole where it fits.
  const pieces = text
    .split(/(?<= )(-\S+)/)
    .map((piece, index) => (index % 2 ? element("span", { className: "word" }, [piece]) : piece));
  const line = element("span", {}, [...pieces, "\n"]);
  line.style.setProperty("--indent", String(Math.max(text.search(/\S/), 0)));
  return line;
}
