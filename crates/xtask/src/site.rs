//! The static site: building it, serving it and packing it.

use std::fs::{self, File};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::process::{node_tool, run};
use crate::setup;
use crate::wasm::{self, Profile};

/// The built site.
pub const DIST: &str = "dist";

/// Holds the site's tarball and the npm package.
pub const PACKAGES: &str = "target/packages";

/// Writes the site to [`DIST`].
pub fn build(profile: Profile) -> Result<()> {
    setup::npm_packages()?;
    wasm::build(profile)?;
    run(node_tool("vite").args(["build", "--logLevel", "warn"]))
}

/// Builds the site for release, and writes everything that is shipped to [`PACKAGES`].
pub fn distribute() -> Result<()> {
    build(Profile::Release)?;
    fs::create_dir_all(PACKAGES).with_context(|| format!("cannot create {PACKAGES}"))?;
    let tarball = format!("{PACKAGES}/schedlab-site-{}.tar.gz", env!("CARGO_PKG_VERSION"));
    write_tarball(&tarball).with_context(|| format!("cannot write {tarball}"))?;
    println!("Wrote {DIST}/ and {tarball}");
    Ok(())
}

/// Serves the built site on loopback until interrupted.
pub fn serve(port: u16) -> Result<()> {
    run(node_tool("vite").args(["preview", "--host", "127.0.0.1", "--port", &port.to_string()]))
}

/// Everything lies in one folder, `schedlab/`, so that unpacking in a web root gives a sub-path.
fn write_tarball(path: &str) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all("schedlab", DIST)?;
    archive.into_inner()?.finish()?;
    Ok(())
}
