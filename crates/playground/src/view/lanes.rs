//! The pod timeline: a lane for each pod, under its workload.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Cause, Cluster, PodChange, Pressure, Workload};
use schedlab_message::{Message, message};
use schedlab_protocol::{Mark, PanelQuery, PodName, PodState, PodTimeline, ReadyCount, Span, Subject, TimelineRow};

use super::owners::Owners;
use crate::convert::{Search, count, object_title, pod_name, slice};

/// The most stretches that a workload's plot of ready pods is drawn in.
const PLOT_STRETCHES: i64 = 150;

/// Every remembered pod's life, by its workload's number.
pub(super) struct Lanes(Vec<Option<Group>>);

struct Group {
    name: Message,
    subject: Subject,
    rank: Rank,
    lanes: Vec<Lane>,
    ready: Vec<ReadyCount>,
}

/// Workloads that something has happened to come first. A finer order would shuffle the rows as the clock plays.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    LostPods,
    Steady,
    BarePod,
}

struct Lane {
    pod: PodName,
    stages: Vec<Stage>,
}

/// A pod's state from a time on. It has none once it is gone.
struct Stage {
    since: Time,
    state: Option<PodState>,
    node: Option<Rc<str>>,
    /// Who evicted the pod, if that began this stage.
    eviction: Option<Evictor>,
}

/// Adds who evicted a pod to a stage's label.
type Evictor = fn(Message) -> Message;

enum Row<'a> {
    Workload(usize, &'a Group),
    Pod(&'a Lane),
}

impl Lanes {
    pub(super) fn of(cluster: &Cluster, owners: &mut Owners) -> Lanes {
        let mut groups: Vec<Option<Group>> = Vec::new();
        let mut places: BTreeMap<u64, (usize, usize)> = BTreeMap::new();
        let mut record = |uid: u64, namespace: &str, name: &str, workload: &Workload, stage: Stage| {
            let (owner, lane) = *places.entry(uid).or_insert_with(|| {
                let owner = owners.number(cluster, namespace, workload);
                groups.resize_with(groups.len().max(owner + 1), || None);
                let group = groups[owner].get_or_insert_with(|| Group::new(namespace, workload));
                group.lanes.push(Lane { pod: pod_name(namespace, name), stages: Vec::new() });
                (owner, group.lanes.len() - 1)
            });
            if let Some(group) = &mut groups[owner] {
                group.record(lane, stage);
            }
        };
        let history = cluster.history();
        if history.forgotten() > 0 {
            // A pod that has not changed for as long as the history goes back has been as it is all that time.
            let since = history.iter().next().map_or(Time::ZERO, |oldest| oldest.at);
            let mut changed: Vec<u64> = history.iter().map(|change| change.uid).collect();
            changed.sort_unstable();
            for pod in cluster.pods().filter(|pod| changed.binary_search(&pod.uid()).is_err()) {
                let stage = Stage { since, state: Some(pod.state()), node: pod.node().map(Rc::from), eviction: None };
                record(pod.uid(), pod.namespace(), pod.name(), pod.workload(), stage);
            }
        }
        for change in history.iter() {
            let stage =
                Stage { since: change.at, state: change.state, node: change.node.clone(), eviction: eviction(change) };
            record(change.uid, &change.namespace, &change.name, &change.workload, stage);
        }
        Lanes(groups)
    }

    pub(super) fn timeline(&self, query: &PanelQuery, until: Time, marks: Vec<Mark>) -> PodTimeline {
        let search = Search::new(&query.search);
        let mut rows = Vec::new();
        let groups = self.0.iter().enumerate().filter_map(|(owner, group)| Some((owner, group.as_ref()?)));
        let ranks = [Rank::LostPods, Rank::Steady, Rank::BarePod].into_iter();
        for (owner, group) in ranks.flat_map(|rank| groups.clone().filter(move |(_, group)| group.rank == rank)) {
            let mut lanes = group.lanes.iter().filter(|lane| search.finds(&lane.pod.name)).peekable();
            rows.extend(lanes.peek().map(|_| Row::Workload(owner, group)));
            rows.extend(lanes.map(Row::Pod));
        }
        let rows = slice(&rows, query.rows, |row| match *row {
            Row::Workload(owner, group) => TimelineRow::Workload {
                name: group.name.clone(),
                subject: group.subject.clone(),
                owner: count(owner),
                ready: plot(&group.ready),
            },
            Row::Pod(lane) => TimelineRow::Pod { pod: lane.pod.clone(), spans: lane.spans(until) },
        });
        PodTimeline { marks, rows, until: until.0 }
    }
}

impl Group {
    fn new(namespace: &str, workload: &Workload) -> Group {
        let title = object_title(&workload.kind, &workload.name);
        let name = if namespace == "default" {
            Message::verbatim(title)
        } else {
            message!("timeline-workload-in-namespace", workload = title, namespace)
        };
        let rank = if workload.kind == "Pod" { Rank::BarePod } else { Rank::Steady };
        let subject = Subject::new(&workload.kind, namespace, &workload.name);
        Group { name, subject, rank, lanes: Vec::new(), ready: Vec::new() }
    }

    fn record(&mut self, lane: usize, stage: Stage) {
        let is_loss = matches!(stage.state, None | Some(PodState::Terminating | PodState::Unready | PodState::Failed));
        if self.rank == Rank::Steady && is_loss {
            self.rank = Rank::LostPods;
        }
        let stages = &mut self.lanes[lane].stages;
        let is_ready = |stage: &Stage| u32::from(stage.state == Some(PodState::Ready));
        let before = self.ready.last().map_or(0, |latest| latest.count);
        let ready =
            ReadyCount { at: stage.since.0, count: before + is_ready(&stage) - stages.last().map_or(0, is_ready) };
        // What held for no time at all is not drawn.
        stages.pop_if(|latest| latest.since == stage.since);
        stages.push(stage);
        self.ready.pop_if(|latest| latest.at == ready.at);
        if self.ready.last().is_none_or(|latest| latest.count != ready.count) {
            self.ready.push(ready);
        }
    }
}

impl Lane {
    fn spans(&self, until: Time) -> Vec<Span> {
        let ends = self.stages.iter().skip(1).map(|next| Some(next.since)).chain([None]);
        let span = |(stage, end): (&Stage, Option<Time>)| {
            let state = stage.state?;
            let (name, from) = (state_name(state), stage.since.clock());
            let text = match (&stage.node, end.map(|end| end.clock())) {
                (Some(node), Some(to)) => message!("timeline-stage-on-node", state = name, node, from, to),
                (Some(node), None) => message!("timeline-open-stage-on-node", state = name, node, from),
                (None, Some(to)) => message!("timeline-stage", state = name, from, to),
                (None, None) => message!("timeline-open-stage", state = name, from),
            };
            Some(Span {
                from: stage.since.0,
                to: end.unwrap_or(until).0,
                state,
                text: match stage.eviction {
                    Some(evictor) => evictor(text),
                    None => text,
                },
            })
        };
        self.stages.iter().zip(ends).filter_map(span).collect()
    }
}

fn eviction(change: &PodChange) -> Option<Evictor> {
    match (change.evicted_for, &change.cause) {
        (Some(Pressure::Memory), _) => Some(|stage| message!("timeline-evicted-for-memory", stage)),
        (Some(Pressure::Disk), _) => Some(|stage| message!("timeline-evicted-for-disk", stage)),
        (_, Some(Cause::Taint(_))) => Some(|stage| message!("timeline-evicted-for-taint", stage)),
        (_, Some(Cause::EvictionApi)) => Some(|stage| message!("timeline-evicted-by-api", stage)),
        _ => None,
    }
}

fn state_name(state: PodState) -> Message {
    match state {
        PodState::Pending => message!("timeline-pending"),
        PodState::Starting => message!("timeline-starting"),
        PodState::Ready => message!("timeline-running"),
        PodState::Unready => message!("timeline-not-ready"),
        PodState::Terminating => message!("timeline-terminating"),
        PodState::Succeeded => message!("timeline-completed"),
        PodState::Failed => message!("timeline-failed"),
    }
}

/// Keeps the lowest and the last count of each stretch, so that no outage is smoothed away.
fn plot(counts: &[ReadyCount]) -> Vec<ReadyCount> {
    if counts.len() as i64 <= 2 * PLOT_STRETCHES {
        return counts.to_vec();
    }
    let stretch = counts.last().map_or(0, |last| last.at) / PLOT_STRETCHES + 1;
    let stretches = counts.chunk_by(|one, other| one.at / stretch == other.at / stretch);
    stretches
        .flat_map(|counts| counts.iter().min_by_key(|ready| ready.count).into_iter().chain(counts.last()))
        .copied()
        .collect()
}
