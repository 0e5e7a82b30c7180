/** Shows the engine's diagnostics, completions and explanations in the editor. All offsets count UTF-16 units. */

import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import type { Diagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { hoverTooltip, keymap } from "@codemirror/view";

export interface Finding {
  /** Its place in the list of problems. */
  index: number;
  from: number;
  to: number;
  severity: "info" | "warning" | "error";
  message: string;
  /** The label of each fix on offer. */
  fixes: string[];
}

export interface Completions {
  from: number;
  options: { label: string; detail: string }[];
}

/** A question for the engine about one place in a text. */
export type Lookup<Answer> = (text: string, offset: number) => Promise<Answer | undefined>;

/** A finding may be about an older text than the editor's, so its range is kept inside `length`. */
export function toDiagnostic(finding: Finding, length: number, applyFix: (fix: number) => void): Diagnostic {
  const from = Math.min(finding.from, length);
  return {
    from,
    to: Math.max(from, Math.min(finding.to, length)),
    severity: finding.severity,
    message: finding.message,
    renderMessage: () => renderSentence(finding.message),
    actions: finding.fixes.map((label, fix) => ({ name: label.replaceAll("`", ""), apply: () => applyFix(fix) })),
  };
}

export function completion(complete: Lookup<Completions>): Extension {
  const source: CompletionSource = async ({ state, pos, explicit, view }) => {
    const answer = await complete(state.doc.toString(), pos);
    // The user has typed on. CodeMirror asks again after an outdated list, but not after an outdated `null`.
    if (view && view.state.doc !== state.doc) return { from: pos, options: [] };
    if (!answer) return null;
    // A list that opens unasked, before a word is begun or after it is whole, would take the Enter meant for the line.
    const typed = state.sliceDoc(answer.from, pos);
    const isMidWord = typed !== "" && answer.options.every((option) => option.label !== typed);
    return explicit || isMidWord ? answer : null;
  };
  const tab = keymap.of([{ key: "Tab", run: acceptCompletion }]);
  return [autocompletion({ override: [source], icons: false }), tab];
}

export function explanations(explain: Lookup<string>): Extension {
  return hoverTooltip(async (view, position) => {
    const sentence = await explain(view.state.doc.toString(), position);
    if (!sentence) return null;
    const word = view.state.wordAt(position);
    const dom = renderSentence(sentence);
    dom.className = "cm-explanation";
    return { pos: word?.from ?? position, end: word?.to ?? position, create: () => ({ dom }) };
  });
}

/** Backticks mark names. Everything stays text. */
function renderSentence(sentence: string): HTMLElement {
  const container = document.createElement("div");
  for (const [index, part] of sentence.split("`").entries()) {
    const element = document.createElement(index % 2 === 1 ? "code" : "span");
    element.textContent = part;
    container.append(element);
  }
  return container;
}
