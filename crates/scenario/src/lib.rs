//! The script language and its interpreter. Internal: it may change in any release.
//!
//! A [`Script`] is parsed text. A [`Run`] plays it on a simulated cluster, up to any [`Cursor`].

mod disk;
pub mod import;
mod lab;
mod moment;
mod options;
mod paste;
pub mod privacy;
mod run;
mod script;
mod terminal;
mod tools;

pub use disk::file_name;
pub use lab::expect::{Expectation, Verdict};
pub use lab::import::Imported;
pub use moment::parse_time;
pub use paste::{Paste, is_login, split_paste};
pub use run::{
    Blocked, Call, Cursor, Ending, Entry, Event, Fault, Finding, Halt, HaltCause, Listener, Run, Stream, TIMED_OUT,
    Transcript, WorkLimit,
};
pub use schedlab_kubectl::Files;
pub use script::write::{command_line, quote, seconds, write_file_command};
pub use script::{
    Command, CommandKind, Pipeline, Program, Redirect, Script, ScriptError, Stage, parse_interval, with_opening,
    with_release,
};
pub use terminal::{Completion, complete};
pub use tools::{edited_file, unopened_file};
