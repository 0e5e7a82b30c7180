//! The browser's plumbing, which is written in TypeScript: the worker, the editor, storage, links and files.

use js_sys::Promise;
use schedlab_message::{Message, message};
use schedlab_protocol::{Request, Response, wire};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

/// Receives a file's name, and either its text or the reason why it could not be read.
pub type FileHandler = Closure<dyn Fn(String, Option<String>, JsValue)>;

/// Answers the editor's question about a text and an offset in it.
pub type Assistant = Closure<dyn Fn(String, u32) -> Promise>;

#[wasm_bindgen(raw_module = "#bridge")]
extern "C" {
    #[wasm_bindgen(js_name = ask)]
    fn ask_worker(request: Vec<u8>) -> Promise;

    /// What makes editors. There is none until [`load_editors`] has worked.
    pub type Editors;
    pub fn editors() -> Option<Editors>;
    #[wasm_bindgen(js_name = loadEditors)]
    fn fetch_editors() -> Promise;

    /// A CodeMirror editor.
    pub type Editor;
    #[wasm_bindgen(method, js_name = createEditor)]
    #[allow(clippy::too_many_arguments)]
    pub fn create_editor(
        this: &Editors,
        parent: &Element,
        language: &str,
        label: &str,
        read_only: bool,
        on_change: &Closure<dyn Fn(String)>,
        on_submit: &Closure<dyn Fn()>,
        on_fix: &Closure<dyn Fn(usize, usize)>,
        complete: &Assistant,
        hover: &Assistant,
    ) -> Editor;
    #[wasm_bindgen(method)]
    pub fn open(this: &Editor, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = setDiagnostics)]
    pub fn set_diagnostics(this: &Editor, marks: JsValue);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, line: u32);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &Editor);

    #[wasm_bindgen(method, js_name = createLessonEditor)]
    pub fn create_lesson_editor(this: &Editors, parent: &Element, label: &str, on_change: JsValue) -> Editor;
    /// The lesson editor's text, and the one that it replaced. There may be neither.
    #[wasm_bindgen(js_name = readLessonDrafts)]
    pub fn read_lesson_drafts() -> JsValue;
    /// Says whether there was room, and leave to write.
    #[wasm_bindgen(js_name = writeLessonDrafts)]
    pub fn write_lesson_drafts(text: &str, earlier: Option<&str>) -> bool;

    #[wasm_bindgen(js_name = parseLesson)]
    pub fn parse_lesson(text: &str) -> Promise;
    /// The site that a browser would go to for this address, if it is a valid one.
    #[wasm_bindgen(js_name = originOf)]
    pub fn origin_of(address: &str) -> Option<String>;
    #[wasm_bindgen(js_name = fetchIndex)]
    pub fn fetch_index() -> Promise;
    #[wasm_bindgen(js_name = fetchLesson)]
    pub fn fetch_lesson(file: &str) -> Promise;
    /// The address of a file in the lessons' folder.
    #[wasm_bindgen(js_name = lessonFileAddress)]
    pub fn lesson_file_address(file: &str) -> String;
    /// The `dir` attribute for text in a language.
    #[wasm_bindgen(js_name = textDirection)]
    pub fn text_direction(language: &str) -> String;
    /// A time since 1970 in the user's own format.
    #[wasm_bindgen(js_name = formatDate)]
    pub fn format_date(milliseconds: f64) -> String;
    /// Tells an embed's host that there is something to show: the scenario, or why there is none.
    #[wasm_bindgen(js_name = reportToHost)]
    pub fn report_to_host(has_failed: bool);

    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(fragment: &str) -> String;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str) -> Promise;
    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files(handler: &FileHandler);
    #[wasm_bindgen(js_name = onFilesDropped)]
    pub fn on_files_dropped(handler: &FileHandler);
    /// The watcher gets a file's name, how many percent of it are read, and in the end the packed dump.
    #[wasm_bindgen(js_name = watchDumps)]
    pub fn watch_dumps(watcher: JsValue);
    #[wasm_bindgen(js_name = stopReadingDump)]
    pub fn stop_reading_dump();

    #[wasm_bindgen(js_name = toggleTheme)]
    pub fn toggle_theme();
}

/// The engine's response, or a sentence that says why there is none. Requests are sent in the order of the calls.
pub fn ask(request: &Request) -> impl Future<Output = Result<Response, Message>> + use<> {
    decoded(ask_worker(wire::encode(request)))
}

/// What another module has answered in bytes, or the sentence with which it failed.
pub async fn decoded<T: DeserializeOwned>(reply: Promise) -> Result<T, Message> {
    let bytes = JsFuture::from(reply).await.map_err(|thrown| crate::problem::describe(&thrown))?;
    wire::decode(&bytes.unchecked_into::<js_sys::Uint8Array>().to_vec())
        .ok_or_else(|| message!("download-module-mismatch"))
}

/// Downloads CodeMirror, and says whether that worked.
pub async fn load_editors() -> bool {
    JsFuture::from(fetch_editors()).await.is_ok_and(|loaded| loaded.is_truthy())
}

/// Puts text on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    JsFuture::from(copy_text(text)).await.is_ok_and(|copied| copied.is_truthy())
}

/// Plain data as a JavaScript value.
pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

/// A JavaScript value as plain data, if it has the right shape.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).ok()
}
