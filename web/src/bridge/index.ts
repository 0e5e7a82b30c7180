/** What the Rust page asks of the browser. It imports these functions from `#bridge`. */

export { createEditor } from "../editor/editor";
export { openLesson, showFragment, showLesson, showMenu, updateLesson } from "../lesson/loader";
export { forgetWork, listWork, loadWork, openWork, saveWork, startNewWork } from "./autosave";
export { ask } from "./engine";
export { download, onFilesDropped, pickFiles } from "./files";
export { clearFragment, copyText, fragment, linkTo, onFragmentChange, queryParameter, siteAddress } from "./links";
export { toggleTheme } from "./theme";
