//! The drill as one JSON object a line.

use std::io::{self, Write};

use schedlab_drill::{Fix, Verdict};
use schedlab_scenario::command_line;
use serde::Serialize;
use serde_json::Value;

use super::Finding;
use crate::output::write_json;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Line<'a> {
    fault: String,
    namespace: &'a str,
    workload: String,
    verdict: &'static str,
    lowest_ready: u32,
    down_seconds: Value,
    recovered_seconds: Value,
    cause: String,
    codes: Vec<&'a str>,
    ready_before: u32,
    fix: Option<FixLine<'a>>,
    #[serde(flatten)]
    luck: Option<Luck>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FixLine<'a> {
    title: &'a str,
    commands: Vec<String>,
    after_fault: bool,
    verdict: Option<&'static str>,
    tried_with: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Luck {
    seed: u64,
    seeds_showing: u32,
    seeds: u32,
}

pub fn print(out: &mut impl Write, findings: &[Finding], seeds: Option<u32>) -> io::Result<()> {
    for Finding { fault, row, fix, seed, seeds_showing } in findings {
        let line = Line {
            fault: fault.to_string(),
            namespace: &row.workload.namespace,
            workload: row.workload.to_string(),
            verdict: row.verdict.as_str(),
            lowest_ready: row.lowest_ready,
            down_seconds: seconds(row.down),
            recovered_seconds: seconds(row.recovered),
            cause: row.cause.iter().map(|sentence| sentence.english()).collect::<Vec<_>>().join(" "),
            codes: row.cause.iter().map(|sentence| sentence.code()).collect(),
            ready_before: row.ready_before,
            fix: fix.as_ref().map(fix_line),
            luck: seeds.map(|seeds| Luck { seed: *seed, seeds_showing: *seeds_showing, seeds }),
        };
        write_json(out, &line)?;
    }
    Ok(())
}

fn fix_line(fix: &Fix) -> FixLine<'_> {
    FixLine {
        title: fix.title.english(),
        commands: fix.commands.iter().map(|words| command_line(words)).collect(),
        after_fault: fix.is_after_fault,
        verdict: fix.verdict.map(Verdict::as_str),
        tried_with: fix.tried_with,
    }
}

/// A whole number where it can be.
fn seconds(milliseconds: Option<i64>) -> Value {
    match milliseconds {
        None => Value::Null,
        Some(exact) if exact % 1000 == 0 => (exact / 1000).into(),
        Some(exact) => (exact as f64 / 1000.0).into(),
    }
}
