//! kubectl against the simulated cluster. This crate is internal to schedlab, and its Rust API may change.
//!
//! [`start`] runs a command line. A verb that must wait hands back a [`Waiter`], which the caller polls as simulated
//! time passes; it is plain data, so a checkpoint can hold a command in mid-wait.

mod address;
mod args;
mod awaiting;
mod command;
pub mod command_line;
mod completion;
mod describe;
mod failure;
mod fields;
mod flags;
mod help;
pub mod jsonpath;
mod patch;
mod print;
mod resource;
mod session;
mod storage;
mod verbs;
mod waiter;
mod writer;

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_cluster::Cluster;

pub use address::{file_for_address, missed_address};
pub use completion::complete;
pub use verbs::edit::{edit_target, rebase_edit};
pub use waiter::Waiter;

/// The scenario's files, by name.
pub type Files = BTreeMap<String, Rc<str>>;

/// What a command reads and where it prints.
pub struct Io<'a> {
    /// The files that `-f` can name.
    pub files: &'a Files,
    /// The text of a pipe or a here-document, for `-f -`.
    pub stdin: Option<&'a str>,
    /// Standard output is appended here.
    pub stdout: &'a mut String,
    /// Errors and warnings are appended here.
    pub stderr: &'a mut String,
    /// The lengths of the two streams are added here after each note, so that a terminal can show them in order.
    pub turns: &'a mut Vec<(usize, usize)>,
}

/// How far a command has come.
pub enum Progress {
    /// It ended with this exit code.
    Done(i32),
    /// It needs time to pass.
    Waiting(Waiter),
}

/// Runs `kubectl` with these arguments, as far as it can go without time passing.
pub fn start(args: &[String], cluster: &mut Cluster, io: &mut Io) -> Progress {
    let mut session = session::Session::new(cluster, io);
    let outcome = command::run(args, &mut session);
    waiter::conclude(outcome, session, false)
}
