//! The real browser's storage and history, through `web/src/bridge`.

use wasm_bindgen::prelude::*;

use crate::bridge::{from_js, to_js};
use crate::work::Address;
use crate::work::keeper::{Browser, Stored};
use crate::work::progress::FirstProgress;

#[wasm_bindgen(raw_module = "#bridge")]
extern "C" {
    #[wasm_bindgen(js_name = workIds)]
    fn work_ids() -> JsValue;
    #[wasm_bindgen(js_name = readWork)]
    fn read_work(id: &str) -> JsValue;
    #[wasm_bindgen(js_name = writeWork)]
    fn write_work(id: &str, stored: JsValue) -> bool;
    #[wasm_bindgen(js_name = removeWork)]
    fn remove_work(id: &str);
    #[wasm_bindgen(js_name = newWorkId)]
    fn new_work_id() -> String;
    #[wasm_bindgen(js_name = tabWorkId)]
    fn tab_work_id() -> Option<String>;
    #[wasm_bindgen(js_name = setTabWorkId)]
    fn set_tab_work_id(id: &str);
    #[wasm_bindgen(js_name = guardLeaving)]
    fn guard_leaving(is_guarded: bool);
    #[wasm_bindgen(js_name = onWorkChanged)]
    pub fn on_work_changed(listener: JsValue);

    #[wasm_bindgen(js_name = firstProgress)]
    fn first_progress(lesson: &str) -> JsValue;
    #[wasm_bindgen(js_name = completedLessons)]
    fn completed_lessons() -> JsValue;
    #[wasm_bindgen(js_name = markCompleted)]
    fn mark_completed(lesson: &str);

    #[wasm_bindgen(js_name = currentAddress)]
    fn current_address() -> JsValue;
    #[wasm_bindgen(js_name = showAddress)]
    fn show_address(address: JsValue, is_new_entry: bool);
    #[wasm_bindgen(js_name = onNavigation)]
    pub fn on_navigation(listener: JsValue);
}

/// The entry of the history that the tab is at.
pub fn address() -> Address {
    from_js(current_address()).unwrap_or_default()
}

pub struct RealBrowser;

impl Browser for RealBrowser {
    fn ids(&self) -> Vec<String> {
        from_js(work_ids()).unwrap_or_default()
    }

    fn read(&self, id: &str) -> Option<Stored> {
        from_js(read_work(id))
    }

    fn write(&self, id: &str, stored: &Stored) -> bool {
        write_work(id, to_js(stored))
    }

    fn remove(&self, id: &str) {
        remove_work(id);
    }

    fn new_id(&self) -> String {
        new_work_id()
    }

    fn now(&self) -> i64 {
        js_sys::Date::now() as i64
    }

    fn tab_id(&self) -> Option<String> {
        tab_work_id()
    }

    fn set_tab_id(&self, id: &str) {
        set_tab_work_id(id);
    }

    fn show_address(&self, address: &Address, is_new_entry: bool) {
        show_address(to_js(address), is_new_entry);
    }

    fn guard_leaving(&self, is_guarded: bool) {
        guard_leaving(is_guarded);
    }

    fn first_progress(&self, lesson: &str) -> Option<FirstProgress> {
        from_js(first_progress(lesson))
    }

    fn completed_lessons(&self) -> Vec<String> {
        from_js(completed_lessons()).unwrap_or_default()
    }

    fn mark_completed(&self, lesson: &str) {
        mark_completed(lesson);
    }
}
