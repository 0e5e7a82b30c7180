//! A link that opens must survive being shared again, and so must any script.
#![no_main]

use schedlab_session::link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [Link::parse(text), Link::new(text, 0, None)].into_iter().flatten() {
        assert_eq!(Link::parse(&link.to_url("https://example.com/")), Ok(link));
    }
});
