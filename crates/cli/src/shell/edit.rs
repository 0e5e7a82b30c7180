//! `kubectl edit`, through the user's editor.

use std::io::Write;
use std::process::Command;

use schedlab_scenario::{Program, Run, Script, command_line, write_file_command};

use crate::input::read_text;

/// If `typed` is a `kubectl edit`, opens the editor and returns the commands that save the edit, or what to print.
///
/// The text goes into one of the scenario's files first, so it is not lost if the cluster refuses it.
pub fn intercept(typed: &Script, run: &Run) -> Option<Result<Script, String>> {
    let stage = run.lone_stage(typed.commands().first()?)?;
    if stage.program != Program::Kubectl {
        return None;
    }
    Some(schedlab_kubectl::edit_target(&stage.args, run.cluster())?.and_then(|(name, original)| {
        let edited = open_editor(&original).map_err(|cause| format!("error: {cause}"))?;
        if edited == original || edited.trim().is_empty() {
            return Err("Edit cancelled, no changes made.".to_owned());
        }
        let replace = command_line(&["kubectl", "replace", "-f", &name].map(str::to_owned));
        Script::parse(&(write_file_command(&name, &edited) + &replace)).map_err(|error| error.to_string())
    }))
}

fn open_editor(text: &str) -> Result<String, String> {
    let set = |variable| std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
    let default = if cfg!(windows) { "notepad" } else { "vi" };
    let editor = set("KUBE_EDITOR").or_else(|| set("EDITOR")).unwrap_or(default.to_owned());
    let failed =
        |cause: &dyn std::fmt::Display| format!("cannot edit with `{editor}`: {cause}. Set EDITOR to your editor");
    let words = shell_words::split(&editor).map_err(|error| failed(&error))?;
    let (program, flags) = words.split_first().ok_or_else(|| failed(&"it names no program"))?;

    let mut file =
        tempfile::Builder::new().prefix("schedlab-").suffix(".yaml").tempfile().map_err(|error| failed(&error))?;
    file.write_all(text.as_bytes()).map_err(|error| failed(&error))?;
    let path = file.into_temp_path();
    let status = Command::new(program).args(flags).arg(&path).status().map_err(|error| failed(&error))?;
    if !status.success() {
        return Err(format!("`{editor}` ended with {status}, so nothing was changed"));
    }
    read_text(&path).map_err(|failure| failure.to_string())
}
