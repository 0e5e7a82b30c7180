//! `--help`, written from the same declarations that parse the command line.

use std::fmt::Write;

use crate::args::Args;
use crate::command::{self, Command};
use crate::flags::Takes;
use crate::print::tabs;
use crate::session::Session;
use crate::waiter::Outcome;

pub static COMMAND: Command =
    Command { path: "help", summary: "Show the help of a command", examples: "drain", run, ..Command::GROUP };

fn run(args: &Args, session: &mut Session) -> Outcome {
    session.stdout.push_str(&text(command::parse(&args.words)?.command));
    Ok(None)
}

pub fn text(command: &'static Command) -> String {
    let mut out = format!("{}.\n", command.summary);
    if !command.examples.is_empty() {
        out.push_str("\nExamples:\n");
        for example in command.examples.lines() {
            let _ = writeln!(out, "  {} {example}", command.title());
        }
    }
    if !command.subcommands.is_empty() {
        out.push_str("\nCommands:\n");
        for subcommand in command.subcommands {
            let _ = writeln!(out, "  {}\t{}", subcommand.name(), subcommand.summary);
        }
    }
    out.push_str("\nOptions:\n");
    for flag in command.flags() {
        let short = flag.short.map_or("   ".into(), |letter| format!("-{letter},"));
        let value = if flag.takes == Takes::Switch { "" } else { "=…" };
        let _ = write!(out, "  {short} --{}{value}\t{}", flag.name, flag.help);
        if let Takes::OneOf(words, _) | Takes::OptionallyOneOf(words, _) = flag.takes {
            let _ = write!(out, " ({})", words.join(", "));
        }
        out.push('\n');
    }
    tabs::align_blocks(&out)
}
