//! The whole search: finds a sketch to start from, reduces it, and makes its links.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_message::{Message, message};
use schedlab_protocol::question::Shrunk;
use schedlab_scenario::{Run, Script};

use crate::Question;
use crate::history::History;
use crate::judge::{Judge, ask, size};
use crate::link::link;
use crate::meter::Meter;
use crate::neutral::renamed;
use crate::reduce::Reduction;
use crate::sketch::{SETTLING, Sketch, Step};
use crate::snapshot::snapshot;
use crate::surroundings::{Surroundings, workload_of};
use crate::tidy::Tidier;

/// The work of all trials together, in a cluster budget's units. Making the links may take a quarter as much again.
const WORK: u64 = 16_000_000;
/// A cluster of at most this many pods and nodes is small enough to start from its own script.
const SMALL: usize = 200;
/// One with more than this is too large to reduce as a whole within the work.
const HUGE: usize = 4_000;

/// Where a sketch comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// Every command of the script.
    History,
    /// A snapshot of the present.
    Present(Extent),
    /// A snapshot of the cluster once it was imported or built, and the commands since.
    Beginning(Extent),
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// The nodes that the answer points to.
    Tight,
    /// Those, and some empty nodes.
    Near,
    /// The same, with the pods of those nodes.
    Filled,
    Whole,
}

/// The cheapest first. A small cluster's own history goes before them all, since it reads best.
const SOURCES: [Source; 9] = [
    Source::Present(Extent::Tight),
    Source::Present(Extent::Near),
    Source::Present(Extent::Filled),
    Source::Beginning(Extent::Tight),
    Source::Beginning(Extent::Near),
    Source::Beginning(Extent::Filled),
    Source::Present(Extent::Whole),
    Source::Beginning(Extent::Whole),
    Source::History,
];

pub(crate) async fn search(meter: Rc<Meter>, script: Script, run: Run, question: Question) -> Result<Shrunk, Message> {
    let (cluster, before) = (run.cluster(), size(run.cluster()));
    meter.smallest.set(before);
    meter.allow(u64::MAX);
    let (subject, fault) = (&question.subject, question.fault.as_ref());
    let original = ask(&meter, &run, subject.clone(), fault, &|_| true).await.ok_or_else(|| match fault {
        Some(fault) => message!("question-no-row", fault = fault.to_string(), subject = subject.to_string()),
        None => message!("question-no-subject", subject = subject.to_string()),
    })?;
    let judge =
        Judge { meter: meter.clone(), gist: original.gist, fixes: original.fixes, allowance: Default::default() };
    judge.expect_work(meter.spent() + run.work());

    let mut pods = cluster.pods().chain(cluster.inspect().departed());
    let pod =
        pods.find(|pod| subject.kind == "pod" && pod.name() == subject.name && pod.namespace() == subject.namespace);
    let owner = pod.map_or_else(|| subject.clone(), workload_of);
    let blank = Sketch { release: cluster.release(), seed: cluster.seed(), steps: Vec::new(), question, owner };
    let mut reduction = start(&judge, &script, &run, &blank).await.ok_or_else(|| message!("question-cannot-shrink"))?;
    reduction.run().await;

    let (was_cut_short, best, failures) = (reduction.is_out_of_work(), reduction.best, reduction.failures);
    let limit = meter.spent() + WORK / 4;
    let with_own_names =
        link(&judge, &best, failures, limit).await.ok_or_else(|| message!("question-cannot-shrink"))?;
    let (neutral, mut renamer) = renamed(&best);
    let gist = judge.gist.renamed(&mut |name| renamer.word(name));
    let with_neutral_names = link(&Judge { gist, ..judge.clone() }, &neutral, failures, limit).await;
    Ok(Shrunk { with_own_names, with_neutral_names, before, after: meter.smallest.get(), was_cut_short })
}

/// Begins with the first sketch that gives the same answer.
async fn start<'a>(judge: &'a Judge, script: &Script, run: &Run, blank: &Sketch) -> Option<Reduction<'a>> {
    let (meter, cluster) = (&judge.meter, run.cluster());
    let (objects, near) = (cluster.pod_count() + cluster.node_count(), Surroundings::of_answer(cluster, blank));
    let (mut limit, mut history) = (meter.spent() + WORK, None);
    let sources = (objects <= SMALL).then_some(Source::History).into_iter().chain(SOURCES);
    let is_whole =
        |it: &Source| matches!(it, Source::History | Source::Present(Extent::Whole) | Source::Beginning(Extent::Whole));
    for source in sources.filter(|source| objects <= HUGE || !is_whole(source)) {
        if history.is_none() && !matches!(source, Source::Present(_)) {
            // Playing the script again is not a trial.
            let spent = meter.spent();
            meter.allow(u64::MAX);
            history = Some(History::of(meter, script, run, blank.question.fault.is_some()).await);
            limit += meter.spent() - spent;
        }
        for steps in sketches(source, cluster, history.as_ref().and_then(Option::as_ref), &near, blank) {
            if let Some(reduction) = Reduction::starting_from(judge, blank.with(steps), limit).await {
                return Some(reduction);
            }
        }
    }
    None
}

/// The steps that a source gives, in each way that is worth a trial.
fn sketches(
    source: Source,
    present: &Cluster,
    history: Option<&History>,
    near: &Surroundings,
    blank: &Sketch,
) -> Vec<Vec<Step>> {
    let tidier = &mut Tidier::default();
    let (cluster, extent, later) = match (source, history) {
        (Source::Present(extent), _) => (present, extent, Vec::new()),
        (Source::History, Some(history)) if !history.has_import() => return vec![history.steps(0, Time::ZERO, tidier)],
        (Source::Beginning(extent), Some(history)) => match history.beginning() {
            Some((cluster, calls)) => (cluster, extent, history.steps(calls, cluster.now(), tidier)),
            None => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    let mut near = near.clone().within(cluster, blank, &later);
    match extent {
        Extent::Tight => near.spare_nodes.clear(),
        Extent::Filled => near.nodes.extend(std::mem::take(&mut near.spare_nodes)),
        Extent::Near | Extent::Whole => {}
    }
    let steps = snapshot(cluster, Some(&near).filter(|_| extent != Extent::Whole), tidier);
    // The pods that were left out need time to come back, but a passing state does not outlast it.
    vec![[&steps[..], &[Step::sleep(SETTLING)], &later].concat(), [steps, later].concat()]
}
