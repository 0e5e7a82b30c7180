//! What loads must survive being written and loaded again, and the editor's help must stay within the text.
#![no_main]

use schedlab_api::{Release, Value, yaml};
use schedlab_assist::{Vocabulary, check, complete, hover};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for document in yaml::load_prefix(text).0 {
        // A document that is one bare word may read as a separator, so it is wrapped.
        let value = Value::from(vec![document.value]);
        for written in [yaml::to_string(&value), yaml::inline(&value)] {
            match yaml::load(&written) {
                Ok(documents) => assert_eq!(documents[0].value, value, "{written}"),
                Err(error) => assert!(error.message.contains("limit of"), "{error} in {written}"),
            }
        }
    }
    for diagnostic in check(text, Release::recommended()) {
        assert!(text.get(diagnostic.span.start..diagnostic.span.end).is_some(), "{diagnostic:?}");
        assert!(diagnostic.fixes.iter().flat_map(|fix| &fix.edits).all(|edit| text.get(edit.range.clone()).is_some()));
    }
    for offset in [text.len() / 2, text.len()] {
        assert!(complete(text, offset, &Vocabulary::default()).start <= offset);
        assert!(hover(text, offset, Release::recommended()).is_none_or(|hover| text.get(hover.range).is_some()));
    }
});
