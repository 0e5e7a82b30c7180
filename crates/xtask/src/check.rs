//! The linters and the test suites.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{cargo, node_tool, run};
use crate::wasm::{self, Profile};
use crate::{setup, site};

/// The crates that are kept out of the workspace's builds.
const SEPARATE_MANIFESTS: [&str; 2] = ["fuzz/Cargo.toml", "tools/schema/Cargo.toml"];

/// Runs every check, the quickest first.
pub fn everything() -> Result<()> {
    lint_sources()?;
    run(cargo().args(["test", "--workspace", "--locked", "--target-dir", "target"]))?;
    site::distribute()?;
    check_types()?;
    // Testing the workspace has already built the command line.
    run(&mut setup::playwright()?)
}

/// Checks formatting, lints and types, without running any test.
pub fn lint() -> Result<()> {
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

fn lint_sources() -> Result<()> {
    setup::rust_linters()?;
    setup::wasm_target()?;
    setup::npm_packages()?;
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(node_tool("biome").args(["ci", "--error-on-warnings"]))?;
    lint_recorder()?;
    let deny_warnings = ["--", "--deny", "warnings"];
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--locked"]).args(deny_warnings))?;
    for manifest in SEPARATE_MANIFESTS {
        run(cargo().args(["fmt", "--check", "--manifest-path", manifest]))?;
        // Clippy links nothing, so naming a libFuzzer that does not exist spares the machine a C++ compiler.
        let mut clippy = cargo();
        clippy.env("CUSTOM_LIBFUZZER_PATH", "target/libunused.a");
        run(clippy.args(["clippy", "--target-dir", "target", "--manifest-path", manifest]).args(deny_warnings))?;
    }
    run(cargo().arg("clippy").args(wasm::cargo_selection()).args(deny_warnings))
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
