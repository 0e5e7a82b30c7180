//! A link that opens must survive being shared again, and being saved in a file. So must any script, draft or lesson.
#![no_main]

use schedlab_protocol::{Draft, Drafts, ScriptDraft, saved_link};
use schedlab_session::lesson_link;
use schedlab_session::link::{Link, url_at};

const BASE: &str = "https://example.com/";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let found = [Some(text.to_owned()), saved_link::at_start(text), saved_link::in_prose("mail", text)];
    let width = BASE.len() + text.len() % 80;
    for url in found.iter().flatten() {
        if let Ok(link) = Link::parse(url) {
            check_scenario(&link, width);
        }
        if let Ok(lesson) = lesson_link::open(url) {
            check_lesson(&lesson, width);
        }
    }
    check_lesson(text, width);
    let Ok(link) = Link::new(text, 0, None) else { return };
    let file = Draft { name: text.into(), text: text.into(), base: None };
    let drafts = Drafts { files: vec![file], script: Some(ScriptDraft { text: text.into(), base: "".into() }) };
    check_scenario(&Link { drafts, ..link.clone() }, width);

    // Chance never gets through a checksum, so the text is also packed for it, and stands in for the drafts.
    let packed = lesson_link::fragment_of(text).replacen("v=1&lesson=", "drafts=", 1);
    if let Ok(link) = Link::parse(&format!("{packed}&{}", link.to_fragment())) {
        check_scenario(&link, width);
    }
});

fn check_scenario(link: &Link, width: usize) {
    for url in forms(link.to_url(BASE), width) {
        assert_eq!(Link::parse(&url).as_ref(), Ok(link));
    }
}

fn check_lesson(lesson: &str, width: usize) {
    for url in forms(url_at(BASE, &lesson_link::fragment_of(lesson)), width) {
        assert_eq!(lesson_link::open(&url).as_deref(), Ok(lesson));
    }
}

/// A link, and what is read from a reply that quotes it in lines of this width.
fn forms(url: String, width: usize) -> [String; 2] {
    let lines = url.as_bytes().chunks(width).map(|line| format!("> {}\r\n", String::from_utf8_lossy(line)));
    [saved_link::at_start(&lines.collect::<String>()).unwrap(), url]
}
