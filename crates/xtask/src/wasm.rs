//! Compiles the page's WebAssembly modules, and generates the JavaScript that loads them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{cargo, run};
use crate::setup;

/// Rust's name for WebAssembly in a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Holds `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` for each module, where TypeScript imports them as `#bindings/…`.
pub const BINDINGS: &str = "target/bindings";

/// Each module's package, and the name of its bindings.
const MODULES: [(&str, &str); 3] =
    [("schedlab-wasm", "engine"), ("schedlab-ui", "ui"), ("schedlab-lesson-wasm", "lesson")];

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
    run(cargo().args(["build", "--profile", profile_name, "--target-dir", "target"]).args(cargo_selection()))?;
    for (package, name) in MODULES {
        let module = format!("target/{TARGET}/{directory}/{}.wasm", package.replace('-', "_"));
        bind(Path::new(&module), name, profile).with_context(|| format!("cannot generate bindings for {module}"))?;
    }
    Ok(())
}

/// Runs wasm-bindgen, unless the bindings were made from this very file.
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
        .remove_name_section(profile == Profile::Release)
        .remove_producers_section(true)
        .generate(BINDINGS)?;
    Ok(fs::write(stamp_file, stamp)?)
}
