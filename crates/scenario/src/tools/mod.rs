//! The small programs around kubectl. They behave as GNU's do in the C locale, and refuse the flags that they lack.

mod absent;
mod copy;
mod cut;
mod files;
mod filter;
mod grep;
mod pattern;
mod sed;
mod seq;
mod sort;
mod tr;

use schedlab_api::limits::MAX_FILE_BYTES;

use crate::disk::Disk;
use crate::run::{Printed, Process};
use crate::script::{Program, Stage};
pub use absent::{edited_file, unopened_file};
pub(crate) use filter::Filter;

/// Starts a program other than kubectl and lab. One that reads its input is returned before it has read any.
pub(crate) fn start(stage: &Stage, has_input: bool, disk: &mut Disk, printed: &mut Printed) -> Result<Process, String> {
    if let Some(usage) = usage(stage.program).filter(|_| stage.args == ["--help"]) {
        printed.stdout.push_str(&format!("Usage: {usage}\n"));
        return Ok(Process::Exited(0));
    }
    match stage.program {
        Program::Echo => files::echo(&stage.args, &mut printed.stdout),
        Program::Ls => files::ls(&stage.args, disk, printed)?,
        Program::Rm => files::rm(&stage.args, disk, printed)?,
        Program::Seq => seq::seq(&stage.args, &mut printed.stdout)?,
        Program::Editor(_) => return Err(absent::editor(&stage.args)),
        Program::Absent(name) => {
            printed.stderr.push_str(&format!("{name}: {}\n", absent::advice(name, &stage.args)));
            return Ok(Process::Exited(absent::NOT_FOUND));
        }
        Program::Sudo => return start(&without_sudo(stage)?, has_input, disk, printed),
        Program::True => {}
        Program::False => return Ok(Process::Exited(1)),
        Program::Cp | Program::Mv => return copy::copy(stage.program, &stage.args, disk, printed),
        Program::Sed => return sed::start(&stage.args, has_input, disk, printed),
        Program::Xargs => return Err("it cannot be started from here".to_owned()),
        _ => return start_filter(stage, has_input, disk, printed),
    }
    Ok(Process::Exited(0))
}

/// The small program that `sudo` is to run.
fn without_sudo(stage: &Stage) -> Result<Stage, String> {
    let mut words = stage.args.iter().skip_while(|word| word.starts_with('-') || *word == "sudo");
    let name = words.next().map_or("su", String::as_str);
    match Program::named(name) {
        None if name != "su" && !Program::first_words().contains(&name) => Err(Program::unknown(name)),
        None | Some(Program::Kubectl | Program::Lab | Program::Xargs) => {
            Err("nothing needs root here. Leave out `sudo`".to_owned())
        }
        Some(program) => Ok(Stage { program, args: words.cloned().collect(), ..stage.clone() }),
    }
}

fn start_filter(stage: &Stage, has_input: bool, disk: &Disk, printed: &mut Printed) -> Result<Process, String> {
    let (mut filter, mut paths) = Filter::parse(stage.program, &stage.args)?;
    if paths == ["-"] {
        paths.clear();
    }
    if paths.is_empty() {
        return filter.reading_input(has_input);
    }
    // `cut` goes on after a file that is missing.
    let named = paths.len();
    paths.retain(|path| {
        let is_missing = stage.program == Program::Cut && !path.contains('*') && disk.read(path).is_err();
        printed.stderr.extend(is_missing.then(|| format!("cut: {path}: No such file or directory\n")));
        !is_missing
    });
    let text = files::concatenate(&paths, matches!(stage.program, Program::Cat | Program::Cut), disk, printed)?;
    Ok(Process::Exited(filter.feed(&text, true, printed)?.unwrap_or_default().max((paths.len() < named).into())))
}

/// A fault in a program's arguments, as GNU's reports it.
fn misuse(program: &str, what: &str) -> String {
    format!("{what}\nTry '{program} --help' for more information.")
}

/// The answer to `--help`, for the programs whose errors point to it.
fn usage(program: Program) -> Option<&'static str> {
    Some(match program {
        Program::Seq => "seq [-w] [-s SEPARATOR] [-f FORMAT] [FIRST [STEP]] LAST",
        Program::Cut => "cut -f LIST [-d DELIMITER] [-s] [FILE]...\n  or:  cut -c LIST [FILE]...",
        Program::Tr => "tr [-c] [-d] [-s] [-t] SET1 [SET2]",
        Program::Cp => "cp [-r] [-n] [-v] SOURCE... DESTINATION",
        Program::Mv => "mv [-n] [-v] SOURCE... DESTINATION",
        Program::Sed => "sed [-n] [-E] [-i[SUFFIX]] [-e] SCRIPT [FILE]...",
        _ => return None,
    })
}

pub(crate) fn too_much_text() -> String {
    format!("the input is larger than {} MiB, which is the limit", MAX_FILE_BYTES >> 20)
}
