//! `lab import`: loads a dump of a real cluster.

use schedlab_api::{Time, Value};
use schedlab_cluster::ImportReport;
use schedlab_explanation::dump_command;

use super::{Call, DONE, Outcome, Verb};
use crate::import::{Dump, Origin};

pub(super) const IMPORT: Verb = Verb {
    words: &["import"],
    usage: "FILE",
    help: concat!(
        "Load a dump of a real cluster, as YAML or JSON. `-` reads a pipe or a here-document.

Take the dump with: ",
        dump_command!(),
        "

Pods stay where they are, and only what scheduling needs is kept. The import reports what it has assumed, and where
the simulator disagrees with the real cluster."
    ),
    flags: &[],
    run: import,
};

const MAX_DISAGREEMENTS_SHOWN: usize = 30;

/// The fields of a kept object that say when something happened.
const PAST_TIMES: [&str; 10] = [
    "creationTimestamp",
    "lastTransitionTime",
    "lastHeartbeatTime",
    "lastScheduleTime",
    "lastSuccessfulTime",
    "timeAdded",
    "startTime",
    "completionTime",
    "startedAt",
    "finishedAt",
];

fn import(mut call: Call) -> Outcome {
    let (name, text) = match call.options.operands.as_slice() {
        [dash] if dash == "-" => ("the input", call.stdin.ok_or("there is no pipe or here-document to read")?.into()),
        [name] => (name.as_str(), call.world.disk.read(name)?),
        _ => return Err(IMPORT.misused("name one file")),
    };
    call.printed.bytes_handled += text.len();
    let mut dump = Dump::read(&text).map_err(|message| format!("{name}: {message}"))?;
    let clock_lead = move_to_present(&mut dump.objects, call.world.cluster.now());
    call.say(&dump.summary);
    if let Some(note) = Origin::of(&dump.objects).and_then(|origin| origin.note(call.world.cluster.release())) {
        call.printed.stderr.extend([&note, "\n"]);
    }
    let report = call.world.cluster.import(dump.objects, clock_lead);
    for problem in &report.problems {
        call.printed.stderr.push_str(&format!("Warning: {problem}\n"));
    }
    call.say(&as_text(&report));
    DONE
}

fn as_text(ImportReport { pods, unchecked, disagreements, caveats, .. }: &ImportReport) -> String {
    let mut text =
        format!("Compared {pods} pod{} with what the simulator would decide", if *pods == 1 { "" } else { "s" });
    text += if disagreements.is_empty() { ": it agrees." } else { ". It disagrees here:" };
    text.extend(disagreements.iter().take(MAX_DISAGREEMENTS_SHOWN).flat_map(|line| ["\n  ", line]));
    if disagreements.len() > MAX_DISAGREEMENTS_SHOWN {
        text += &format!("\n  … and {} more", disagreements.len() - MAX_DISAGREEMENTS_SHOWN);
    }
    if *unchecked > 0 {
        text += &format!("\nThe cluster is large, so {unchecked} placed pods were not checked against their nodes.");
    }
    if !caveats.is_empty() {
        text += "\nAssumed, or not simulated:";
        text.extend(caveats.iter().flat_map(|line| ["\n  ", line]));
    }
    text
}

/// Shifts every timestamp so that the newest is now: the simulated clock has its own dates, and ages should be true.
///
/// Returns how many seconds the dump's clock is ahead of the simulated one.
fn move_to_present(objects: &mut [Value], now: Time) -> i64 {
    let mut newest = None;
    for object in objects.iter_mut() {
        visit_times(object, &mut |field, time| {
            newest = newest.max(PAST_TIMES.contains(&field).then_some(time));
            time
        });
    }
    let shift = newest.map_or(0, |newest| now.0 - newest.0);
    for object in objects {
        visit_times(object, &mut |_, time| Time(time.0 + shift));
    }
    -shift.div_euclid(1000)
}

fn visit_times(value: &mut Value, replace: &mut dyn FnMut(&str, Time) -> Time) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit_times(item, replace)),
        Value::Object(fields) => {
            for (field, value) in fields {
                let is_time = field == "deletionTimestamp" || PAST_TIMES.contains(&field.as_str());
                match value.as_str().filter(|_| is_time).and_then(Time::from_timestamp) {
                    Some(time) => *value = replace(field, time).timestamp().into(),
                    None => visit_times(value, replace),
                }
            }
        }
        _ => {}
    }
}
