//! The `schedlab` command.

mod drill;
mod failure;
mod figure;
mod input;
mod large_dump;
mod lesson;
mod link;
mod lint;
mod output;
mod parallel;
mod question;
mod report;
mod run;
mod seeds;
mod shell;
mod source;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use failure::Failure;

/// Objects are made of many small pieces, which fragment the system's allocator until it takes most of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  schedlab shell                          try kubectl on a simulated cluster
  schedlab run drain.sh                   print a script's transcript
  schedlab run -f manifests/ test.sh      test manifests with `lab expect`
  schedlab run --seeds 40 test.sh         see whether a test passes by luck
  schedlab lint manifests/                say what will go wrong with them
  schedlab drill cluster.yaml             say what happens if a node or a zone goes
  schedlab link --at 30s drain.sh         share a scenario, paused at 0:30
  schedlab figure drain.sh > drain.svg    draw it as an animated picture

A script is kubectl, `sleep` and `lab`:
  lab add node worker1 worker2
  kubectl create deployment web --image=nginx --replicas=2
  kubectl taint node worker1 repair:NoExecute
  sleep 5
  lab expect pods -l app=web --on=worker2 --count=2

Exit status:
  0  done, even if some of a script's commands failed, unless --strict is given
  1  a goal was missed, lint found an error, or a limit was reached
  2  the call, a file or the script cannot be read";

/// A Kubernetes scheduling playground: runs kubectl scripts on a simulated cluster.
#[derive(Parser)]
#[command(name = "schedlab", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    Run(run::Arguments),
    Drill(drill::Arguments),
    Figure(figure::Arguments),
    Link(link::Arguments),
    Lint(lint::Arguments),
    Shell(shell::Arguments),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <(schedlab completions bash)")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let outcome = match Arguments::try_parse().unwrap_or_else(|error| output::exit_with_usage(&error)).action {
        Action::Run(arguments) => run::run(&arguments),
        Action::Drill(arguments) => drill::drill(&arguments),
        Action::Figure(arguments) => figure::figure(&arguments),
        Action::Link(arguments) => link::link(&arguments),
        Action::Lint(arguments) => lint::lint(&arguments),
        Action::Shell(arguments) => shell::shell(&arguments),
        Action::Completions { shell } => print_completions(shell),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "schedlab", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
