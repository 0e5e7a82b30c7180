use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use schedlab_api::Time;
use schedlab_api::limits::MAX_LINK_BYTES;
use schedlab_protocol::{Draft, saved_link};
use schedlab_scenario::Cursor;
use schedlab_session::ENGINE_REVISION;
use schedlab_session::link::{Link, LinkError, length_warning};

use crate::{Dice, EVICTION_LOOP, after, run_straight};

fn sample() -> Link {
    Link::capture(EVICTION_LOOP, u64::MAX, &run_straight(EVICTION_LOOP, u64::MAX, after(28.5))).unwrap()
}

fn fragment_holding(bytes: &[u8]) -> String {
    format!("v=1&script={}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1)))
}

#[test]
fn a_link_carries_drafts() {
    let mut link = sample();
    link.drafts.files.push(Draft { name: "web.yaml".into(), text: "kind: Pöd &=#".into(), ..Draft::default() });
    assert_eq!(Link::parse(&link.to_url("")), Ok(link));
}

#[test]
fn a_link_gives_back_all_that_went_in() {
    let cursors = [None, Some(after(3.0)), Some(Cursor { at: Time(1 << 40), step: 7 })];
    for (script, cursor) in ["", "echo '日本語 &=#%'\r\n", EVICTION_LOOP].into_iter().zip(cursors) {
        let link = Link { script: script.to_owned(), cursor, ..sample() };
        assert_eq!(Link::parse(&link.to_url("https://example.test/lab/?x=1#old")), Ok(link));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_or_is_still_whole() {
    let link = sample();
    let fragment = link.to_fragment();
    // The last two characters hold the byte that keeps a link from ending in punctuation.
    for length in "v=1&".len()..fragment.len() - 2 {
        for ending in ["", "…"] {
            let cut = format!("{}{ending}", &fragment[..length]);
            assert_eq!(Link::parse(&cut), Err(LinkError::CutOff), "{cut}");
        }
    }
    assert_eq!(Link::parse(&fragment[..fragment.len() - 1]), Ok(link));
}

#[test]
fn a_link_survives_the_sentence_around_it_and_keys_from_the_future() {
    let fragment = sample().to_fragment();
    assert!(fragment.ends_with('A'));
    for altered in [format!("{fragment})."), format!("{fragment}\n"), format!("seedling=x&{fragment}&theme=dark")] {
        assert_eq!(Link::parse(&altered), Ok(sample()));
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let good = fragment_holding(b"sleep 1");
    let cases = [
        ("https://example.test/".to_owned(), LinkError::NotALink),
        ("https://example.test/#heading".to_owned(), LinkError::NotALink),
        ("https://example.test/#v=".to_owned(), LinkError::CutOff),
        (good.replace("v=1", "v=2"), LinkError::NewerFormat(2)),
        (good.replace("v=1", "v=0"), LinkError::Damaged("v")),
        (format!("seed=18446744073709551616&{good}"), LinkError::Damaged("seed")),
        (format!("t=-1&{good}"), LinkError::Damaged("t")),
        (format!("t=9223372036854775808&{good}"), LinkError::Damaged("t")),
        (fragment_holding(b"\xff\xfe"), LinkError::Damaged("script")),
        (fragment_holding(&vec![b'#'; MAX_LINK_BYTES + 1]), LinkError::TooLarge),
    ];
    for (url, expected) in cases {
        assert_eq!(Link::parse(&url), Err(expected), "{}", &url[..url.len().min(60)]);
    }
}

#[test]
fn a_script_of_exactly_the_limit_is_the_longest_that_is_made_or_opened() {
    let longest = "#".repeat(MAX_LINK_BYTES);
    assert!(Link::parse(&fragment_holding(longest.as_bytes())).is_ok_and(|link| link.script == longest));
    assert!(Link::new(&longest, 0, None).is_ok());
    assert_eq!(Link::new(&(longest + "#"), 0, None).err(), Some(LinkError::TooLarge));
}

#[test]
fn a_changed_character_never_gives_another_script() {
    let fragment = sample().to_fragment();
    let start = fragment.find("script=").unwrap() + "script=".len();
    let mut dice = Dice(1);
    for _ in 0..300 {
        let mut bytes = fragment.clone().into_bytes();
        bytes[start + dice.below((fragment.len() - start) as u64) as usize] = b'a' + dice.below(26) as u8;
        let opened = Link::parse(&String::from_utf8(bytes).unwrap());
        assert!(opened.ok().is_none_or(|link| link.script == EVICTION_LOOP));
    }
}

#[test]
fn only_a_different_outcome_gets_a_warning() {
    let same = run_straight(EVICTION_LOOP, u64::MAX, after(28.5));
    let other = run_straight(EVICTION_LOOP, 1, after(28.5));
    let later = Link { engine: Some(ENGINE_REVISION + 1), ..sample() };
    assert_eq!(later.outcome_warning(&same), None);
    assert!(later.outcome_warning(&other).unwrap().contains("a later engine"));
    assert!(sample().outcome_warning(&other).unwrap().contains("may have been changed"));
    assert_eq!(Link { outcome: None, ..sample() }.outcome_warning(&other), None);
}

#[test]
fn only_a_long_link_gets_a_warning() {
    assert_eq!(length_warning(&sample().to_url("https://example.test/")), None);
    assert!(length_warning(&"x".repeat(2_001)).unwrap().contains("2001 characters"));
}

#[test]
fn a_warning_says_what_cannot_take_the_link() {
    let cases = [
        (8_000, "chat tools", false),
        (8_001, "chat tools", true),
        (1 << 20, "Firefox cannot", true),
        (2 << 20, "browsers cannot", false),
    ];
    for (length, cause, names_a_file) in cases {
        let warning = length_warning(&"x".repeat(length)).unwrap();
        assert!(warning.contains(cause) && warning.contains("schedlab run FILE") == names_a_file, "{warning}");
    }
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    Vec::from_iter(text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap())).join(joint)
}

#[test]
fn a_link_is_found_however_it_was_saved() {
    let url = sample().to_url("https://example.test/lab/");
    let mut alone = vec![
        format!("\u{feff}\n  {url}  \r\n\r\n"),
        format!("#{}\n", sample().to_fragment()),
        format!("{url}\nRegards,\nAna"),
        format!("{url}\n{}\n", Link::new("sleep 1", 0, None).unwrap().to_url("https://example.test/")),
        url.replace('&', "&amp;"),
    ];
    alone.extend(["<>", "\"\"", "''", "``", "()", "“”"].map(|pair| {
        let (opening, closing) = pair.split_at(pair.len() / 2);
        format!("{opening}{url}{closing}.\n")
    }));
    for width in 20..100 {
        alone.extend(
            ["\n", "\r\n", " \r\n", "\n> > ", "\n\t", " ", "\u{200b}"].map(|joint| wrapped(&url, width, joint)),
        );
        alone.push(wrapped(&url.replace('=', "=3D"), width, "=\r\n"));
    }
    for text in alone {
        assert_eq!(Link::parse(&saved_link::at_start(&text).unwrap()), Ok(sample()), "{text}");
    }
    for text in [
        format!("See https://example.test/docs#drain first.\n\nHere it is: {}\n\nAna", wrapped(&url, 72, "\n")),
        format!("[InternetShortcut]\r\nURL={url}\r\n"),
        format!("[The drain]({url})"),
    ] {
        assert_eq!(saved_link::at_start(&text), None);
        assert_eq!(Link::parse(&saved_link::in_prose("mail.txt", &text).unwrap()), Ok(sample()), "{text}");
    }
}

#[test]
fn a_file_that_only_mentions_a_link_is_not_one() {
    let url = sample().to_url("https://example.test/lab/");
    for (name, text) in [
        ("notes", format!("# From {url}\nsleep 1\n")),
        ("notes", "#v=2 of my script\nsleep 1\n".to_owned()),
        ("notes", "kubectl apply -f https://example.test/web.yaml\n#v=2\n".to_owned()),
        ("test.sh", format!("echo '{url}'\n")),
        ("web.yaml", format!("metadata:\n  annotations:\n    see: {url}\n")),
        ("LESSON.MD", format!("Try [this]({url}).\n")),
    ] {
        assert_eq!(saved_link::at_start(&text).or(saved_link::in_prose(name, &text)), None, "{text}");
    }
}
