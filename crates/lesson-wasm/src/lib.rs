//! The lesson reader as a WebAssembly module. Internal: it may change in any release.
//!
//! It is a module of its own so that the Markdown parser stays out of the page's first load.

use schedlab_lesson::{Index, Lesson, LessonError};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A lesson's Markdown as JSON.
#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Result<String, JsError> {
    to_json(Lesson::parse(text))
}

/// The index as JSON, once it is known to be sound.
#[wasm_bindgen(js_name = readIndex)]
pub fn read_index(text: &str) -> Result<String, JsError> {
    to_json(Index::parse(text))
}

fn to_json(parsed: Result<impl Serialize, LessonError>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&parsed?)?)
}
