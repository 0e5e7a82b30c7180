//! Focus, scrolling, measuring and reading of inputs, done in `web/src/dom.ts`.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

#[wasm_bindgen(raw_module = "#dom")]
extern "C" {
    pub fn find(selector: &str) -> Option<Element>;
    /// Sets up the page's keys and splitters. `on_key` says whether it took the key.
    pub fn install(on_key: JsValue);
    /// Opens a `<dialog>`, beside the button last pressed if it is anchored.
    #[wasm_bindgen(js_name = showDialog)]
    pub fn show_dialog(dialog: &Element, anchored: bool);
    /// Once the page has been redrawn, scrolls to the first match.
    pub fn reveal(selector: &str);
    /// The same for a pod, but only if the user is looking at the nodes.
    pub fn follow(selector: &str);
    /// The same for a block of the lesson, which is brought into sight with as much as fits of what follows it.
    #[wasm_bindgen(js_name = showStep)]
    pub fn show_step(index: usize, takes_focus: bool);
    /// Once the page has been redrawn, moves the focus to the first match.
    pub fn focus(selector: &str);
    /// Once the page has been redrawn, selects the text of the first match if it has the focus.
    #[wasm_bindgen(js_name = selectText)]
    pub fn select_text(selector: &str);
    /// Reports the node map's columns, its first row in sight and how many follow. Returns a function that stops it.
    #[wasm_bindgen(js_name = watchSight)]
    pub fn watch_sight(map: &Element, on_sight: &Closure<dyn Fn(usize, usize, usize)>) -> js_sys::Function;
    /// The value of the input that the event came from.
    #[wasm_bindgen(js_name = inputValue)]
    pub fn input_value(event: &Event) -> String;
    /// That value, up to the caret.
    #[wasm_bindgen(js_name = beforeCaret)]
    pub fn before_caret(event: &Event) -> String;
    /// Whether some of that value is selected.
    #[wasm_bindgen(js_name = hasSelection)]
    pub fn has_selection(event: &Event) -> bool;
    /// A field of the form that the event came from, trimmed.
    #[wasm_bindgen(js_name = formValue)]
    pub fn form_value(event: &Event, name: &str) -> String;
    /// The first row in sight, in the list that was scrolled.
    #[wasm_bindgen(js_name = firstRow)]
    pub fn first_row(event: &Event) -> u32;
    /// How far across the clicked element the pointer was, from 0 to 1.
    #[wasm_bindgen(js_name = fractionAcross)]
    pub fn fraction_across(event: &Event) -> f64;
    /// The `data-name` of the element that the event came from.
    #[wasm_bindgen(js_name = targetName)]
    pub fn target_name(event: &Event) -> Option<String>;
}
