//! `cp` and `mv`. A folder exists only as a part of its files' names, so none has to be made first.

use super::files::expand;
use super::misuse;
use crate::disk::{Disk, MANIFESTS, NULL_DEVICE, file_name, removal_advice, static_pod_advice};
use crate::options::{Flag, Options};
use crate::run::{Printed, Process};
use crate::script::Program;

/// `mv` has only the first three.
const FLAGS: &[Flag] = &[
    Flag::switch("force").short('f'),
    Flag::switch("no-clobber").short('n'),
    Flag::switch("verbose").short('v'),
    Flag::switch("recursive").short('r'),
    Flag::switch("recursive").short('R'),
    Flag::switch("archive").short('a'),
    Flag::switch("preserve").short('p'),
];

pub(super) fn copy(
    program: Program,
    args: &[String],
    disk: &mut Disk,
    printed: &mut Printed,
) -> Result<Process, String> {
    let (name, moves) = (program.name(), program == Program::Mv);
    let options = Options::parse(args, if moves { &FLAGS[..3] } else { FLAGS })?;
    let (paths, target) = match options.operands.as_slice() {
        [] => return Err(misuse(name, "missing file operand")),
        [only] => return Err(misuse(name, &format!("missing destination file operand after '{only}'"))),
        [paths @ .., target] => (paths, target),
    };
    if target.is_empty() {
        return Err("the name of the destination is empty".to_owned());
    }
    let mut sources = Vec::new();
    for path in paths {
        sources.extend(expand(path, false, disk, printed).unwrap_or_else(|_| vec![path.clone()]));
    }
    let is_into_folder =
        target.ends_with('/') || target == "." || target == MANIFESTS || !files_in(target, disk, printed).is_empty();
    if sources.len() > 1 && !is_into_folder {
        let why = if disk.read(target).is_ok() { "Not a directory" } else { "No such file or directory" };
        return Err(format!("target '{target}': {why}"));
    }
    let mut exit_code = 0;
    for source in &sources {
        let base_name = source.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let destination =
            if is_into_folder { format!("{}/{base_name}", target.trim_end_matches('/')) } else { target.clone() };
        if let Err(message) = transfer(source, &destination, moves, &options, disk, printed) {
            printed.stderr.push_str(&format!("{name}: {message}\n"));
            exit_code = 1;
        }
    }
    Ok(Process::Exited(exit_code))
}

fn transfer(
    source: &str,
    destination: &str,
    moves: bool,
    options: &Options,
    disk: &mut Disk,
    printed: &mut Printed,
) -> Result<(), String> {
    let mut pairs = vec![(source.to_owned(), destination.to_owned())];
    if disk.read(source).is_err() {
        let inside = files_in(source, disk, printed);
        if inside.is_empty() {
            let advice = if moves { removal_advice(source) } else { None };
            let advice = advice.or_else(|| static_pod_advice(destination)).map(|advice| format!("\n{advice}"));
            return Err(format!("cannot stat '{source}': No such file or directory{}", advice.unwrap_or_default()));
        } else if !moves && !options.is_on("recursive") && !options.is_on("archive") {
            return Err(format!("-r not specified; omitting directory '{source}'"));
        } else if folder(destination).starts_with(&folder(source)) {
            return Err(format!("cannot put the directory '{source}' into itself"));
        } else if disk.read(destination).is_ok() {
            return Err(format!("cannot overwrite non-directory '{destination}' with directory '{source}'"));
        }
        pairs = inside.iter().map(|name| (folder(source) + name, folder(destination) + name)).collect();
    }
    for (from, to) in pairs {
        if file_name(&from) == file_name(&to) {
            return Err(format!("'{from}' and '{to}' are the same file"));
        }
        if options.is_on("no-clobber") && disk.read(&to).is_ok() {
            continue;
        }
        // Each new file costs something, however small it is, so that doubling a folder again and again ends.
        printed.bytes_handled += to.len() + 1000;
        disk.write(file_name(&to), disk.read(&from)?)?;
        if moves && from != NULL_DEVICE {
            disk.remove(file_name(&from));
        }
        if options.is_on("verbose") {
            printed.stdout.push_str(&format!("{}'{from}' -> '{to}'\n", if moves { "renamed " } else { "" }));
        }
    }
    Ok(())
}

/// What the names of the files in a folder begin with.
fn folder(path: &str) -> String {
    match file_name(path) {
        "" | "." => String::new(),
        name => format!("{}/", name.trim_end_matches("/.").trim_end_matches('/')),
    }
}

/// The names of the files in a folder, without the folder's.
fn files_in(path: &str, disk: &Disk, printed: &mut Printed) -> Vec<String> {
    let prefix = folder(path);
    printed.bytes_handled += disk.files().len();
    disk.files()
        .keys()
        .filter(|_| !path.is_empty())
        .filter_map(|name| name.strip_prefix(&prefix))
        .map(str::to_owned)
        .collect()
}
