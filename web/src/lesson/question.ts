/** "Predict, then run": the answer and its explanation appear once the commands have run. */

import { element, written } from "./elements";
import type { Question } from "./format";
import type { Prose } from "./prose";

/** The choice that was made, null if the learner ran the commands without one, and undefined before that. */
type Answer = number | null | undefined;

export function drawQuestion(
  question: Question,
  number: number,
  prose: Prose,
  earlier: Answer,
  onAnswer: (answer: number | null) => void,
): HTMLElement {
  const choices = question.choices.map(({ label, correct }, index) => {
    const input = element("input", { type: "radio", name: `question-${number}`, checked: index === earlier });
    return { correct, input, label: element("label", {}, [input, element("span", {}, prose.draw(label))]) };
  });
  const legend = element("legend", {}, prose.draw(question.prompt));
  const fieldset = element("fieldset", {}, [legend, ...choices.map(({ label }) => label)]);
  const explanation = element("div", { className: "lesson-explanation", role: "status" });

  const reveal = () => {
    fieldset.disabled = true;
    for (const { correct, input, label } of choices) {
      if (correct) label.append(badge("badge good", input.checked ? "You were right" : "The answer"));
      else if (input.checked) label.append(badge("badge", "Your guess"));
    }
    explanation.append(...prose.draw(question.explanation));
  };
  const commands = prose.commands(question.run, () => {
    if (fieldset.disabled) return;
    const chosen = choices.findIndex(({ input }) => input.checked);
    reveal();
    onAnswer(chosen < 0 ? null : chosen);
  });
  if (earlier !== undefined) reveal();
  return element("div", { className: "lesson-question" }, [fieldset, commands, explanation]);
}

function badge(className: string, text: string): HTMLElement {
  return element("span", { className, ...written("en") }, [text]);
}
