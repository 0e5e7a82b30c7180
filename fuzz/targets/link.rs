//! A link that opens must survive being shared again, and so must any script.
#![no_main]

use schedlab_session::lesson_link;
use schedlab_session::link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [Link::parse(text), Link::new(text, 0, None)].into_iter().flatten() {
        assert_eq!(Link::parse(&link.to_url("https://example.com/")), Ok(link));
    }
    if let Ok(lesson) = lesson_link::open(text) {
        assert_eq!(lesson_link::open(&lesson_link::fragment_of(&lesson)), Ok(lesson));
    }
});
