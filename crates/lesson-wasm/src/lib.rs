//! The lesson reader as a WebAssembly module. Internal: it may change in any release.
//!
//! It is a module of its own so that the Markdown parser stays out of the page's first load. Its answers are encoded
//! by `schedlab_protocol::wire`, each as a `Result`.

use schedlab_lesson::{Index, LessonError};
use schedlab_protocol::wire;
use wasm_bindgen::prelude::wasm_bindgen;

/// Reads a lesson's Markdown. The error is a `Remark`.
#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Vec<u8> {
    wire::encode(&schedlab_lesson::read_lesson(text).map_err(LessonError::into_remark))
}

/// Reads the index, and gives the menu's chapters. The error is a `Message`.
#[wasm_bindgen(js_name = readIndex)]
pub fn read_index(text: &str) -> Vec<u8> {
    wire::encode(&Index::parse(text).map(|index| index.chapters()).map_err(LessonError::into_message))
}
