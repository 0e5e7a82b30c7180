//! Compiles the page's WebAssembly modules, and generates the JavaScript that loads them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{cargo, node_tool, output, run};
use crate::setup;

/// Rust's name for WebAssembly in a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Holds `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` for each module, where TypeScript imports them as `#bindings/…`.
pub const BINDINGS: &str = "target/bindings";

/// Each module's package, and the name of its bindings.
const MODULES: [(&str, &str); 3] =
    [("schedlab-wasm", "engine"), ("schedlab-ui", "ui"), ("schedlab-lesson-wasm", "lesson")];

/// What `wasm-opt` does to a release. The aim is a small download, and brotli likes code that repeats itself. So the
/// passes that make similar functions differ are left out, and sorting by name puts such functions side by side.
const OPTIMISATIONS: [&str; 12] = [
    "-Oz",
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=code-folding",
    "--skip-pass=code-pushing",
    "--skip-pass=local-cse",
    "--skip-pass=merge-locals",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=rse",
    "--skip-pass=ssa-nomerge",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-target-features",
];

/// How much work goes into a build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Quick to build, with function names for stack traces.
    Development,
    /// Small and fast.
    Release,
}

/// Cargo's arguments for choosing the modules and their target.
pub fn cargo_selection() -> impl Iterator<Item = &'static str> {
    MODULES.iter().flat_map(|&(package, _)| ["--package", package]).chain(["--target", TARGET])
}

/// Brings [`BINDINGS`] up to date.
pub fn build(profile: Profile) -> Result<()> {
    setup::wasm_target()?;
    let (profile_name, directory) = match profile {
        Profile::Development => ("dev", "debug"),
        Profile::Release => ("wasm", "wasm"),
    };
    let mut compile = cargo();
    compile.args(["build", "--profile", profile_name, "--target-dir", "target"]).args(cargo_selection());
    if profile == Profile::Release {
        compile.args(["--config", &release_flags()?]);
    }
    run(&mut compile)?;
    for (package, name) in MODULES {
        let module = format!("target/{TARGET}/{directory}/{}.wasm", package.replace('-', "_"));
        bind(Path::new(&module), name, profile).with_context(|| format!("cannot generate bindings for {module}"))?;
    }
    Ok(())
}

/// Cargo's setting for a release. A panic's place names its file, which must not tell of the building machine. Symbols
/// in the `v0` form begin with their whole path, which [`OPTIMISATIONS`] sorts them by.
fn release_flags() -> Result<String> {
    let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let home = home.context("cannot find Cargo's home; set CARGO_HOME")?;
    let toolchain = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    let flags = serde_json::json!([
        format!("--remap-path-prefix={}=cargo", home.display()),
        format!("--remap-path-prefix={toolchain}=rust"),
        "-Csymbol-mangling-version=v0",
    ]);
    Ok(format!("target.{TARGET}.rustflags={flags}"))
}

/// Runs wasm-bindgen, and `wasm-opt` for a release, unless the bindings were made from this very file.
fn bind(module: &Path, name: &str, profile: Profile) -> Result<()> {
    let stamp_file = format!("{BINDINGS}/{name}.stamp");
    let stamp = format!("{} {:?}", module.display(), fs::metadata(module)?.modified()?);
    if fs::read_to_string(&stamp_file).is_ok_and(|previous| previous == stamp) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .demangle(profile == Profile::Development)
        .remove_producers_section(true)
        .generate(BINDINGS)?;
    if profile == Profile::Release {
        let bound = format!("{BINDINGS}/{name}_bg.wasm");
        run(node_tool("wasm-opt").args(OPTIMISATIONS).args([&bound, "--output", &bound]))?;
    }
    Ok(fs::write(stamp_file, stamp)?)
}
