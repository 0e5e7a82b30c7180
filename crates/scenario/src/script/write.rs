//! Writes script text that reads back as what was meant.

use std::collections::BTreeSet;
use std::time::Duration;

/// One word, quoted only if it needs to be.
pub fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:=,+@%".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(['\n', '\r']) {
        // The command stays on one line, and a carriage return survives.
        format!("$'{}'", word.replace('\\', r"\\").replace('\'', r"\'").replace('\n', r"\n").replace('\r', r"\r"))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The words as one command, without a line end.
pub fn command_line(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// A length of time as `sleep` and `timeout` take it: `30` or `0.25`.
pub fn seconds(duration: Duration) -> String {
    let exact = format!("{}.{:03}", duration.as_secs(), duration.subsec_millis());
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The command that writes `text` to a file, whatever the text holds. It ends in a line end.
///
/// The file's lines all end in LF, the last one too, as in any here-document.
pub fn write_file_command(name: &str, text: &str) -> String {
    format!("cat > {} {}", quote(name), here_document("", text))
}

/// `<<'EOF'`, then `rest_of_line`, then the text and a delimiter that none of its lines can be taken for.
pub(crate) fn here_document(rest_of_line: &str, text: &str) -> String {
    let mut taken = BTreeSet::new();
    for line in text.lines().map(str::trim).filter(|line| line.starts_with("EOF")) {
        taken.insert(line.to_owned());
    }
    let mut delimiter = "EOF".to_owned();
    let mut attempt = 1;
    while taken.contains(&delimiter) {
        attempt += 1;
        delimiter = format!("EOF{attempt}");
    }
    let mut written = format!("<<'{delimiter}'{rest_of_line}\n");
    for line in text.lines().chain([delimiter.as_str()]) {
        written.push_str(line);
        written.push('\n');
    }
    written
}
