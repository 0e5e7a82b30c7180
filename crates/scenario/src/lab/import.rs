//! `lab import`: loads a dump of a real cluster.

use std::rc::Rc;

use schedlab_cluster::ImportReport;
use schedlab_explanation::dump_command;
use schedlab_message::{Message, message};

use super::{Call, DONE, Outcome, Verb};
use crate::Finding;
use crate::import::{Dump, times};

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

fn import(mut call: Call) -> Outcome {
    let (name, text) = match call.options.operands.as_slice() {
        // `schedlab run -f -` gives its own standard input that name.
        [dash] if dash == "-" => {
            let text = call.stdin.map(Rc::from).or_else(|| call.world.disk.read(dash).ok());
            ("the input", text.ok_or("there is no pipe or here-document to read")?)
        }
        [name] => (name.as_str(), call.world.disk.read(name)?),
        _ => return Err(IMPORT.misused("name one file")),
    };
    call.printed.bytes_handled += text.len();
    let dump = Dump::read(&text).map_err(|message| format!("{name}: {message}"))?;
    let cluster = &mut call.world.cluster;
    let shift = dump.newest.map_or(0, |newest| cluster.now().0 - newest.0);
    let object = |index| {
        let mut object = dump.object(index);
        times::shift(&mut object, shift);
        object
    };
    let origin = dump.origin.and_then(|origin| origin.note(cluster.release()));
    let imported = Imported::new(dump.summary(), origin, cluster.import(dump.len(), &object, -shift.div_euclid(1000)));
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
