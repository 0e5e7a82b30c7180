//! `schedlab drill`.

mod json;
mod scenario;
mod table;
mod trials;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{ValueEnum, ValueHint};
use schedlab_api::names;
use schedlab_drill::{Fault, Fix, Row, Verdict, ZONE_LABEL};

use crate::failure::{Failure, tell};
use crate::input::Setting;
use scenario::Scenario;

const MAX_SEEDS: i64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  schedlab drill cluster.yaml              a dump of a real cluster
  schedlab drill -f manifests/ setup.sh    the cluster that a script leaves
  schedlab drill --by example.com/rack --seeds 20 setup.sh
  schedlab drill --json --fail-on=stuck cluster.yaml

Verdicts, from the mildest:
  degraded  some replicas stay, and all return
  outage    none for a time, and all return
  blocks    it holds up a drain for ever
  stuck     not all return";

/// Lose each node and each zone, drain each node, upgrade them all, and say what happens to each workload
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print one JSON object a line for each fault and each workload that it touches
    #[arg(long)]
    json: bool,
    /// Print every result in the table, however long it gets
    #[arg(long, conflicts_with = "json")]
    all: bool,
    /// Lose the nodes with each value of this label together [default: topology.kubernetes.io/zone]
    #[arg(long, value_name = "LABEL", value_parser = parse_label)]
    by: Option<String>,
    /// Exit with 1 on this verdict or a worse one
    #[arg(long, value_name = "VERDICT", value_enum, default_value_t = Threshold::Outage)]
    fail_on: Threshold,
    /// Exit with 1, and drill nothing, if one of the script's commands fails
    #[arg(long)]
    strict: bool,
    /// Drill on N seeds, counting up from --seed, and report each workload's worst
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_SEEDS))]
    seeds: Option<u32>,
    #[command(flatten)]
    setting: Setting,
    /// A script, a dump of a cluster as YAML or JSON, a share link, a file that holds one, or - for standard input
    #[arg(value_name = "SCRIPT|DUMP", value_hint = ValueHint::FilePath)]
    source: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Threshold {
    Degraded,
    Outage,
    Blocks,
    Stuck,
    Never,
}

impl Threshold {
    fn verdict(self) -> Option<Verdict> {
        match self {
            Threshold::Degraded => Some(Verdict::Degraded),
            Threshold::Outage => Some(Verdict::Outage),
            Threshold::Blocks => Some(Verdict::Blocks),
            Threshold::Stuck => Some(Verdict::Stuck),
            Threshold::Never => None,
        }
    }
}

fn parse_label(text: &str) -> Result<String, String> {
    if names::label_key(text).is_empty() { Ok(text.to_owned()) } else { Err("it is not the key of a label".to_owned()) }
}

/// A row, on the seed where it is worst.
struct Finding {
    fault: Fault,
    row: Row,
    fix: Option<Fix>,
    seed: u64,
    /// How many seeds give it this verdict.
    seeds_showing: u32,
}

pub fn drill(arguments: &Arguments) -> Result<(), Failure> {
    let scenario = Scenario::read(&arguments.source, &arguments.setting)?;
    let (name, label) = (&scenario.name, arguments.by.as_deref().unwrap_or(ZONE_LABEL));
    let baseline = scenario.play_aloud(arguments.strict)?;
    let (cluster, faults) = (baseline.cluster(), baseline.faults(label));
    if faults.is_empty() {
        return Err(Failure::Unreadable(format!(
            "{name}: the cluster has no running nodes, so there is nothing to drill. `lab add node NAME` adds one"
        )));
    }
    if arguments.by.is_some() && cluster.nodes().all(|node| node.labels().get(label).is_none()) {
        return Err(Failure::Unreadable(format!(
            "{name}: no node has the label {label}. `kubectl get nodes --show-labels` shows the labels"
        )));
    }
    let (notes, workloads) = (baseline.notes(label), baseline.workload_count());
    drop(baseline);
    let findings = trials::run(&scenario, &faults, arguments.seeds.unwrap_or(1))?;
    let mut out = BufWriter::new(io::stdout());
    if arguments.json {
        json::print(&mut out, &findings, arguments.seeds)?;
        out.flush()?;
        notes.iter().for_each(|note| tell(&format!("note: {note}")));
    } else {
        let table = table::Table { findings: &findings, seeds: arguments.seeds, is_whole: arguments.all };
        table.print(&mut out, &faults, workloads, &notes)?;
        out.flush()?;
    }
    let worst = findings.iter().map(|finding| finding.row.verdict).max();
    match worst.zip(arguments.fail_on.verdict()) {
        Some((worst, threshold)) if worst >= threshold => Err(Failure::Unmet(format!(
            "{name}: the worst verdict is {}, and the drill fails on {} or worse",
            worst.as_str(),
            threshold.as_str()
        ))),
        _ => Ok(()),
    }
}
