//! Gets what a fresh machine lacks. Each function does nothing when its tool is already there.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{cargo, node_tool, npm, output, run};
use crate::wasm;

/// Where tools that have no system package are installed.
const TOOLS: &str = "target/tools";

/// The documentation generator that the embedding tests build a site with.
const MDBOOK: &str = "mdbook@0.5.4";

/// The linter and the type checker for the recorder, which is written in Python.
const PYTHON_LINTERS: [&str; 2] = ["ruff==0.17.8", "mypy==2.5.0"];

/// The standard library for WebAssembly.
pub fn wasm_target() -> Result<()> {
    let library = output(Command::new("rustc").args(["--print", "target-libdir", "--target", wasm::TARGET]))?;
    if Path::new(&library).is_dir() {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", wasm::TARGET]))
}

/// rustfmt and Clippy, which rustup's minimal profile leaves out.
pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(cargo().args([subcommand, "--version"])).is_err() {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    Ok(())
}

/// The npm packages, installed again whenever the lock file has changed.
pub fn npm_packages() -> Result<()> {
    let installed_lock = "node_modules/.installed-lock.json";
    let lock = fs::read("package-lock.json").context("cannot read package-lock.json")?;
    if fs::read(installed_lock).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(npm().args(["ci", "--include=dev", "--no-audit", "--no-fund"]))?;
    fs::write(installed_lock, lock).with_context(|| format!("cannot write {installed_lock}"))
}

/// A Python that has the recorder's linters, or `None` on a machine whose Python cannot make an environment for them.
pub fn python_with_linters() -> Result<Option<PathBuf>> {
    let can_make_environments = Command::new("python3").args(["-c", "import ensurepip, venv"]).output();
    if !can_make_environments.is_ok_and(|answer| answer.status.success()) {
        return Ok(None);
    }
    let environment = Path::new(TOOLS).join("python");
    let python = environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&environment))?;
    }
    run(Command::new(&python)
        .args(["-m", "pip", "install", "-q", "--disable-pip-version-check"])
        .args(PYTHON_LINTERS))?;
    Ok(Some(python))
}

/// Playwright's test runner, with the browsers and the documentation generators that the tests drive.
pub fn playwright() -> Result<Command> {
    let mut command = playwright_with_chromium()?;
    command.env("SCHEDLAB_FIREFOX", firefox()?).env("SCHEDLAB_MDBOOK", mdbook()?);
    // The tests of these two recipes are skipped on a machine that lacks the program, except in CI.
    for (variable, program) in [("SCHEDLAB_HUGO", "hugo"), ("SCHEDLAB_MKDOCS", "mkdocs")] {
        command.envs(system_program(variable, &[program], program)?.map(|path| (variable, path)));
    }
    Ok(command)
}

/// Playwright's test runner, with Chromium alone.
pub fn playwright_with_chromium() -> Result<Command> {
    npm_packages()?;
    let mut command = node_tool("playwright");
    command.arg("test");
    match system_program("SCHEDLAB_CHROMIUM", &["chromium", "chromium-browser"], "chromium")? {
        Some(path) => _ = command.env("SCHEDLAB_CHROMIUM", path),
        None => run(node_tool("playwright").args(["install", "--only-shell", "chromium"]))?,
    }
    Ok(command)
}

fn firefox() -> Result<PathBuf> {
    if let Some(path) = system_program("SCHEDLAB_FIREFOX", &["firefox-esr", "firefox"], "firefox-esr")? {
        return Ok(path);
    }
    // Playwright's own Firefox is a patched one, so this is Mozilla's build, fetched by Puppeteer.
    let directory = std::path::absolute(TOOLS)?;
    let mut download = node_tool("browsers");
    download.args(["install", "firefox@esr", "--format", "{{path}}", "--path"]).arg(directory);
    output(&mut download).map(PathBuf::from).context("cannot download Firefox; install it, or set SCHEDLAB_FIREFOX")
}

fn mdbook() -> Result<PathBuf> {
    let installed =
        || which::which_in("mdbook", Some(std::path::absolute(TOOLS)?.join("bin")), ".").context("no mdbook");
    which::which("mdbook").or_else(|_| installed()).or_else(|_| {
        run(cargo()
            .args(["install", MDBOOK, "--locked", "--debug", "--no-default-features", "--root", TOOLS])
            .env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
        installed()
    })
}

/// The program that `variable` names, else one on PATH, else Debian's package if it may be installed.
fn system_program(variable: &str, programs: &[&str], debian_package: &str) -> Result<Option<PathBuf>> {
    let on_path = || programs.iter().find_map(|program| which::which(program).ok());
    let found = std::env::var_os(variable).map(PathBuf::from).or_else(on_path);
    if found.is_some() || !is_root_on_debian() {
        return Ok(found);
    }
    let apt = || {
        let mut command = Command::new("apt-get");
        command.env("DEBIAN_FRONTEND", "noninteractive").args(["-qq", "-o", "Acquire::Retries=3"]);
        command
    };
    run(apt().arg("update"))?;
    run(apt().args(["install", "--no-install-recommends", debian_package, "fonts-dejavu-core"]))?;
    Ok(on_path())
}

/// Ubuntu does not count: its browser packages are only stubs for snaps.
fn is_root_on_debian() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
        && output(Command::new("id").arg("-u")).is_ok_and(|user| user == "0")
}
