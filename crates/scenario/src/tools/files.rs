//! `echo`, and the programs that act on the scenario's files.

use schedlab_api::limits::MAX_FILE_BYTES;

use super::too_much_text;
use crate::disk::{Disk, NULL_DEVICE, file_name, no_such_file};
use crate::options::{Flag, Options};
use crate::run::Printed;

pub(super) fn echo(args: &[String], stdout: &mut String) {
    let is_flag = |arg: &&String| matches!(arg.as_str(), "-n" | "-e" | "-ne" | "-en");
    let (flags, words) = args.split_at(args.iter().take_while(is_flag).count());
    let (flags, mut text) = (flags.concat(), words.join(" "));
    if flags.contains('e') {
        let pieces: Vec<String> =
            text.split(r"\\").map(|piece| piece.replace(r"\n", "\n").replace(r"\t", "\t")).collect();
        text = pieces.join(r"\");
    }
    stdout.push_str(&text);
    if !flags.contains('n') {
        stdout.push('\n');
    }
}

/// Lists files by their whole names, those in directories too.
pub(super) fn ls(args: &[String], disk: &Disk, printed: &mut Printed) -> Result<(), String> {
    const FLAGS: &[Flag] = &[Flag::switch("long").short('l'), Flag::switch("all").short('a')];
    let mut options = Options::parse(args, FLAGS)?;
    if options.operands.is_empty() && !disk.files().is_empty() {
        options.operands.push(".".to_owned());
    }
    for path in &options.operands {
        for name in expand(path, true, disk, printed)? {
            if options.is_on("long") {
                printed.stdout.push_str(&format!("{:>9} ", disk.read(&name)?.len()));
            }
            printed.stdout.push_str(&name);
            printed.stdout.push('\n');
        }
        if printed.bytes_handled > MAX_FILE_BYTES {
            return Err(too_much_text());
        }
    }
    Ok(())
}

pub(super) fn rm(args: &[String], disk: &mut Disk, printed: &mut Printed) -> Result<(), String> {
    const FLAGS: &[Flag] = &[Flag::switch("force").short('f'), Flag::switch("recursive").short('r')];
    let options = Options::parse(args, FLAGS)?;
    let mut outcome = if options.operands.is_empty() { Err("name the files to remove".to_owned()) } else { Ok(()) };
    for path in &options.operands {
        match expand(path, options.is_on("recursive"), disk, printed) {
            Ok(names) => names.iter().for_each(|name| disk.remove(name)),
            Err(message) => outcome = outcome.and(Err(message)),
        }
    }
    if options.is_on("force") { Ok(()) } else { outcome }
}

/// The text of the files that the paths name.
pub(super) fn concatenate(paths: &[String], many: bool, disk: &Disk, printed: &mut Printed) -> Result<String, String> {
    let mut text = String::new();
    let mut count = 0;
    for path in paths.iter().filter(|path| *path != NULL_DEVICE) {
        for name in expand(path, false, disk, printed)? {
            text.push_str(&disk.read(&name)?);
            count += 1;
            if count > 1 && !many {
                return Err("only one file can be named. Use `cat FILE… |` for several".to_owned());
            }
            if text.len() > MAX_FILE_BYTES {
                return Err(too_much_text());
            }
        }
    }
    printed.bytes_handled += text.len();
    Ok(text)
}

/// The files that a path names: itself, those that its `*` matches, or those in it if it is a directory.
pub(super) fn expand(
    path: &str,
    enters_directories: bool,
    disk: &Disk,
    printed: &mut Printed,
) -> Result<Vec<String>, String> {
    let wanted = file_name(path);
    if disk.files().contains_key(wanted) {
        return Ok(vec![wanted.to_owned()]);
    }
    let directory =
        if matches!(wanted, "" | ".") { String::new() } else { format!("{}/", wanted.trim_end_matches('/')) };
    let mut names = Vec::new();
    for name in disk.files().keys() {
        printed.bytes_handled += name.len();
        if matches_wildcards(wanted, name) || enters_directories && !path.is_empty() && name.starts_with(&directory) {
            names.push(name.clone());
        }
    }
    if names.is_empty() { Err(no_such_file(path)) } else { Ok(names) }
}

fn matches_wildcards(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (Some(first), Some(last)) = (pieces.next(), pieces.next_back()) else { return false };
    let middle = name.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    let unmatched = middle.and_then(|middle| pieces.try_fold(middle, |rest, piece| Some(rest.split_once(piece)?.1)));
    unmatched.is_some() && pattern.matches('/').count() == name.matches('/').count()
}
