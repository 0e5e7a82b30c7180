use schedlab_api::yaml;
use schedlab_api::{Value, json};

use crate::{Dice, value};

fn values(text: &str) -> Vec<Value> {
    yaml::load(text).unwrap().into_iter().map(|document| document.value).collect()
}

#[test]
fn scalars_mean_what_they_mean_to_kubectl() {
    let read =
        value("[yes, N, yES, ~, 0100, 089, 0x1F, -0b11, 1_000, 1e3, 1.0, .5, 1:30, 2025-01-01, 1e999, '1', !!str 1]");
    let meant =
        json!([true, false, "yES", null, 64, 89, 31, -3, 1000, 1000, 1, 0.5, "1:30", "2025-01-01", "1e999", "1", "1"]);
    assert_eq!(read, meant);
    assert_eq!(value("{y: a, 0x10: b}"), json!({"true": "a", "16": "b"}));
}

#[test]
fn a_merge_overwrites_earlier_keys_and_yields_to_later_ones() {
    let merged = value("a: &a {p: 1, q: 1}\nb: &b {p: 2, r: 2}\nc: {p: 0, <<: [*a, *b], q: 3}");
    assert_eq!(merged["c"], json!({"p": 1, "q": 3, "r": 2}));
}

#[test]
fn the_way_a_file_was_saved_does_not_change_it() {
    let clean = "---\na: |\n  日本\n  語\n--- # next\n\n---\nb: [1,\n  2]\n...\n";
    let indented: String = clean.lines().map(|line| format!("    {line}\n")).collect();
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        indented,
        yaml::text_from_bytes(&utf16).unwrap(),
        "{\n\t\"a\": \"日本\\n\\u8a9e\\n\"\n}{\"b\":[1,2]}".to_owned(),
    ] {
        assert_eq!(values(&text), [json!({"a": "日本\n語\n"}), json!({"b": [1, 2]})], "{text:?}");
    }
    assert_eq!(
        yaml::text_from_bytes(b"a: 1\nb: caf\xe9").unwrap_err(),
        "line 2 is not valid UTF-8; save the file as UTF-8"
    );
}

#[test]
fn an_error_has_its_place_in_the_file_and_names_the_damage() {
    for (text, expected) in [
        ("a: 1\n---\nb: *c", "line 3, column 4: unknown anchor 'c' referenced"),
        ("{\"a\": \"é\"} {\"b\": .inf}", "line 1, column 18: JSON has no number .inf"),
        ("a: &a [*a]", "an anchor's value contains itself"),
        ("a: 1\n--- {b: 2}", "put --- on a line of its own"),
        ("---\na:\n  b: 1\n   c: 2", "(line 4: this is indented one space more than line 3; line them up)"),
        ("a:\n\tb: 1", "(line 2: a tab is used to indent"),
        ("a: {{ .Values.a }}", "(line 1: {{ }} is a template"),
        ("a: 1\nb:\"2\"\nc: 3", "(line 2: a colon with no space"),
    ] {
        let error = yaml::load(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text:?}: {error}");
    }
    assert_eq!(yaml::load_prefix("a: 1\n---\n[\n---\nb: 2").0.len(), 1);
}

#[test]
fn damage_that_parses_gets_one_warning_of_each_kind() {
    let (_, _, warnings) = yaml::load_with_warnings("a:\n\u{a0}\u{a0}b: “c”\n\u{a0}\u{a0}d: “e”\n");
    assert!(
        warnings[0].starts_with("line 2: a non-breaking space (U+00A0)")
            && warnings[1].starts_with("line 2: curly quotes")
    );
    assert_eq!(warnings.len(), 2);
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let bomb: String = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let tower: String = (1..200).map(|n| format!("a{n}: &a{n} [*a{}]\n", n - 1)).collect();
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    for (text, expected) in [
        (format!("a0: &a0 x\n{bomb}"), "excessive aliasing"),
        (format!("a0: &a0 x\n{tower}"), "limit of 100"),
        ("[".repeat(200_000), "limit of 100"),
        ("- ".repeat(200_000), "limit of 100"),
        (nested(101), "limit of 100"),
    ] {
        let error = yaml::load(&text).unwrap_err();
        assert!(error.message.contains(expected), "{error}");
    }
    assert!(yaml::load(&nested(100)).is_ok());
}

#[test]
fn paths_and_places_lead_to_each_other() {
    let text = "é: 1\n---\nspec:\n  list:\n  - {é: 1, a.b/c: \"x\"}\n  - key:  # none\n\n  a: 1\n  a: 2\n";
    let document = yaml::load(text).unwrap().remove(1);
    for (path, line, column, written) in [
        ("spec.list[0].a.b/c", 5, 12, "a.b/c: \"x\""),
        ("spec.list[0][a.b/c]", 5, 12, "a.b/c: \"x\""),
        ("spec.list[0].absent", 5, 5, "{é: 1, a.b/c: \"x\"}"),
        ("spec.list[1]", 6, 5, "key"),
        ("spec.a", 9, 3, "a: 2"),
    ] {
        let span = document.span_of(path);
        assert_eq!((span.line, span.column, &text[span.start..span.end]), (line, column, written), "{path}");
    }
}

#[test]
fn the_writer_matches_kubectl() {
    let long =
        "0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) were unschedulable. no new claims";
    let object = json!({"a10": [[1], {"b": [], "c": {}}], "a9": "x\ny\n", "message": long, "y": ["", "1.10", "12:30", "*", "\t"]});
    let expected = "a9: |\n  x\n  y\na10:\n- - 1\n- b: []\n  c: {}\nmessage: '0/3 nodes are available: 1 node(s) had untolerated \
        taint(s), 2 node(s) were\n  unschedulable. no new claims'\n\"y\":\n- \"\"\n- \"1.10\"\n- \"12:30\"\n- '*'\n- \"\\t\"\n";
    assert_eq!(yaml::to_string(&object), expected);
}

#[test]
fn any_text_survives_being_written_and_read() {
    let pieces = [
        " ",
        " ",
        "word",
        "a-rather-longer-word",
        "\n",
        ":",
        "#",
        "-",
        "'",
        "\"",
        "\\",
        "é",
        "😀",
        "1",
        "no",
        ",",
        "{",
        "<<",
        "\u{85}",
        "---",
    ];
    let mut dice = Dice(2);
    for round in 0..600 {
        let most = [2, 5, 60][round % 3];
        let object = json!({dice.text(&pieces, most): [dice.text(&pieces, most), {"a": dice.text(&pieces, most)}]});
        assert_eq!(value(&yaml::to_string(&object)), object);
        assert_eq!(value(&yaml::inline(&object)), object);
    }
}
