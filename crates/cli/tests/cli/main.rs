//! Tests of the `schedlab` binary, as its users call it.

mod ci;
mod compare;
mod conformance;
mod controls;
mod drill;
mod figure;
mod hostile;
mod large_dump;
mod lesson;
mod link;
mod lint;
mod question;
mod release;
mod run;
mod shell;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// What one call printed.
struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Output {
    fn of(command: &mut Command) -> Output {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Output { status: output.status.code().unwrap_or_else(|| panic!("it crashed: {stderr}")), stdout, stderr }
    }

    fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the exit status, and that standard output or standard error has this text.
    #[track_caller]
    fn assert(&self, status: i32, text: &str) {
        let printed = format!("{}{}", self.stdout, self.stderr);
        let start: String = printed.chars().take(3000).collect();
        assert!(
            self.status == status && printed.contains(text),
            "wanted {status} and `{text}`, got {}:\n{start}",
            self.status
        );
    }
}

fn schedlab() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_schedlab"));
    command.stdin(Stdio::null()).env_remove("SCHEDLAB_URL");
    command
}

/// A directory to call `schedlab` in.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Sandbox {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = schedlab();
        command.args(args).current_dir(self.0.path());
        command
    }

    fn call(&self, args: &[&str]) -> Output {
        Output::of(&mut self.command(args))
    }
}

/// Runs a script and returns its transcript.
fn run_script(script: &str) -> Output {
    Sandbox::new().with("test.sh", script).call(&["run", "test.sh"])
}

const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: web, image: nginx}]}\n";
