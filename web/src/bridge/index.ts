/** What the Rust page asks of the browser. It imports these functions from `#bridge`. */

export { reportToHost, watchPreview } from "../embed/frame";
export * from "./autosave";
export * from "./bases";
export { stopReadingDump, watchDumps } from "./dumps";
export * from "./editors";
export { ask } from "./engine";
export { download, onFilesDropped, pickFiles } from "./files";
export { chooseLanguage, languages, translate } from "./language";
export * from "./lesson-drafts";
export * from "./lesson-records";
export * from "./lessons";
export * from "./links";
export { toggleTheme } from "./theme";
