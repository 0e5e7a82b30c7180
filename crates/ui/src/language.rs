//! Where messages become text.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Object, Promise, Reflect};
use schedlab_message::{Argument, Message};
use schedlab_protocol::printable;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::AttrValue;

use crate::bridge;

#[wasm_bindgen(raw_module = "#bridge")]
extern "C" {
    #[wasm_bindgen(js_name = languages)]
    fn read_languages() -> JsValue;
    #[wasm_bindgen(js_name = chooseLanguage)]
    fn choose_language(tag: &str) -> Promise;
    fn translate(code: &str, values: &Object) -> Option<String>;
}

const ENGLISH: &str = "en";

/// The language that is showing, and the others.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Languages {
    pub tag: String,
    /// It is a translation that comes with schedlab.
    pub is_shipped: bool,
    pub menu: Vec<Language>,
}

/// A line of the menu.
#[derive(Deserialize)]
pub struct Language {
    pub tag: String,
    pub name: String,
}

thread_local! {
    static LANGUAGES: RefCell<Rc<Languages>> =
        RefCell::new(Rc::new(Languages { tag: ENGLISH.to_owned(), is_shipped: false, menu: Vec::new() }));
}

pub fn languages() -> Rc<Languages> {
    LANGUAGES.with_borrow(Rc::clone)
}

/// The page's language, for a `lang` attribute.
pub fn tag() -> AttrValue {
    languages().tag.clone().into()
}

/// Takes the language that the TypeScript has loaded.
pub fn follow() {
    if let Some(languages) = bridge::from_js(read_languages()) {
        LANGUAGES.set(Rc::new(languages));
    }
}

/// Changes the language, and says whether its catalogue came.
pub async fn choose(tag: &str) -> bool {
    let has_come = JsFuture::from(choose_language(tag)).await.is_ok_and(|answer| answer.is_truthy());
    follow();
    has_come
}

/// A message's words, in the page's language. Call it while drawing, and keep the message and not the text.
///
/// Control characters are spelled out, except for a translation's own.
///
/// A message is also a string, so the compiler lets one be drawn without this. `tests/language.rs` does not.
pub fn words(message: &Message) -> String {
    #[cfg(test)]
    if IS_MASKED.get() {
        return "•".repeat(message.english().len().min(1));
    }
    translated(message).unwrap_or_else(|| printable(message.english()).into_owned())
}

fn translated(message: &Message) -> Option<String> {
    if message.code().is_empty() || languages().tag == ENGLISH {
        return None;
    }
    let values = Object::new();
    for (name, argument) in message.arguments() {
        let value: JsValue = match argument {
            Argument::Text(text) => printable(text).as_ref().into(),
            Argument::Number(number) => (*number as f64).into(),
            Argument::Message(inner) => words(inner).into(),
        };
        Reflect::set(&values, &name.into(), &value).ok()?;
    }
    translate(message.code(), &values)
}

/// The same without the backticks that mark names, for where there can be no formatting.
pub fn plain_words(message: &Message) -> String {
    words(message).replace('`', "")
}

#[cfg(test)]
thread_local! {
    /// Hides all words, so that any which are left did not come this way.
    pub static IS_MASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}
