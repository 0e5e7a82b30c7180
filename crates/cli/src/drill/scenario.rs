//! What is drilled, as text, so that each thread can play it.

use std::path::Path;

use schedlab_api::Release;
use schedlab_cluster::Budget;
use schedlab_drill::{Baseline, Settling};
use schedlab_scenario::import::{self, Origin};
use schedlab_scenario::{Files, Run, Script, WorkLimit, quote};

use crate::failure::{Failure, tell};
use crate::input::{Setting, parse_script};
use crate::report::{Format, Report, Showing};
use crate::source::Source;

/// The scenario's name for a dump. No file given with -f has it, since hidden files are left out.
const DUMP_FILE: &str = ".dump";

pub struct Scenario {
    pub name: String,
    pub first_seed: u64,
    script: String,
    files: Vec<(String, String)>,
    release: Release,
    limit: WorkLimit,
    is_dump: bool,
}

impl Scenario {
    pub fn read(source: &Path, setting: &Setting) -> Result<Scenario, Failure> {
        let source = Source::read_scenario(source)?;
        let (seed, Source { name, text, .. }) = (source.seed(), source);
        // A script may hold a dump in a here-document, but a dump never reads as a script.
        let parsed = parse_script(&name, &text);
        let is_dump = parsed.is_err() && import::is_cluster_dump(&text);
        let is_named_as_dump = [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
        let script = match parsed {
            Err(_) if is_dump => Script::default(),
            Err(_) if is_named_as_dump => {
                let cause = import::Dump::read(&text).err().map(|problem| problem.to_string()).unwrap_or_else(|| {
                    "it is not a dump of a cluster with its nodes. To drill manifests, give them with -f to a script \
                     that adds nodes and applies them"
                        .to_owned()
                });
                return Err(Failure::Unreadable(format!("{name}: {cause}")));
            }
            other => other?,
        };
        let files = setting.load_files(&script)?;
        let mut files: Vec<_> = files.iter().map(|(name, text)| (name.clone(), text.to_string())).collect();
        let own_release = is_dump.then(|| Origin::of_text(&text)).flatten().map(Origin::release);
        let script = if is_dump {
            let applied: String = files.iter().map(|(name, _)| format!("kubectl apply -f {}\n", quote(name))).collect();
            files.push((DUMP_FILE.to_owned(), text));
            format!("lab import {DUMP_FILE}\n{applied}")
        } else {
            text
        };
        let release = setting.kubernetes.or(own_release).unwrap_or_default();
        let (first_seed, limit) = (setting.seed.unwrap_or(seed), setting.limit.work);
        Ok(Scenario { name, first_seed, script, files, release, limit, is_dump })
    }

    /// The cluster at rest on one seed.
    pub fn play(&self, seed: u64) -> Result<Baseline, Failure> {
        self.run(seed, &mut Report::new(Format::Transcript).judging(&self.name, Showing::Nothing, false)).map(settle)
    }

    /// The same on the first seed. It tells what went wrong on the way, since the cluster may not be what was meant.
    pub fn play_aloud(&self, is_strict: bool) -> Result<Baseline, Failure> {
        let mut report = Report::new(Format::Transcript).judging(&self.name, Showing::Nothing, true);
        let run = self.run(self.first_seed, &mut report)?;
        if let Some(import) = run.transcript().entry(0).filter(|_| self.is_dump) {
            if import.exit_code != Some(0) {
                return Err(Failure::Unreadable(import.stderr.trim_end().replace(DUMP_FILE, &self.name)));
            }
            import.stderr.lines().for_each(tell);
        }
        let missed = (run.missed_goals() > 0).then(|| format!("{}: a goal of the script was missed", self.name));
        match report.complaint().or(missed) {
            // With a dump, only the files given with -f can fail, and to drill without them would mislead.
            Some(complaint) if is_strict || self.is_dump => return Err(Failure::Unmet(complaint)),
            Some(complaint) => tell(&format!("warning: {complaint}")),
            None => {}
        }
        if !run.blocked().is_empty() {
            tell(&format!("warning: {}: the commands that still wait are left out of the drill", self.name));
        }
        Ok(settle(run))
    }

    fn run(&self, seed: u64, report: &mut Report) -> Result<Run, Failure> {
        let script = parse_script(&self.name, &self.script)?;
        let files: Files = self.files.iter().map(|(name, text)| (name.clone(), text.as_str().into())).collect();
        let mut run = Run::of_release(seed, self.release, files).with_work_limit(self.limit);
        let name = if seed == self.first_seed { self.name.clone() } else { format!("{} on seed {seed}", self.name) };
        run.finish(&script, report).map_err(|halt| Failure::halted(&name, &halt))?;
        match run.cluster().limit_reached() {
            Some(limit) => Err(Failure::Unmet(format!("{name}: a limit was reached: {limit}"))),
            None => Ok(run),
        }
    }
}

fn settle(run: Run) -> Baseline {
    let mut settling = Settling::new(&run);
    to_the_end(|budget| settling.advance(budget).ok())
}

/// Gives a stage of the drill all the work that it needs. Each ends by a rule of its own.
pub fn to_the_end<T>(mut advance: impl FnMut(&mut Budget) -> Option<T>) -> T {
    loop {
        if let Some(result) = advance(&mut Budget::new(u64::MAX)) {
            return result;
        }
    }
}
