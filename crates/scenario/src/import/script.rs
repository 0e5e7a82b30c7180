//! Finds the dumps that are written out in a script, and sanitizes them.

use std::collections::BTreeSet;

use super::sanitize;
use crate::disk::file_name;
use crate::script::write::{command_line, here_document, quote, write_file_command};
use crate::script::{Command, CommandKind, Pipeline, Script};

/// The files that the script's `lab import` commands may read, directly or through a pipe.
pub fn imported_files(script: &Script) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for pipeline in script.commands().iter().filter_map(importing_pipeline) {
        let words = pipeline.stages.iter().flat_map(|stage| &stage.args).chain(&pipeline.input_file);
        names.extend(words.map(|word| file_name(word).to_owned()));
    }
    names
}

/// The script with every here-document that `lab import` reads sanitized. It must come before any link is made.
///
/// A dump that cannot be read is an error, since nobody can tell what is in it.
pub fn sanitize_script(text: &str) -> Result<String, String> {
    let script = Script::parse(text).map_err(|error| error.to_string())?;
    let imported = imported_files(&script);
    let mut sanitized = String::new();
    let mut copied_to = 0;
    for command in script.commands() {
        let Some(dump) = dump_in(command, &imported) else { continue };
        let clean = sanitize(dump).map_err(|message| format!("line {}: in this dump, {message}", command.line))?.text;
        sanitized.push_str(&text[copied_to..command.range.start]);
        sanitized.push_str(&match &command.kind {
            CommandKind::WriteFile { name, .. } if clean != dump => write_file_command(name, &clean),
            CommandKind::Pipeline(pipeline) if clean != dump => with_here_document(pipeline, &clean),
            _ => text[command.range.clone()].to_owned(),
        });
        copied_to = command.range.end;
    }
    Ok(sanitized + &text[copied_to..])
}

fn importing_pipeline(command: &Command) -> Option<&Pipeline> {
    match &command.kind {
        CommandKind::Pipeline(pipeline) if pipeline.stages.iter().any(|stage| stage.is_lab("import")) => Some(pipeline),
        _ => None,
    }
}

fn dump_in<'a>(command: &'a Command, imported: &BTreeSet<String>) -> Option<&'a str> {
    match &command.kind {
        CommandKind::WriteFile { name, text } => imported.contains(name).then_some(text),
        CommandKind::Pipeline(pipeline) => {
            let writes_dump = pipeline.output.as_ref().is_some_and(|output| imported.contains(&output.file));
            pipeline.here_document.as_deref().filter(|_| writes_dump || importing_pipeline(command).is_some())
        }
        CommandKind::Sleep(_) | CommandKind::Wait => None,
    }
}

fn with_here_document(pipeline: &Pipeline, text: &str) -> String {
    let mut stages =
        pipeline.stages.iter().map(|stage| format!("{} {}", stage.program.name(), command_line(&stage.args)));
    let first = stages.next().unwrap_or_default();
    let mut rest_of_line: String = stages.map(|stage| format!(" | {stage}")).collect();
    if let Some(output) = &pipeline.output {
        rest_of_line.extend([if output.append { " >> " } else { " > " }, &quote(&output.file)]);
    }
    format!("{} {}", first.trim_end(), here_document(&rest_of_line, text))
}
