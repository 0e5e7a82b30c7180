//! Compiles the page's WebAssembly modules, and generates the JavaScript that loads them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::process::{cargo, run};
use crate::setup;
use crate::split::{Split, split};

/// Rust's name for WebAssembly in a browser.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Holds `NAME.js`, `NAME.d.ts` and `NAME_bg.wasm` for each module, where TypeScript imports them as `#bindings/…`.
pub const BINDINGS: &str = "target/bindings";

/// The name of the engine's bindings. For the page it is also split, into `engine_starter.wasm` and `engine_rest.wasm`.
const ENGINE: &str = "engine";

/// Each module's package, and the name of its bindings.
const MODULES: [(&str, &str); 3] =
    [("schedlab-wasm", ENGINE), ("schedlab-ui", "ui"), ("schedlab-lesson-wasm", "lesson")];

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
        // The split finds functions by the names that the linker gave them, and then removes the names.
        .remove_name_section(profile == Profile::Release && name != ENGINE)
        .demangle(profile == Profile::Development)
        .remove_producers_section(true)
        .generate(BINDINGS)?;
    if name == ENGINE {
        split_engine(module, profile)?;
    }
    Ok(fs::write(stamp_file, stamp)?)
}

fn split_engine(linked: &Path, profile: Profile) -> Result<()> {
    let path = |part| format!("{BINDINGS}/{ENGINE}_{part}.wasm");
    let bound = fs::read(path("bg"))?;
    let Split { whole, starter, rest } = match profile {
        Profile::Development => Split::none(bound),
        Profile::Release => split(&fs::read(linked)?, &bound)?,
    };
    for (part, bytes) in [("bg", whole), ("starter", starter), ("rest", rest)] {
        fs::write(path(part), bytes)?;
    }
    Ok(())
}
