//! KYAML: YAML with braces, brackets and quoted strings, as `-o kyaml` prints it.

use schedlab_api::{Time, Value};

use super::json::{KeyOrder, members};

/// Keys that some reader of YAML would take for something other than text, in any case.
const RESERVED: &str = "null true false t f y yes n no on off";

/// One document, with its separator.
pub fn document(value: &Value, order: KeyOrder) -> String {
    let mut out = "---\n".to_owned();
    write_value(value, "", order, &mut out);
    out + "\n"
}

fn write_value(value: &Value, indentation: &str, order: KeyOrder, out: &mut String) {
    let inner = format!("{indentation}  ");
    let [open, close] = match value {
        Value::Array(_) => ["[", "]"],
        Value::Object(_) => ["{", "}"],
        Value::String(text) => return write_text(text, &inner, out),
        _ => return out.push_str(&value.to_string()),
    };
    let members = members(value, order);
    out.push_str(open);
    // Maps and lists in a list share their lines with its brackets.
    if members.iter().all(|(key, item)| key.is_none() && (item.is_object() || item.is_array())) {
        for (index, (_, item)) in members.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            write_value(item, indentation, order, out);
        }
    } else {
        for (key, item) in members {
            out.extend(["\n", &inner]);
            match key {
                Some(key) if is_bare(key) => out.extend([key, ": "]),
                Some(key) => out.extend(["\"", &escaped(key), "\": "]),
                None => {}
            }
            write_value(item, &inner, order, out);
            out.push(',');
        }
        out.extend(["\n", indentation]);
    }
    out.push_str(close);
}

fn is_bare(key: &str) -> bool {
    let is_letter = |character: char| character.is_alphanumeric() || character == '_';
    key.starts_with(is_letter)
        && key.ends_with(is_letter)
        && key.chars().all(|character| is_letter(character) || "-./".contains(character))
        && !RESERVED.split(' ').any(|word| word.eq_ignore_ascii_case(key))
        && key.replace('_', "").parse::<f64>().is_err()
        && Time::from_timestamp(&format!("{key}T00:00:00Z")).is_none()
}

/// Text with line breaks is folded, a line of it to a line of output.
fn write_text(text: &str, indentation: &str, out: &mut String) {
    if !text.contains('\n') {
        return out.extend(["\"", &escaped(text), "\""]);
    }
    out.push('"');
    for line in text.split_inclusive('\n') {
        // A reader drops the blanks that begin a folded line, unless the first is escaped.
        out.extend(["\\\n", indentation, if line.starts_with([' ', '\t']) { "\\" } else { " " }, &escaped(line)]);
    }
    out.extend(["\\\n", indentation, "\""]);
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            _ if character.is_control() && character != '\t' => out += &format!("\\x{:02x}", u32::from(character)),
            _ => out.push(character),
        }
    }
    out
}

#[test]
fn it_prints_what_kubectl_printed() {
    let value = schedlab_api::json!({
        "1a": "é<\t\u{1}", "a-": "\\", "a.b/c": "x\n  y \"z\"\n\nw\n", "b": {}, "c": null, "d": [1, "x"],
        "e": [{"a": 1}, {}], "f": [[1], []], "on": "x\ny",
    });
    let expected = r#"---
{
  1a: "é<	\x01",
  "a-": "\\",
  a.b/c: "\
     x\n\
    \  y \"z\"\n\
     \n\
     w\n\
    ",
  b: {},
  c: null,
  d: [
    1,
    "x",
  ],
  e: [{
    a: 1,
  }, {}],
  "f": [[
    1,
  ], []],
  "on": "\
     x\n\
     y\
    ",
}
"#;
    assert_eq!(document(&value, KeyOrder::Sorted), expected);
}
