//! `lab import`: loads a dump of a real cluster.

use std::rc::Rc;

use schedlab_api::{Time, Value};
use schedlab_cluster::ImportReport;
use schedlab_explanation::dump_command;
use schedlab_message::{Message, message};

use super::{Call, DONE, Outcome, Verb};
use crate::Finding;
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
    let origin = Origin::of(&dump.objects).and_then(|origin| origin.note(call.world.cluster.release()));
    let imported = Imported::new(dump.summary, origin, call.world.cluster.import(dump.objects, clock_lead));
    call.printed.stderr.extend(imported.origin.iter().flat_map(|note| [note, "\n"]));
    call.printed.stderr.extend(imported.problems.iter().flat_map(|problem| ["Warning: ", problem, "\n"]));
    for (lead, items) in imported.parts() {
        call.say(&lead);
        call.printed.stdout.extend(items.iter().flat_map(|item| ["  ", item, "\n"]));
    }
    call.printed.finding = Some(Finding::Imported(Rc::new(imported)));
    DONE
}

/// What an import has to say.
#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    summary: Vec<Message>,
    pods: usize,
    unchecked: usize,
    /// Says that the dump comes from another release.
    pub origin: Option<Message>,
    /// The objects that could not be taken in.
    pub problems: Vec<Message>,
    /// The first few, and a count of the rest.
    pub disagreements: Vec<Message>,
    pub caveats: Vec<Message>,
}

impl Imported {
    fn new(summary: Vec<Message>, origin: Option<Message>, report: ImportReport) -> Imported {
        let ImportReport { problems, pods, unchecked, disagreements, caveats, .. } = report;
        let count = disagreements.len().saturating_sub(MAX_DISAGREEMENTS_SHOWN);
        let more = (count > 0).then(|| message!("dump-more-disagreements", count));
        Imported {
            summary,
            pods,
            unchecked,
            origin,
            problems: problems.into_iter().map(Message::verbatim).collect(),
            disagreements: disagreements.into_iter().take(MAX_DISAGREEMENTS_SHOWN).chain(more).collect(),
            caveats,
        }
    }

    /// The report without its warnings: sentences, each with the list that it leads to.
    pub fn parts(&self) -> Vec<(Message, &[Message])> {
        let Imported { pods, unchecked, .. } = *self;
        let mut parts: Vec<(Message, &[Message])> = self.summary.iter().map(|line| (line.clone(), &[][..])).collect();
        let compared = if self.disagreements.is_empty() {
            message!("dump-agrees", pods)
        } else {
            message!("dump-disagrees", pods)
        };
        parts.push((compared, &self.disagreements));
        if unchecked > 0 {
            parts.push((message!("dump-unchecked", unchecked), &[]));
        }
        if !self.caveats.is_empty() {
            parts.push((message!("dump-caveats"), &self.caveats));
        }
        parts
    }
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
