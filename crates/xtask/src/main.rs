//! The project's chores, run as `cargo xtask COMMAND`. Internal: it may change in any release.

mod bench;
mod check;
mod npm;
mod process;
mod record;
mod setup;
mod site;
mod wasm;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::wasm::Profile;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--dev] [--port N]  Build the page and serve it on loopback (port 8080, or the next free one)
  dist [--dev]              Write the site to dist/, and its packages to target/packages/
  check                     Run the quick checks: rustfmt, Clippy and the Rust tests
  test                      Run every check and every test
  lint                      Check formatting, lints and types
  browser [--dev] [ARGS]    Build the page and run the browser tests; ARGS go to Playwright
  bench [PART]              Measure speed, memory and size (see docs/performance.md)
  record ARGS               Record cases on a real control plane (see docs/recording.md)

--dev builds quickly, without optimisation or packages.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match dispatch(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[String]) -> Result<()> {
    process::enter_workspace()?;
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match words.as_slice() {
        ["serve", options @ ..] => serve(options),
        ["dist"] => site::distribute(),
        ["dist", "--dev"] => site::build(Profile::Development),
        ["check"] => check::quick(),
        ["test"] => check::everything(),
        ["lint"] => check::lint(),
        ["browser", "--dev", options @ ..] => site::build(Profile::Development).and_then(|()| check::browser(options)),
        ["browser", options @ ..] => site::distribute().and_then(|()| check::browser(options)),
        ["bench", options @ ..] => bench::bench(options),
        ["record", options @ ..] => record::record(options),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot read `{}`\n\n{USAGE}", words.join(" ")),
    }
}

fn serve(options: &[&str]) -> Result<()> {
    let mut profile = Profile::Release;
    let mut port = 8080;
    let mut options = options.iter();
    while let Some(&option) = options.next() {
        match option {
            "--dev" => profile = Profile::Development,
            "--port" => {
                port = options.next().and_then(|port| port.parse().ok()).context("--port needs a port number")?
            }
            _ => bail!("`serve` has no option `{option}`\n\n{USAGE}"),
        }
    }
    site::build(profile)?;
    site::serve(port)
}
