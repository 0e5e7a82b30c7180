//! Reads scripts and manifests from disk.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use schedlab_api::Release;
use schedlab_api::limits::MAX_FILE_BYTES;
use schedlab_api::yaml::text_from_bytes;
use schedlab_scenario::{Files, Program, Run, Script, WorkLimit, file_name};
use walkdir::WalkDir;

use crate::failure::{Failure, tell};
use crate::large_dump::{MAX_WHOLE_BYTES, pack};

/// What a scenario starts from, besides its script.
#[derive(clap::Args)]
pub struct Setting {
    /// Decides generated names and ties between nodes [default: 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The Kubernetes release of a script that names none [default: 1.34]
    #[arg(long, value_name = "1.NN", value_parser = Release::parse)]
    pub kubernetes: Option<Release>,
    /// A file, or a directory of YAML and JSON files, for the script to use. Can be repeated
    #[arg(short = 'f', long = "file", value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub limit: Limit,
}

/// How long a script may keep the simulator working.
#[derive(clap::Args)]
pub struct Limit {
    /// Let a script do N times the usual work before it is stopped
    #[arg(long = "work-limit", value_name = "N", default_value = "1", value_parser = WorkLimit::parse)]
    pub work: WorkLimit,
}

impl Setting {
    /// A run that is ready for `script`. It has `seed` unless the user gave another.
    pub fn start(&self, script: &Script, seed: u64) -> Result<Run, Failure> {
        Ok(self.start_with(self.seed.unwrap_or(seed), self.load_files(script)?))
    }

    /// A run on this very seed, with files that are loaded already.
    pub fn start_with(&self, seed: u64, files: Files) -> Run {
        Run::of_release(seed, self.kubernetes.unwrap_or_default(), files).with_work_limit(self.limit.work)
    }

    /// The scenario's files. Each is known by its own name, or by its path within the directory that was given, unless
    /// the script spells out the path as `-f` had it.
    pub fn load_files(&self, script: &Script) -> Result<Files, Failure> {
        let mut files = Files::new();
        for given in &self.paths {
            let keeps_path = mentions(script, file_name(slashed(given).trim_end_matches('/')));
            for path in manifests_at(given)? {
                let root = if path == *given { given.parent().unwrap_or(given) } else { given };
                let name = slashed(if keeps_path { &path } else { path.strip_prefix(root).unwrap_or(&path) });
                let is_needed_whole = is_read_otherwise(script, file_name(&name));
                let text = read_file(&path, if is_needed_whole { MAX_FILE_BYTES } else { MAX_WHOLE_BYTES })?;
                if files.insert(file_name(&name).to_owned(), text.as_str().into()).is_some_and(|other| *other != text) {
                    return Err(Failure::Unreadable(format!(
                        "two of the files given with -f are called {name}. Give the directory that holds both"
                    )));
                }
            }
        }
        Ok(files)
    }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Whether one of the script's arguments is this path, or lies under it.
fn mentions(script: &Script, path: &str) -> bool {
    script.commands().iter().flat_map(|command| command.possible_stages()).any(|stage| {
        stage.args.iter().enumerate().any(|(index, arg)| {
            // A bare word may well be an object's name, so it counts only after -f.
            let follows_flag = stage.args[..index].last().is_some_and(|flag| flag == "-f" || flag == "--filename");
            let named = file_name(arg.strip_prefix("--filename=").unwrap_or(arg));
            (follows_flag || named.contains('.') || named != arg) && Path::new(named).starts_with(path)
        })
    })
}

/// Whether some command other than `lab import` names this file, or a folder that has it.
fn is_read_otherwise(script: &Script, name: &str) -> bool {
    let mut stages = script.commands().iter().flat_map(|command| command.possible_stages());
    let covers = |arg: &String| {
        let path = file_name(arg.rsplit('=').next().unwrap_or(arg));
        path == "." || (path != "-" && !arg.is_empty() && Path::new(name).starts_with(path))
    };
    stages.any(|stage| stage.program != Program::Lab && stage.args.iter().any(covers))
}

/// The path itself, or the YAML and JSON files under it if it is a directory. Hidden ones are left out.
pub fn manifests_at(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let mut found = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| Failure::Unreadable(error.to_string()))?.into_path();
        if entry.is_file() && matches!(entry.extension().and_then(OsStr::to_str), Some("yaml" | "yml" | "json")) {
            found.push(entry);
        }
    }
    if found.is_empty() {
        return Err(Failure::Unreadable(format!("{}: there are no .yaml, .yml or .json files in it", path.display())));
    }
    Ok(found)
}

/// A file's text, or standard input's for `-`. It is UTF-8 unless a byte-order mark says UTF-16. A large dump comes
/// packed.
pub fn read_text(path: &Path) -> Result<String, Failure> {
    read_file(path, MAX_WHOLE_BYTES)
}

fn read_file(path: &Path, largest_whole_dump: usize) -> Result<String, Failure> {
    let unreadable = |cause: &dyn Display| Failure::Unreadable(format!("{}: {cause}", path.display()));
    let (mut source, size): (Box<dyn Read>, u64) = match path == Path::new("-") {
        true => (Box::new(io::stdin()), 0),
        false => {
            let file = File::open(path).map_err(|error| unreadable(&error))?;
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            (Box::new(file), size)
        }
    };
    // Reads at most one byte past a limit, so that an endless stream is refused too.
    let read_past = |limit: usize, source: &mut dyn Read, bytes: &mut Vec<u8>| {
        let missing = (limit + 1).saturating_sub(bytes.len());
        source.take(missing as u64).read_to_end(bytes).map(|_| bytes.len() > limit).map_err(|error| unreadable(&error))
    };
    let (mut bytes, may_fit) = (Vec::new(), size <= MAX_FILE_BYTES as u64);
    if read_past(if may_fit { largest_whole_dump } else { MAX_WHOLE_BYTES }, &mut source, &mut bytes)?
        && let Some(packed) = pack(&bytes, &mut source, size, may_fit).map_err(|cause| unreadable(&cause))?
    {
        tell(&format!("note: {} is a large dump, so only what scheduling needs of it is kept", path.display()));
        return Ok(packed);
    }
    if !may_fit || read_past(MAX_FILE_BYTES, &mut source, &mut bytes)? {
        return Err(unreadable(&format!(
            "it is larger than {} MiB, which is the limit for a file",
            MAX_FILE_BYTES >> 20
        )));
    }
    text_from_bytes(&bytes).map_err(|message| unreadable(&message))
}

/// Parses the script called `name`.
pub fn parse_script(name: &str, text: &str) -> Result<Script, Failure> {
    Script::parse(text).map_err(|error| Failure::in_script(name, text, &error))
}
