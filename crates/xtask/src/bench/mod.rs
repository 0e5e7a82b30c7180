//! The measurements of docs/performance.md.

mod dump;
mod growth;
mod hostile;
mod realistic;
mod workload;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use wait4::Wait4;

use crate::process::{cargo, run};
use crate::wasm::Profile;
use crate::{record, setup, site};

const BUILT: &str = "target/release/schedlab";
const RUNS: usize = 5;
/// The headline, at which the real scheduler is timed too, and the runs that it is set against.
const REALISTIC: [&[&str]; 4] = [&["500", "1"], &["500", "1", "--then", "preempt"], &["200", "1"], &["2000", "1"]];
/// The size of the other workloads at which the real scheduler is timed too.
const COMPARED: (usize, usize) = (500, 10_000);
/// The numbers of nodes between which growth is measured.
const GROWTH: [usize; 2] = [1250, 5000];
/// The seconds and mebibytes that a drill of 100 realistic nodes may take.
const DRILL_LIMITS: (u128, u64) = (10, 1024);

/// Runs one part of the benchmarks, or all that need no Kubernetes.
pub fn bench(arguments: &[&str]) -> Result<()> {
    match arguments {
        [] => native(None)
            .and_then(|()| growth())
            .and_then(|()| drill())
            .and_then(|()| hostile())
            .and_then(|()| page(&[])),
        ["native"] => native(None),
        ["native", "--against", other] => native(Some(Path::new(other))),
        ["growth"] => growth(),
        ["drill"] => drill(),
        ["realistic", options @ ..] => realistic::script(options).map(|script| print!("{script}")),
        ["dump", options @ ..] => dump::print(options),
        ["import"] => dump::measure(),
        ["hostile"] => hostile(),
        ["page", playwright_arguments @ ..] => page(playwright_arguments),
        ["baseline"] => baseline(),
        ["workload", shape, nodes, pods] => {
            let (nodes, pods) =
                nodes.parse().ok().zip(pods.parse().ok()).context("NODES and PODS must be whole numbers")?;
            print!("{}", workload::script(shape, nodes, pods)?);
            Ok(())
        }
        _ => bail!(
            "`bench` takes `native [--against BINARY]`, `growth`, `drill`, `hostile`, `page`, `baseline`, \
             `import`, `dump NODES SEED`, `workload SHAPE NODES PODS` or `realistic NODES SEED`"
        ),
    }
}

fn write_script(name: &str, script: &str) -> Result<PathBuf> {
    std::fs::create_dir_all("target/bench")?;
    let path = std::path::absolute(format!("target/bench/{name}.sh"))?;
    std::fs::write(&path, script)?;
    Ok(path)
}

/// Writes a workload that ends with an idle `sleep` of that length, if one is given.
fn write_workload(shape: &str, (nodes, pods): (usize, usize), idle: &str) -> Result<PathBuf> {
    let (suffix, ending) =
        if idle.is_empty() { Default::default() } else { (format!("-idle-{idle}s"), format!("sleep {idle}\n")) };
    write_script(&format!("{shape}-{nodes}-{pods}{suffix}"), &(workload::script(shape, nodes, pods)? + &ending))
}

fn write_realistic(arguments: &[&str]) -> Result<PathBuf> {
    write_script(&format!("realistic-{}", arguments.join("-").replace("--", "")), &realistic::script(arguments)?)
}

fn build_command_line() -> Result<()> {
    run(cargo().args(["build", "--release", "--package", "schedlab", "--target-dir", "target"]))
}

/// Times this build, and beside it an `other` binary if one is given.
fn native(other: Option<&Path>) -> Result<()> {
    if let Some(other) = other {
        ensure!(other.is_file(), "there is no binary at {}", other.display());
    }
    build_command_line()?;
    println!("{:<34} {:>10} {:>10}   (median of {RUNS} whole runs)", "workload", "time", "memory");
    let [headline, preempting, small, large] = REALISTIC.map(|arguments| compare(&write_realistic(arguments)?, other));
    let ratio = |cost: Cost, base: Cost| cost.microseconds as f64 / base.microseconds as f64;
    println!("500 nodes with preemption take {:.2} times as long as without", ratio(preempting?, headline?));
    println!("2,000 nodes take {:.1} times as long as 200\n", ratio(large?, small?));
    let mut cases: Vec<_> = workload::SHAPES.iter().map(|shape| (*shape, COMPARED, "")).collect();
    cases.extend([("pending", COMPARED, "60"), ("pending", COMPARED, "604800")]);
    cases.extend(
        workload::SHAPES[..3].iter().flat_map(|shape| [(*shape, (500, 15_000), ""), (*shape, (5000, 150_000), "")]),
    );
    cases.push(("basic", (10_000, 300_000), ""));
    cases.into_iter().try_for_each(|(shape, size, idle)| compare(&write_workload(shape, size, idle)?, other).map(drop))
}

/// Prints what a script costs with this build and with the `other`, and returns the first.
fn compare(script: &Path, other: Option<&Path>) -> Result<Cost> {
    let binaries: Vec<&Path> = [Path::new(BUILT)].into_iter().chain(other).collect();
    let mut costs = medians(&binaries, script)?;
    costs[0].print(&script.file_stem().unwrap_or_default().to_string_lossy());
    if let [own, other] = costs.as_slice() {
        let change = 100.0 * (own.microseconds as f64 / other.microseconds as f64 - 1.0);
        other.print(&format!("  the other (this build: {change:+.0}%)"));
    }
    Ok(costs.swap_remove(0))
}

/// Times the real scheduler on each workload and, in the same sitting, this build.
fn baseline() -> Result<()> {
    build_command_line()?;
    let others = workload::SHAPES[..3].iter().map(|shape| write_workload(shape, COMPARED, ""));
    for script in [write_realistic(REALISTIC[0])].into_iter().chain(others) {
        let script = script?;
        let (own, real) = (compare(&script, None)?, record::baseline(&script)?);
        let seconds = real["algorithm_s"].as_f64().context("the recorder gave no time")?;
        println!("  kube-scheduler: {real}");
        println!("  its algorithm takes {:.0} times as long", seconds * 1e6 / own.microseconds as f64);
    }
    Ok(())
}

/// Each binary's median run. They take turns, so that a change in the machine's load falls on all alike.
fn medians(binaries: &[&Path], script: &Path) -> Result<Vec<Cost>> {
    let mut runs: Vec<Vec<Cost>> = binaries.iter().map(|_| Vec::new()).collect();
    for _ in 0..RUNS {
        for (binary, runs) in binaries.iter().zip(&mut runs) {
            let cost = Cost::of(binary, script.as_os_str())?;
            ensure!(cost.status == 0, "{} failed on {}", binary.display(), script.display());
            runs.push(cost);
        }
    }
    runs.iter_mut().for_each(|runs| runs.sort_unstable());
    Ok(runs.into_iter().map(|mut runs| runs.swap_remove(RUNS / 2)).collect())
}

fn growth() -> Result<()> {
    build_command_line()?;
    println!("{:<34} {:>10} {:>10}   (one run)", "scenario and nodes", "time", "memory");
    GROWTH.iter().try_for_each(|size| {
        growth::scripts(*size).into_iter().try_for_each(|(name, script)| run_once(&format!("{name}-{size}"), &script))
    })
}

/// Fails if the drill takes more than it is promised to.
fn drill() -> Result<()> {
    build_command_line()?;
    let path = write_realistic(&["100", "1"])?;
    println!("{:<34} {:>10} {:>10}   (median of {RUNS} whole runs)", "drill", "time", "memory");
    let runs = (0..RUNS).map(|_| Cost::of_action(BUILT.as_ref(), &["drill", "--fail-on=never"], path.as_ref()));
    let mut runs = runs.collect::<Result<Vec<Cost>>>()?;
    ensure!(runs.iter().all(|cost| cost.status == 0), "the drill of {} failed", path.display());
    runs.sort_unstable();
    let (median, (seconds, mebibytes)) = (&runs[RUNS / 2], DRILL_LIMITS);
    median.print("realistic-100");
    ensure!(
        median.microseconds <= seconds * 1_000_000 && median.bytes <= mebibytes << 20,
        "the drill may take {seconds} s and {mebibytes} MiB on two cores"
    );
    Ok(())
}

fn hostile() -> Result<()> {
    build_command_line()?;
    println!("{:<34} {:>10} {:>10}   (one run)", "input", "time", "memory");
    hostile::scripts().into_iter().try_for_each(|(name, script)| run_once(name, &script))?;
    Cost::of(BUILT.as_ref(), hostile::link_bomb()?.as_ref())?.print("link-bomb");
    // A child's peak memory starts from its parent's, so the one large script is made last.
    run_once("flow-list", &hostile::flow_list())
}

fn run_once(name: &str, script: &str) -> Result<()> {
    let path = write_script(name, script)?;
    Cost::of(BUILT.as_ref(), path.as_ref()).map(|cost| cost.print(name))
}

/// The wall time and the peak resident memory of one call of `schedlab`, and how it ended.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    microseconds: u128,
    bytes: u64,
    status: i32,
}

impl Cost {
    fn of(binary: &Path, script: &OsStr) -> Result<Cost> {
        Cost::of_action(binary, &["run"], script)
    }

    fn of_action(binary: &Path, action: &[&str], script: &OsStr) -> Result<Cost> {
        let mut command = Command::new(std::path::absolute(binary)?);
        let started = Instant::now();
        let usage = command.args(action).arg(script).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
        let status = usage.status.code().filter(|code| *code <= 2);
        let status = status.with_context(|| format!("{:.100} crashed ({})", script.display(), usage.status))?;
        Ok(Cost { microseconds: started.elapsed().as_micros(), bytes: usage.rusage.maxrss, status })
    }

    fn print(&self, name: &str) {
        let (milliseconds, mebibytes) = (self.microseconds as f64 / 1000.0, self.bytes >> 20);
        println!("{name:<34} {milliseconds:>7.1} ms {mebibytes:>6} MiB   exit {}", self.status);
    }
}

fn page(playwright_arguments: &[&str]) -> Result<()> {
    build_command_line()?;
    site::build(Profile::Release)?;
    let scripts =
        workload::SHAPES.iter().map(|shape| write_workload(shape, COMPARED, "")).collect::<Result<Vec<_>>>()?;
    let realistic = write_realistic(REALISTIC[0])?;
    run(setup::playwright_with_chromium()?
        .args(["--config", "tests/bench"])
        .args(playwright_arguments)
        .env("SCHEDLAB_REALISTIC", realistic)
        .env("SCHEDLAB_WORKLOADS", std::env::join_paths(scripts)?))
}
