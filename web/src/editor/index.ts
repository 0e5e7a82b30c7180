/** The editors, which are fetched together and on demand. */

export { createEditor } from "./editor";
export { createLessonEditor } from "./lesson-editor";
