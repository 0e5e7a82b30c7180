//! The small programs around kubectl. They behave as GNU's do in the C locale, and refuse the flags that they lack.

mod files;
mod filter;
mod grep;
mod pattern;
mod sort;

use schedlab_api::limits::MAX_FILE_BYTES;

use crate::disk::Disk;
use crate::run::{Printed, Process};
use crate::script::{Program, Stage};
pub(crate) use filter::Filter;

/// Starts a program other than kubectl and lab. One that reads its input is returned before it has read any.
pub(crate) fn start(stage: &Stage, has_input: bool, disk: &mut Disk, printed: &mut Printed) -> Result<Process, String> {
    match stage.program {
        Program::Echo => files::echo(&stage.args, &mut printed.stdout),
        Program::Ls => files::ls(&stage.args, disk, printed)?,
        Program::Rm => files::rm(&stage.args, disk, printed)?,
        _ => return start_filter(stage, has_input, disk, printed),
    }
    Ok(Process::Exited(0))
}

fn start_filter(stage: &Stage, has_input: bool, disk: &Disk, printed: &mut Printed) -> Result<Process, String> {
    let (mut filter, mut paths) = Filter::parse(stage.program, &stage.args)?;
    if paths == ["-"] {
        paths.clear();
    }
    if paths.is_empty() {
        return match has_input {
            true => Ok(Process::Filter(Box::new(filter))),
            false => Err("there is nothing to read. Name a file, or pipe a command into this one".to_owned()),
        };
    }
    let text = files::concatenate(&paths, stage.program == Program::Cat, disk, printed)?;
    Ok(Process::Exited(filter.feed(&text, true, printed)?.unwrap_or_default()))
}

pub(crate) fn too_much_text() -> String {
    format!("the input is larger than {} MiB, which is the limit", MAX_FILE_BYTES >> 20)
}
