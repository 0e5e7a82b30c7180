//! Label selectors and taints must survive printing, and field selectors must not panic.
#![no_main]

use schedlab_api::{FieldSelector, Selector, Taint};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(selector) = Selector::parse(text) {
        let printed = selector.to_string();
        assert_eq!(Selector::parse(&printed).map(|again| again.to_string()), Ok(printed));
    }
    if let Ok(taint) = Taint::parse(text) {
        assert_eq!(Taint::parse(&taint.to_string()), Ok(taint));
    }
    let _ = FieldSelector::parse(text);
});
