//! The npm package: the engine with its TypeScript API, and the site's files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::process::{node_tool, npm, output, run};
use crate::site::{DIST, PACKAGES};
use crate::wasm::BINDINGS;

/// Where the package is assembled. `npm/tsconfig.json` names it too.
const STAGE: &str = "target/npm";

/// Packs what the site's build has written, and returns the tarball's path.
pub fn pack() -> Result<String> {
    let stage = Path::new(STAGE);
    if stage.exists() {
        fs::remove_dir_all(stage).with_context(|| format!("cannot empty {STAGE}"))?;
    }
    run(node_tool("tsc").args(["--project", "npm"]))?;
    for (from, to) in [
        ("npm/package.json", "package.json"),
        ("docs/javascript.md", "README.md"),
        ("LICENSE", "LICENSE"),
        (&format!("{BINDINGS}/engine.js"), "engine/engine.js"),
        (&format!("{BINDINGS}/engine_bg.wasm"), "engine/engine_bg.wasm"),
        (DIST, "site"),
    ] {
        copy(Path::new(from), &stage.join(to)).with_context(|| format!("cannot copy {from} into {STAGE}"))?;
    }
    run(npm().args(["pkg", "set", concat!("version=", env!("CARGO_PKG_VERSION"))]).current_dir(stage))?;
    fs::create_dir_all(PACKAGES).with_context(|| format!("cannot create {PACKAGES}"))?;
    let tarball = output(npm().args(["pack", "--silent", "--pack-destination", PACKAGES, &format!("./{STAGE}")]))?;
    Ok(format!("{PACKAGES}/{tarball}"))
}

/// Copies a file, or a directory with everything in it.
fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
    if from.is_dir() {
        return fs::read_dir(from)?
            .try_for_each(|entry| entry.and_then(|entry| copy(&entry.path(), &to.join(entry.file_name()))));
    }
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::copy(from, to).map(|_| ())
}
