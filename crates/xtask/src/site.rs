//! The static site: building it, serving it and packing it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::process::{cargo, node_tool, output, run};
use crate::wasm::{self, Profile};
use crate::{npm, setup};

/// The built site.
pub const DIST: &str = "dist";

/// Holds the site's tarball and the npm package.
pub const PACKAGES: &str = "target/packages";

/// Writes the site to [`DIST`].
pub fn build(profile: Profile) -> Result<()> {
    setup::npm_packages()?;
    wasm::build(profile)?;
    run(node_tool("vite").args(["build", "--logLevel", "warn"]))?;
    credit_crates()
}

/// Builds the site for release, and writes everything that is shipped to [`PACKAGES`].
pub fn distribute() -> Result<()> {
    build(Profile::Release)?;
    fs::create_dir_all(PACKAGES).with_context(|| format!("cannot create {PACKAGES}"))?;
    let tarball = format!("{PACKAGES}/schedlab-site-{}.tar.gz", env!("CARGO_PKG_VERSION"));
    write_tarball(&tarball).with_context(|| format!("cannot write {tarball}"))?;
    println!("Wrote {DIST}/, {tarball} and {}", npm::pack()?);
    Ok(())
}

/// Serves the built site on loopback until interrupted.
pub fn serve(port: u16) -> Result<()> {
    run(node_tool("vite").args(["preview", "--host", "127.0.0.1", "--port", &port.to_string()]))
}

/// Vite has listed the licences of the JavaScript that it bundled. This adds the crates in the modules.
fn credit_crates() -> Result<()> {
    let arguments =
        ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--no-dedupe", "--format=- {p}, {l}, {r}"];
    let tree = output(cargo().args(arguments).args(wasm::cargo_selection()))?;
    let crates: BTreeSet<_> = tree.lines().filter(|line| !line.is_empty() && !line.starts_with("- schedlab")).collect();
    let mut licences = File::options().append(true).open(format!("{DIST}/THIRD-PARTY-LICENSES.md"))?;
    Ok(writeln!(licences, "\n## Rust crates\n\n{}", Vec::from_iter(crates).join("\n"))?)
}

/// Everything lies in one folder, `schedlab/`, so that unpacking in a web root gives a sub-path.
fn write_tarball(path: &str) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all("schedlab", DIST)?;
    archive.into_inner()?.finish()?;
    Ok(())
}
