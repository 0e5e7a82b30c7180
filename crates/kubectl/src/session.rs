//! What a verb works with while it runs.

use schedlab_api::compact::BTreeSet;
use schedlab_api::release::Change;
use schedlab_cluster::Cluster;

use crate::failure::{self, Failure};
use crate::{Files, Io};

/// The cluster and the streams, for one start or one poll of a command.
pub struct Session<'a> {
    pub cluster: &'a mut Cluster,
    pub files: &'a Files,
    pub stdin: Option<&'a str>,
    pub stdout: &'a mut String,
    stderr: &'a mut String,
    turns: &'a mut Vec<(usize, usize)>,
    failures: Vec<Failure>,
    warned: BTreeSet<String>,
}

impl<'a> Session<'a> {
    pub fn new(cluster: &'a mut Cluster, io: &'a mut Io) -> Self {
        let Io { files, stdin, stdout, stderr, turns } = io;
        Session { cluster, files, stdin: *stdin, stdout, stderr, turns, failures: Vec::new(), warned: BTreeSet::new() }
    }

    /// Whether the cluster's release, which is kubectl's too, has a change.
    pub fn has(&self, change: Change) -> bool {
        self.cluster.release().has(change)
    }

    /// Prints a line on standard output.
    pub fn say(&mut self, line: &str) {
        self.stdout.push_str(line);
        self.stdout.push('\n');
    }

    /// Prints a line on standard error, without failing the command.
    pub fn note(&mut self, line: &str) {
        self.stderr.push_str(line);
        self.stderr.push('\n');
        self.turns.push((self.stdout.len(), self.stderr.len()));
    }

    /// Prints a warning, unless this command has just printed the same one.
    pub fn warn(&mut self, warning: &str) {
        if self.warned.insert(warning.to_owned()) {
            self.note(&format!("Warning: {warning}"));
        }
    }

    /// Fails the command but lets it go on, as kubectl does when one object of several is at fault.
    pub fn fail(&mut self, failure: impl Into<Failure>) {
        self.failures.push(failure.into());
    }

    /// Keeps a failure for the end, and hands a success back.
    pub fn attempt<T>(&mut self, result: Result<T, Failure>) -> Option<T> {
        result.map_err(|failure| self.fail(failure)).ok()
    }

    /// Removes the failures so far, for a verb that prints them inside an error of its own.
    pub fn take_failures(&mut self) -> Vec<Failure> {
        std::mem::take(&mut self.failures)
    }

    pub fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Prints the failures, and says whether there were any.
    pub fn finish(self) -> bool {
        failure::render(&self.failures, self.stderr);
        self.has_failed()
    }
}
