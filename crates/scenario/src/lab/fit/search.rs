//! Scales a workload up on a copy of the cluster, until a pod finds no place.

use schedlab_api::limits::MAX_PODS;
use schedlab_api::{ApiError, Kind, Object, Time};
use schedlab_cluster::{Budget, Cluster, Node, Phase, Pod};
use schedlab_message::{Message, message};

use super::Subject;
use super::limits::{self, Limit};
use super::probe::{self, Group};

/// The work that a search may do. It stays well within what a run allows its commands.
const BASE_WORK: u64 = 1_000_000;
const WORK_PER_OBJECT: u64 = 200;
/// Looking through this many pods is one unit of work.
const PODS_PER_WORK_UNIT: usize = 20;
const FIRST_STEP: usize = 8;
/// How many seconds may pass without a pod being placed, while one waits for a volume or for its controller.
const PATIENCE: u32 = 15;

/// What a search found.
#[derive(Default)]
pub(super) struct Room {
    pub more: usize,
    /// The search was cut short, so still more may fit.
    pub is_lower_bound: bool,
    /// How many of the pods that it asks for already have no place.
    pub short: usize,
    /// The next pod would preempt.
    pub preempts: bool,
    /// What keeps the next pod out, the main thing first.
    pub limits: Vec<Limit>,
    pub notes: Vec<Message>,
}

/// How the pods that a workload asks for have fared.
struct Round {
    /// How many are placed, oldest first, before one that is not.
    in_a_row: usize,
    placed: usize,
    end: End,
}

enum End {
    AllPlaced,
    Stopped(Vec<Limit>),
    /// The pod with this many before it has begun to preempt.
    Preempts(usize, Vec<Limit>),
    OutOfWork,
}

struct Search {
    copy: Cluster,
    budget: Budget,
    /// Pods that had failed before the search are not its doing.
    first_new_uid: u64,
    /// The template has a `nodeName`, so its pods skip the scheduler.
    names_node: bool,
}

pub(super) fn find_room(cluster: &Cluster, subject: &Subject) -> Result<Room, String> {
    let work = BASE_WORK + WORK_PER_OBJECT * (cluster.pod_count() + cluster.node_count()) as u64;
    let first_new_uid = cluster.pods().map(|pod| pod.uid() + 1).max().unwrap_or(0);
    let template = subject.kind.template_pointer().and_then(|pointer| subject.object.pointer(pointer));
    let names_node = subject.kind != Kind::POD && template.is_some_and(|it| !it["spec"]["nodeName"].text().is_empty());
    let mut search = Search { copy: cluster.clone(), budget: Budget::new(work), first_new_uid, names_node };
    let room = search.run(subject);
    cluster.charge_read((work - search.budget.remaining()) as usize);
    let mut room = room.map_err(|error| format!("{} cannot be tried: {}", subject.reference(), error.message))?;
    room.notes.extend(room.preempts.then(|| message!("fit-preemption")));
    // Some are gone by now if the search had to let time pass.
    let is_leaving = |pod: &Pod| pod.is_terminating() && !pod.is_finished() && pod.node().is_some();
    let lingers = |pod: &Pod| search.copy.pod(pod.namespace(), pod.name()).is_some_and(is_leaving);
    let count = cluster.pods().filter(|pod| is_leaving(pod) && lingers(pod)).count();
    room.notes.extend((count > 0).then(|| message!("fit-terminating", count)));
    Ok(room)
}

impl Search {
    fn run(&mut self, subject: &Subject) -> Result<Room, ApiError> {
        let mut room = Room::default();
        let own = Group::of(&subject.kind, &subject.object);
        let (group, base) = probe::prepare(&mut self.copy, subject, &mut self.budget, &mut room.notes)?;
        let unrefused = self.copy.pods().filter(|pod| own.has(pod) && pod.is_active()).count();
        let wanted = if base > 0 { base } else { unrefused + own.refused(&self.copy).map_or(0, |(count, _)| count) };
        let mut round = self.settle(&own, wanted);
        if matches!(round.end, End::AllPlaced) {
            round = self.grow(&group, base)?;
            room.more = round.in_a_row.saturating_sub(base);
            let pods = self.copy.pods().filter(|pod| group.has(pod) && pod.is_active()).skip(base).take(room.more);
            let count = pods.filter(|pod| self.copy.node_of(pod).is_some_and(|node| !node.is_connected())).count();
            room.notes.extend((count > 0).then(|| message!("fit-cut-off", count)));
        } else if !matches!(round.end, End::OutOfWork) {
            room.short = wanted.saturating_sub(round.placed);
        }
        match round.end {
            End::Stopped(limits) => room.limits = limits,
            End::Preempts(_, limits) => (room.limits, room.preempts) = (limits, true),
            End::AllPlaced | End::OutOfWork => room.is_lower_bound = true,
        }
        Ok(room)
    }

    /// Adds pods in growing steps. They are scheduled in order, so those that fit land as they would without the rest.
    fn grow(&mut self, group: &Group, base: usize) -> Result<Round, ApiError> {
        let mut wanted = base;
        loop {
            let step = ((wanted - base) / 2).max(FIRST_STEP).min(MAX_PODS.saturating_sub(self.copy.pod_count()));
            if step == 0 {
                return Ok(Round { in_a_row: wanted, placed: wanted, end: End::OutOfWork });
            }
            let before = self.copy.clone();
            wanted += step;
            group.scale(wanted, &mut self.copy)?;
            let round = self.settle(group, wanted);
            match round.end {
                End::AllPlaced => {}
                // Some before it still wait for their volumes, and must get them with nobody preempted.
                End::Preempts(earlier, limits) if round.in_a_row < earlier => {
                    self.copy = before;
                    group.scale(earlier, &mut self.copy)?;
                    let round = self.settle(group, earlier);
                    let is_placed = matches!(round.end, End::AllPlaced);
                    return Ok(if is_placed { Round { end: End::Preempts(earlier, limits), ..round } } else { round });
                }
                _ => return Ok(round),
            }
        }
    }

    /// Lets the copy work until the group has its pods placed, or it is plain why not. Time passes only if it must.
    fn settle(&mut self, group: &Group, wanted: usize) -> Round {
        let (mut until, mut idle_seconds, mut most_placed) = (self.copy.now(), 0, 0);
        loop {
            let is_settled = self.advance(until);
            self.budget.spend((self.copy.pod_count() / PODS_PER_WORK_UNIT) as u64 + 1);
            let copy = &self.copy;
            let counts =
                |pod: &&Pod| pod.is_active() || pod.uid() >= self.first_new_uid && pod.phase() == Phase::Failed;
            let pods: Vec<&Pod> = copy.pods().filter(|pod| group.has(pod)).filter(counts).collect();
            let is_placed = |pod: &Pod| pod.node().is_some() && pod.is_active() && !self.is_turned_away(pod);
            let in_a_row = pods.iter().take_while(|pod| is_placed(pod)).count();
            let placed = pods.iter().filter(|pod| is_placed(pod)).count();
            let next = pods.get(in_a_row);
            let nominee = pods.iter().position(|pod| pod.nominated_node().is_some() && is_preempting(pod));
            idle_seconds = if placed > most_placed { 0 } else { idle_seconds };
            most_placed = most_placed.max(placed);
            let is_patient = idle_seconds < PATIENCE;
            let end = match (nominee, next) {
                (Some(earlier), _) => Some(End::Preempts(earlier, limits::of_pod(pods[earlier], copy))),
                _ if self.budget.remaining() == 0 => Some(End::OutOfWork),
                _ if !is_settled => continue,
                _ if in_a_row >= wanted => Some(End::AllPlaced),
                (_, Some(pod)) if is_patient && pod.node().is_none() && !pod.spec().claims.is_empty() => None,
                (_, Some(pod)) => Some(End::Stopped(limits::of_pod(pod, copy))),
                (_, None) => match group.refused(copy) {
                    Some((_, refusal)) => Some(End::Stopped(vec![Limit::refusal(&refusal)])),
                    None if is_patient => None,
                    None => Some(End::Stopped(vec![Limit::other(message!("fit-not-created"))])),
                },
            };
            if let Some(end) = end {
                return Round { in_a_row, placed, end };
            }
            (until, idle_seconds) = (until.plus_seconds(1), idle_seconds + 1);
        }
    }

    /// Whether a pod that is bound will still not run. Only a kubelet can say if one that names its node fits.
    fn is_turned_away(&self, pod: &Pod) -> bool {
        let is_unheard = || !self.copy.node_of(pod).is_some_and(Node::is_connected);
        pod.kubelet_refusal().is_some() || self.names_node && pod.uid() >= self.first_new_uid && is_unheard()
    }

    /// Does what is due, one task at a time. Returns false if it stopped early: at a preemption, or out of work.
    fn advance(&mut self, until: Time) -> bool {
        while self.budget.remaining() > 0 {
            let (work, events) = (self.copy.work(), self.copy.events().total());
            let outcome = self.copy.advance(until, &mut Budget::new(1));
            self.budget.spend(self.copy.work() - work);
            let mut news = self.copy.events().iter().rev().take((self.copy.events().total() - events) as usize);
            if news.any(|event| event.reason == "Preempted") {
                return false;
            }
            if outcome.is_ok() {
                return true;
            }
        }
        false
    }
}

/// Some releases also nominate a node for a pod that only waits for its volumes.
fn is_preempting(pod: &Pod) -> bool {
    pod.node().is_none() && pod.failure().is_some()
}
