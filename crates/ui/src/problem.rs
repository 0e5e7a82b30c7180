//! Puts the failures of `web/src/problem.ts` into words.

use schedlab_message::{Message, message};
use schedlab_protocol::{Response, wire};
use wasm_bindgen::prelude::*;

use crate::bridge::from_js;

/// What to say about something that the TypeScript has thrown.
pub fn describe(thrown: &JsValue) -> Message {
    // The engine puts its own failures into words.
    if let Some(Response::Failed(problem)) =
        thrown.dyn_ref::<js_sys::Uint8Array>().and_then(|bytes| wire::decode(&bytes.to_vec()))
    {
        return problem;
    }
    let facts = js_sys::Reflect::get(thrown, &"facts".into()).ok().and_then(from_js::<Vec<String>>);
    let known = match facts.as_deref() {
        Some([kind, subject, detail]) => of_kind(kind, subject, detail),
        _ => None,
    };
    known.unwrap_or_else(|| {
        let text = thrown.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
        Message::verbatim(text.or(thrown.as_string()).unwrap_or_default())
    })
}

fn of_kind(kind: &str, file: &str, detail: &str) -> Option<Message> {
    Some(match kind {
        "engine-stopped" => message!("download-engine-stopped", detail),
        "engine-offline" => message!("download-engine-offline"),
        "offline" => message!("download-offline", file),
        "lesson-status" => message!("download-lesson-status", status = detail, file),
        "site-status" => message!("download-site-status", status = detail, file),
        "not-wasm" => message!("download-not-wasm", file, detail),
        "not-utf8" => message!("download-not-utf8", file),
        "file-too-large" => message!("download-file-too-large", file, limit = detail),
        "dump-too-large" => message!("download-dump-too-large", file, limit = detail),
        "file-unreadable" => message!("download-file-unreadable", file),
        _ => return None,
    })
}
