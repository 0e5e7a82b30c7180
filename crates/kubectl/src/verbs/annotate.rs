//! `kubectl annotate`.

use super::label::{Changes, FLAGS};
use crate::args::Args;
use crate::command::Command;
use crate::session::Session;
use crate::waiter::Outcome;
use crate::writer::CHANGE_CAUSE;

pub static COMMAND: Command = Command {
    path: "annotate",
    summary: "Add, change or remove annotations",
    examples: "pod web schedlab/shutdown-seconds=20\npod web note-",
    flags: FLAGS,
    run,
    ..Command::GROUP
};

fn run(args: &Args, session: &mut Session) -> Outcome {
    let changes = Changes::parse(args, "annotation", "metadata.annotations")?;
    changes.run(args, session, &|target, _| {
        let mut conflicts = changes.conflicts(&target.object, "");
        // Each rollout gets a cause of its own, so that one may always change.
        conflicts.retain(|conflict| !conflict.starts_with(&format!("'{CHANGE_CAUSE}'")));
        if !conflicts.is_empty() && !args.is_on("overwrite") {
            let conflicts = conflicts.join("; ");
            return Err(
                format!("--overwrite is false but found the following declared annotation(s): {conflicts}").into()
            );
        }
        changes.make(&mut target.object);
        Ok("annotated")
    })
}
