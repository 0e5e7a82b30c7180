//! Writes script text that reads back as what was meant.

use std::time::Duration;

use schedlab_api::compact::BTreeSet;

use super::{Command, Errors, Pipeline};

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

/// The text of `command` with another pipeline in place of its own. It ends in a line end.
pub(crate) fn with_pipeline(command: &Command, pipeline: &Pipeline) -> String {
    let mut stages = pipeline.stages.iter().map(|stage| {
        let errors = match stage.errors {
            Errors::Shown => "",
            Errors::Merged => " 2>&1",
            Errors::Dropped => " 2>/dev/null",
        };
        (format!("{} {}", stage.program.name(), command_line(&stage.args)).trim_end().to_owned(), errors)
    });
    let (first, mut errors) = stages.next().unwrap_or_default();
    let mut rest = pipeline.input_file.as_ref().map(|file| format!(" < {}", quote(file))).unwrap_or_default();
    for (stage, own_errors) in stages {
        rest.extend([std::mem::replace(&mut errors, own_errors), " | ", &stage]);
    }
    if let Some(output) = &pipeline.output {
        rest.extend([if output.append { " >> " } else { " > " }, &quote(&output.file)]);
    }
    rest.extend([errors, if command.background { " &" } else { "" }]);
    let timeout = command.timeout.map(|limit| format!("timeout {} ", seconds(limit))).unwrap_or_default();
    match &pipeline.here_document {
        Some(text) => format!("{timeout}{first} {}", here_document(&rest, text)),
        None => format!("{timeout}{first}{rest}\n"),
    }
}

/// `<<'EOF'`, then `rest_of_line`, then the text and a delimiter that none of its lines can be taken for.
fn here_document(rest_of_line: &str, text: &str) -> String {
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
