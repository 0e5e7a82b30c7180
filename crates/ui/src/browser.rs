//! The real browser's storage and history, through `web/src/bridge`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::bridge::{from_js, to_js};
use crate::components::Dispatch;
use crate::event::Event;
use crate::work::Address;
use crate::work::bases::Transfer;
use crate::work::keeper::Browser;
use crate::work::progress::FirstProgress;
use crate::work::stored::Stored;

/// Local storage holds about 5 MB in all, and blocks the page while it writes.
const MOST_INLINE_BYTES: usize = 64 << 10;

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
    #[wasm_bindgen(js_name = onLeaving)]
    pub fn on_leaving(listener: JsValue);

    #[wasm_bindgen(js_name = newMark)]
    fn new_mark() -> String;
    #[wasm_bindgen(js_name = storeBase)]
    fn store_base(id: &str, text: &str) -> Promise;
    #[wasm_bindgen(js_name = fetchBase)]
    fn fetch_base(id: &str) -> Promise;
    #[wasm_bindgen(js_name = removeBase)]
    fn remove_base(id: &str);
    #[wasm_bindgen(js_name = isBaseNamed)]
    fn is_base_named(id: &str) -> bool;
    #[wasm_bindgen(js_name = sweepBases)]
    pub fn sweep_bases();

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

pub struct RealBrowser(pub Dispatch);

impl RealBrowser {
    /// Tells the page how a write has ended, or the read of the base with this id.
    fn report(&self, answer: Promise, fetched: Option<String>) {
        let dispatch = self.0.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let answer = JsFuture::from(answer).await.unwrap_or_default();
            dispatch.send(Event::Transferred(match fetched {
                Some(id) => Transfer::Fetched(id, answer.as_string().map(Into::into)),
                None if answer.is_truthy() => Transfer::Stored,
                None => Transfer::Refused,
            }));
        });
    }
}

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

    fn most_inline_bytes(&self) -> usize {
        MOST_INLINE_BYTES
    }

    fn new_mark(&self) -> String {
        new_mark()
    }

    fn store_base(&self, id: &str, text: &str) {
        self.report(store_base(id, text), None);
    }

    fn fetch_base(&self, id: &str) {
        self.report(fetch_base(id), Some(id.to_owned()));
    }

    fn remove_base(&self, id: &str) {
        remove_base(id);
    }

    fn is_base_named(&self, id: &str) -> bool {
        is_base_named(id)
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
