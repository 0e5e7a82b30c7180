use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use schedlab_message::{Argument, Message, internal, names, sentences};

#[test]
fn a_long_list_of_names_counts_the_rest() {
    assert_eq!(names(["a"]), "`a`");
    assert_eq!(names(["a", "b", "c"]), "`a`, `b` and `c`");
    assert_eq!(names(["a", "b", "c", "d", "e"]), "`a`, `b`, `c` and 2 more");
}

#[test]
fn a_choice_takes_its_last_variant_when_no_key_matches() {
    let entry = "pods count\n\x01\x101\x02one pod\x03other\x02\x10 pods\x04";
    let said = [0, 1, 11].map(|count| internal::fill(entry, &[&count]));
    assert_eq!(said, ["0 pods", "one pod", "11 pods"]);
    assert_eq!(said[2].argument("count"), Some(&Argument::Number(11)));
}

#[test]
fn choices_nest_and_an_argument_is_never_read_as_a_mark() {
    let entry = "two a b\n<\x01\x10yes\x02\x01\x11x\x02é\x03y\x02\x11\x04!\x03no\x02-\x04>\n.";
    let said = [(true, "x"), (true, "\x04\x10"), (false, "x")].map(|(a, b)| internal::fill(entry, &[&a, &b]));
    assert_eq!(said, ["<é!>\n.", "<\x04\x10!>\n.", "<->\n."]);
}

#[test]
fn json_has_the_english_and_the_wire_has_everything() {
    let message = sentences(&[names(["a", "b"]), Message::verbatim("Done.")]);
    assert_eq!(serde_json::to_value(&message).unwrap(), "`a` and `b` Done.");
    let received: Message = postcard::from_bytes(&postcard::to_allocvec(&message).unwrap()).unwrap();
    assert_eq!((received.code(), &received), ("list-sentences", &message));
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn every_english_message_stands_once_and_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let sources = [files_under(&root.join("crates")), files_under(&root.join("web/src"))].concat();
    let is_source = |path: &&PathBuf| path.extension().is_some_and(|extension| extension == "rs" || extension == "ts");
    let source: String = sources.iter().filter(is_source).map(|path| fs::read_to_string(path).unwrap()).collect();
    let literals: BTreeSet<&str> = source.split('"').collect();
    let mut seen = BTreeSet::new();
    for file in files_under(&root.join("messages/en")) {
        for entry in fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap()).unwrap().body {
            if let Entry::Message(message) = entry {
                let code = message.id.name;
                assert!(literals.contains(&*code), "`{code}` is not used");
                assert!(seen.insert(code.clone()), "`{code}` stands twice");
            }
        }
    }
}
