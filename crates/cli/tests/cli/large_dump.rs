//! A dump that is cut down while it is read, by every way in.

use std::fs::File;

use schedlab_session::link::Link;

use crate::{Output, Sandbox, schedlab};

const DUMP: &str = include_str!("../../../scenario/tests/scenario/dump.yaml");
const SCRIPT: &str = "lab import dump.yaml\nkubectl get pods -A -o wide\n";

fn utf16(text: &str) -> Vec<u8> {
    let mut bytes = vec![0; 2 + 2 * text.len()];
    bytes[..2].copy_from_slice(&[0xff, 0xfe]);
    assert!(text.is_ascii());
    bytes[2..].iter_mut().step_by(2).zip(text.bytes()).for_each(|(low, byte)| *low = byte);
    bytes
}

/// Just past the size at which a dump stays whole, as PowerShell would save it.
fn large() -> Vec<u8> {
    let at = DUMP.rfind("\n  kind: ").unwrap();
    let comment = format!("\n  # {}", "x".repeat(1 << 10)).repeat(16 << 10);
    utf16(&[&DUMP[..at], &comment, &DUMP[at..]].concat().replace('\n', "\r\n"))
}

#[test]
fn a_large_dump_gives_what_the_same_small_one_gives() {
    let [small, large] =
        [DUMP.as_bytes().to_vec(), large()].map(|dump| Sandbox::new().with("dump.yaml", dump).with("test.sh", SCRIPT));
    let [expected, run] = [&small, &large].map(|sandbox| sandbox.call(&["run", "-f", "dump.yaml", "test.sh"]));
    run.assert(0, "dump.yaml is a large dump");
    assert_eq!(run.stdout, expected.stdout);

    let piped = |args: &[&str]| Output::of(schedlab().args(args).stdin(File::open(large.path("dump.yaml")).unwrap()));
    let scripts = [small.call(&["link", "dump.yaml"]), piped(&["link", "-"])]
        .map(|made| Link::parse(made.stdout.trim()).unwrap().script);
    assert_eq!(scripts[0], scripts[1]);
}

#[test]
fn lint_and_drill_take_a_packed_dump() {
    let packed = schedlab_scenario::import::Dump::read(DUMP).unwrap().packed_text();
    let [whole, packed] = [DUMP, &packed].map(|dump| Sandbox::new().with("dump.yaml", dump));
    let [expected, drilled] = [&whole, &packed].map(|sandbox| sandbox.call(&["drill", "dump.yaml"]));
    assert_eq!((drilled.status, &drilled.stdout), (expected.status, &expected.stdout));
    let [expected, found] = [&whole, &packed].map(|sandbox| {
        let findings = sandbox.call(&["lint", "--json", "dump.yaml"]).json_lines();
        let about_objects = findings.iter().filter(|finding| finding["object"].is_string());
        Vec::from_iter(about_objects.map(|finding| (finding["rule"].clone(), finding["object"].clone())))
    });
    assert!(!found.is_empty());
    assert_eq!(found, expected);
}

#[test]
fn a_dump_past_the_limit_is_refused_unread() {
    let sandbox = Sandbox::new().with("dump.yaml", DUMP);
    File::options().append(true).open(sandbox.path("dump.yaml")).unwrap().set_len((4 << 30) + 1).unwrap();
    sandbox.call(&["drill", "dump.yaml"]).assert(2, "larger than 4 GiB");
}
