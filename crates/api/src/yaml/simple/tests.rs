//! Whatever the quick reader reads, the full parser reads the same, and the scan finds no certain damage in it.

use crate::yaml::{build, damage, split};

const SAMPLES: [&str; 5] = [
    "# A pod\napiVersion: v1\nmetadata:\n  name: web # its name\n\n  labels: {a: b, \"c\": 'it''s', d: [1, -2, x:y]}\nspec:\n  \
     containers:\n  - name: a\n    args:\n      - --port=80\n      - http://a:1/#b\n    env:\n  -   image: \"a\\n\\u003c\"\n",
    "a:\n  - - 1.5\n    - yes\n  - 'b': |\n      one\n\n        two\n      # three\n\n    c: |-\n      four\n# five\nname: ~\n",
    "{\"a\":{\"b\":[1,true,null,{},[]],\"c\":\"d\\\"\"},\"metadata\":1e3}\n",
    "{\n  \"a\": [\n    {\n      \"b\": 0x10\n    },\n    c d\n  ],\n  e: f\n}",
    "  - a: [b,\n      c]\n    d:\n    - |\n      e\n  - f\n",
];

#[rustfmt::skip]
const PIECES: [&str; 54] = [
    " ", " ", "  ", "\n", "\n", "\n  ", "\n    ", "- ", "-", "--", "---", "...", ":", ": ", ":\n", "#", " #", "a", "n", "1",
    ".", "\"", "'", "\"a\"", "''", "\\", "\\u", "[", "]", "{", "}", ",", "|", "|\n", "|-\n", ">", "&a ", "*a", "!", "? ", "?",
    "<<", "%", "@", "`", "\t", "\r", "é", "{{ .Values }}", ".inf", "metadata:\n", "name: a\n", "=", "~",
];

/// Returns whether the quick reader read all of the text.
#[track_caller]
fn agrees(text: &str) -> bool {
    split::parts(text).all(|part| {
        let Some(quick) = super::document(&part) else { return false };
        let full = build::document(&part, &mut build::CopyAllowance::for_text(text));
        let expected = format!("{:?}", Ok::<_, ()>(Some(quick)));
        assert_eq!(expected.replace("Record", "\n"), format!("{full:?}").replace("Record", "\n"), "in:\n{text}");
        let found = damage::scan(&part);
        assert!(found.iter().all(|damage| !damage.is_certain), "{found:?} in:\n{text}");
        true
    })
}

#[test]
fn everyday_yaml_and_json_are_read_quickly() {
    for sample in SAMPLES {
        assert!(agrees(sample), "{sample}");
        assert!(agrees(&format!("a: b\n---\n{sample}")), "{sample}");
    }
    assert!(agrees("{\"a\": 1} {\"b\": [\n2]}\n{\"c\": 3}"));
}

#[test]
fn limits_are_left_to_the_full_parser() {
    for size in [98, 99, 100, 101, 999, 1001, 1030] {
        agrees(&format!("a: {}{}", "[".repeat(size), "]".repeat(size)));
        agrees(&format!("{}a", "- ".repeat(size)));
        agrees(&format!("{0}: {{\"{0}\": 1}}", "k".repeat(size)));
    }
}

#[test]
fn changed_texts_are_read_the_same_or_not_at_all() {
    let mut state = 1_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (rounds, mut read) = (20_000, 0);
    let mut texts = SAMPLES.map(str::to_owned);
    for _ in 0..rounds {
        let which = below(texts.len());
        let mut text = if below(20) == 0 { SAMPLES[which].to_owned() } else { texts[which].clone() };
        let start = below(text.len() + 1);
        let end = (start + [0, 0, 1, 2, below(30)][below(5)]).min(text.len());
        text.replace_range(start..end, &(0..below(3)).map(|_| PIECES[below(PIECES.len())]).collect::<String>());
        // A text that was read is changed further, so the texts drift far from the samples.
        if agrees(&text) && text.is_ascii() {
            (texts[which], read) = (text, read + 1);
        }
    }
    assert!(read > rounds / 10, "{read}");
}
