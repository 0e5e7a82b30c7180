//! The linters and the test suites.

use std::process::Command;
use std::thread::{self, ScopedJoinHandle};

use anyhow::{Result, ensure};

use crate::process::{cargo, node_tool, run};
use crate::wasm::{self, Profile};
use crate::{setup, site};

/// The crates that are kept out of the workspace's builds.
const SEPARATE_MANIFESTS: [&str; 2] = ["fuzz/Cargo.toml", "tools/schema/Cargo.toml"];

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// The tier for daily work. It needs Rust alone.
pub fn quick() -> Result<()> {
    setup::rust_linters()?;
    lint_workspace()?;
    test_workspace()
}

/// Runs every check.
pub fn everything() -> Result<()> {
    set_up_linters()?;
    // Installing browsers waits for the network, and optimising a module uses one core, so both run beside the Rust
    // checks. Each profile has its own directory under `target`, so the builds do not wait for each other's lock.
    let (rust, site, playwright) = thread::scope(|scope| {
        let site = scope.spawn(|| announced(site::distribute().and_then(|()| check_types())));
        let playwright = scope.spawn(|| announced(setup::playwright()));
        let rust = announced(lint_sources().and_then(|()| test_workspace()));
        (rust, finished(site), finished(playwright))
    });
    rust.and(site)?;
    // Testing the workspace has already built the command line.
    run(&mut playwright?)
}

/// Shows a failure at once, since the work beside it may go on for minutes.
fn announced<T>(result: Result<T>) -> Result<T> {
    result.inspect_err(|error| eprintln!("error: {error:#}; waiting for the other steps to end"))
}

fn finished<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Checks formatting, lints and types, without running any test.
pub fn lint() -> Result<()> {
    set_up_linters()?;
    lint_sources()?;
    wasm::build(Profile::Development)?;
    check_types()
}

/// Runs the Playwright tests on the site as it was last built.
pub fn browser(playwright_arguments: &[&str]) -> Result<()> {
    // The tests make their links with the command line, and compare the page's results with it.
    run(cargo().args(["build", "--package", "schedlab", "--target-dir", "target"]))?;
    run(setup::playwright()?.args(playwright_arguments))
}

fn test_workspace() -> Result<()> {
    run(cargo().args(["test", "--workspace", "--locked", "--target-dir", "target"]))
}

fn lint_workspace() -> Result<()> {
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--locked"]).args(DENY_WARNINGS))
}

fn set_up_linters() -> Result<()> {
    setup::rust_linters()?;
    setup::wasm_target()?;
    setup::npm_packages()
}

fn lint_sources() -> Result<()> {
    run(node_tool("biome").args(["ci", "--error-on-warnings"]))?;
    lint_recorder()?;
    lint_workspace()?;
    for manifest in SEPARATE_MANIFESTS {
        run(cargo().args(["fmt", "--check", "--manifest-path", manifest]))?;
        // Clippy links nothing, so naming a libFuzzer that does not exist spares the machine a C++ compiler.
        let mut clippy = cargo();
        clippy.env("CUSTOM_LIBFUZZER_PATH", "target/libunused.a");
        run(clippy.args(["clippy", "--target-dir", "target", "--manifest-path", manifest]).args(DENY_WARNINGS))?;
    }
    run(cargo().arg("clippy").args(wasm::cargo_selection()).args(DENY_WARNINGS))
}

/// Only the recorder needs Python, so a contributor who has none can still run the rest. CI cannot skip it.
fn lint_recorder() -> Result<()> {
    let Some(python) = setup::python_with_linters()? else {
        ensure!(std::env::var_os("CI").is_none(), "checking tools/recorder needs python3 with its venv module");
        eprintln!("warning: tools/recorder was not checked, since that needs python3 with its venv module");
        return Ok(());
    };
    let module = |name| {
        let mut command = Command::new(&python);
        command.args(["-m", name]).env("RUFF_NO_CACHE", "true").env("MYPY_CACHE_DIR", "target/mypy");
        command
    };
    run(module("ruff").args(["format", "--check", "tools/recorder"]))?;
    run(module("ruff").args(["check", "tools/recorder"]))?;
    run(module("mypy").args(["--config-file", "tools/recorder/pyproject.toml", "--package", "tools.recorder"]))
}

/// The source imports the modules' generated types, so the bindings must have been built.
fn check_types() -> Result<()> {
    run(&mut node_tool("tsc"))
}
