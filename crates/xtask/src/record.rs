//! Running scripts on a real control plane, with the recorder in `tools/recorder`.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::run;

/// Records cases, or with `generate` or `baseline` as the first word runs that part of the recorder.
pub fn record(arguments: &[&str]) -> Result<()> {
    let (module, arguments) = match arguments {
        [module @ ("generate" | "baseline"), rest @ ..] => (*module, rest),
        _ => ("record", arguments),
    };
    run(recorder(module).args(arguments))
}

/// The real scheduler's figures for a script.
pub fn baseline(script: &Path) -> Result<Value> {
    let output = recorder("baseline").arg(script).stderr(Stdio::inherit()).output().context("cannot run python3")?;
    ensure!(output.status.success(), "the recorder failed on {}", script.display());
    let printed = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(printed.lines().last().unwrap_or_default()).context("the recorder printed no figures")
}

fn recorder(module: &str) -> Command {
    let mut command = Command::new("python3");
    command.args(["-B", "-m", &format!("tools.recorder.{module}")]);
    command
}
