/** The JSON that `crates/lesson` makes of a lesson and of the index, and the engine's word on a goal. */

export interface Snippet {
  role: "setup" | "run" | "goal" | "solution" | "check";
  text: string;
}

export type LessonNode =
  | { type: "text"; text: string }
  | { type: "element"; tag: keyof HTMLElementTagNameMap; children: LessonNode[] }
  | { type: "numberedList"; start: number; children: LessonNode[] }
  | { type: "link"; address: string; local: boolean; children: LessonNode[] }
  | { type: "image"; path: string; description: string }
  | { type: "fold"; summary: string; children: LessonNode[] }
  | ({ type: "script" } & Snippet)
  | { type: "checkbox" | "correct" };

export interface Question {
  type: "question";
  prompt: LessonNode[];
  choices: { label: LessonNode[]; correct: boolean }[];
  run: Snippet;
  explanation: LessonNode[];
}

export interface Goal {
  type: "goal";
  statement: LessonNode[];
  test: Snippet;
  help: LessonNode[];
}

export interface Lesson {
  title: string;
  setup: Snippet;
  blocks: ({ type: "prose"; node: LessonNode } | Question | Goal)[];
}

export interface Index {
  sections: {
    title: string;
    language: string | null;
    lessons: { file: string; title: string; language: string | null }[];
  }[];
}

export interface GoalStatus {
  number: number;
  state: "met" | "coming" | "unmet" | "rewound";
  found: string;
}
