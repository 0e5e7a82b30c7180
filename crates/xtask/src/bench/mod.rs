//! The measurements of docs/performance.md.

mod workload;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use wait4::Wait4;

use crate::process::{cargo, run};
use crate::wasm::Profile;
use crate::{record, setup, site};

const RUNS: usize = 5;
/// The size at which the real scheduler is timed too.
const COMPARED: (usize, usize) = (500, 10_000);

/// Runs one part of the benchmarks, or the native and the page's.
pub fn bench(arguments: &[&str]) -> Result<()> {
    match arguments {
        [] => native().and_then(|()| page()),
        ["native"] => native(),
        ["page"] => page(),
        ["baseline"] => workload::SHAPES[..3].iter().try_for_each(|shape| {
            record::record(&["baseline", &write_workload(shape, COMPARED, "")?.to_string_lossy()])
        }),
        ["workload", shape, nodes, pods] => {
            let (nodes, pods) =
                nodes.parse().ok().zip(pods.parse().ok()).context("NODES and PODS must be whole numbers")?;
            print!("{}", workload::script(shape, nodes, pods)?);
            Ok(())
        }
        _ => bail!("`bench` takes `native`, `page`, `baseline` or `workload SHAPE NODES PODS`"),
    }
}

/// Writes a workload that ends with an idle `sleep` of that length, if one is given.
fn write_workload(shape: &str, (nodes, pods): (usize, usize), idle: &str) -> Result<PathBuf> {
    std::fs::create_dir_all("target/bench")?;
    let (suffix, ending) =
        if idle.is_empty() { Default::default() } else { (format!("-idle-{idle}s"), format!("sleep {idle}\n")) };
    let path = std::path::absolute(format!("target/bench/{shape}-{nodes}-{pods}{suffix}.sh"))?;
    std::fs::write(&path, workload::script(shape, nodes, pods)? + &ending)?;
    Ok(path)
}

fn native() -> Result<()> {
    run(cargo().args(["build", "--release", "--package", "schedlab"]))?;
    println!("{:<34} {:>10} {:>10}   (median of {RUNS} whole runs)", "workload", "time", "memory");
    let mut cases: Vec<_> = workload::SHAPES.iter().map(|shape| (*shape, COMPARED, "")).collect();
    cases.extend([("pending", COMPARED, "60"), ("pending", COMPARED, "604800")]);
    cases.extend(
        workload::SHAPES[..3].iter().flat_map(|shape| [(*shape, (500, 15_000), ""), (*shape, (5000, 150_000), "")]),
    );
    for (shape, size, idle) in cases {
        let script = write_workload(shape, size, idle)?;
        let mut runs = (0..RUNS).map(|_| measure(&script)).collect::<Result<Vec<_>>>()?;
        runs.sort_unstable();
        let (microseconds, bytes) = runs[RUNS / 2];
        let name = script.file_stem().unwrap_or_default().to_string_lossy();
        println!("{name:<34} {:>7.1} ms {:>6} MiB", microseconds as f64 / 1000.0, bytes >> 20);
    }
    Ok(())
}

/// The wall time and the peak resident memory of one run.
fn measure(script: &Path) -> Result<(u128, u64)> {
    let started = Instant::now();
    let usage =
        Command::new("target/release/schedlab").arg("run").arg(script).stdout(Stdio::null()).spawn()?.wait4()?;
    ensure!(usage.status.success(), "{} failed ({})", script.display(), usage.status);
    Ok((started.elapsed().as_micros(), usage.rusage.maxrss))
}

fn page() -> Result<()> {
    site::build(Profile::Release)?;
    let scripts =
        workload::SHAPES.iter().map(|shape| write_workload(shape, COMPARED, "")).collect::<Result<Vec<_>>>()?;
    run(setup::playwright_with_chromium()?
        .args(["--config", "tests/bench"])
        .env("SCHEDLAB_WORKLOADS", std::env::join_paths(scripts)?))
}
