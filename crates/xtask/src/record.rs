//! Running scripts on a real control plane, with the recorder in `tools/recorder`.

use std::process::Command;

use anyhow::Result;

use crate::process::run;

/// Records cases, or with `generate` or `baseline` as the first word runs that part of the recorder.
pub fn record(arguments: &[&str]) -> Result<()> {
    let (module, arguments) = match arguments {
        [module @ ("generate" | "baseline"), rest @ ..] => (*module, rest),
        _ => ("record", arguments),
    };
    run(Command::new("python3").args(["-B", "-m", &format!("tools.recorder.{module}")]).args(arguments))
}
