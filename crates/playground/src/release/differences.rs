//! What came out differently on another release: by workload, and by command.

use std::collections::BTreeMap;

use schedlab_api::{Release, Time};
use schedlab_cluster::{Pod, PodChange, Workload};
use schedlab_protocol::{Notice, Offer, Remedy, Severity};
use schedlab_scenario::{Entry, Run};

use super::menu::NOT_CHECKED;
use crate::convert::{object_title, page_cursor, pod_name};

/// How many workloads, commands or places are named. The rest are counted.
const MOST: usize = 3;

const MAX_QUOTED_CHARACTERS: usize = 70;

/// A workload on one release.
#[derive(Default)]
struct Course<'a> {
    pods: Vec<&'a Pod>,
    changes: Vec<&'a PodChange>,
}

/// Compares two runs of a script at one moment. In `after`, the script has `added` more commands at its beginning.
pub(super) fn notice(before: &Run, after: &Run, added: usize) -> Notice {
    let (mut workloads, mut offers, now) = (Vec::new(), Vec::new(), after.cluster().now());
    for ((namespace, workload), [old, new]) in courses([before, after]) {
        let prefix = if namespace == "default" { String::new() } else { format!("{namespace}/") };
        let title = object_title(&workload.kind, &workload.name);
        let (left, came) = (unmatched(&old.pods, &new.pods, now), unmatched(&new.pods, &old.pods, now));
        if !left.is_empty() || !came.is_empty() {
            workloads.push(format!("`{prefix}{title}`: {}, instead of {}.", places(&came, now), places(&left, now)));
        } else if let Some(at) = first_difference(&old.changes, &new.changes) {
            let clock = at.clock();
            workloads.push(format!("`{prefix}{title}` ends the same, but differs on the way, first at {clock}."));
        }
        offers.extend(came.first().filter(|_| workloads.len() <= MOST).map(|pod| Offer {
            label: format!("Why `{}`?", pod.name()),
            remedy: Remedy::Explain(pod_name(namespace, pod.name()), page_cursor(after.cursor())),
        }));
    }
    // The first command is the one that names the release.
    let commands: Vec<String> = (1..after.next_command().max(before.next_command() + added))
        .filter_map(|index| command(before.transcript().entry(index - added), after.transcript().entry(index)))
        .collect();

    let (change, clock) = (change(before.cluster().release(), after.cluster().release()), after.cursor().at.clock());
    let text = if workloads.is_empty() && commands.is_empty() {
        format!("{change} Nothing came out differently up to {clock}: the same pods on each node, and the same output.")
    } else {
        let lines = bullets(&workloads, "workload") + &bullets(&commands, "command");
        format!("{change} This came out differently up to {clock}:{lines}")
    };
    Notice { severity: Severity::Info, text, offers }
}

fn change(old: Release, new: Release) -> String {
    let mut text = format!("Replayed on Kubernetes {}", new.name());
    if !new.is_recorded() {
        text += &format!(" ({NOT_CHECKED})");
    }
    if old.name() != new.name() {
        text += &format!(" instead of {}", old.name());
    }
    let undone = old.changed_gates().filter(|gate| old.is_on(*gate) != new.is_on(*gate));
    for gate in new.changed_gates().chain(undone) {
        text += &format!(", with `{}` {}", gate.name(), if new.is_on(gate) { "on" } else { "off" });
    }
    text + "."
}

fn bullets(lines: &[String], noun: &str) -> String {
    let named: String = lines.iter().take(MOST).map(|line| format!("\n• {line}")).collect();
    match lines.len().saturating_sub(MOST) {
        0 => named,
        1 => format!("{named}\n• 1 more {noun}."),
        more => format!("{named}\n• {more} more {noun}s."),
    }
}

fn courses(runs: [&Run; 2]) -> BTreeMap<(&str, &Workload), [Course<'_>; 2]> {
    let mut courses: BTreeMap<(&str, &Workload), [Course; 2]> = BTreeMap::new();
    let is_whole = runs.iter().all(|run| run.cluster().history().forgotten() == 0);
    for (side, run) in runs.into_iter().enumerate() {
        for pod in run.cluster().pods() {
            courses.entry((pod.namespace(), pod.workload())).or_default()[side].pods.push(pod);
        }
        for change in run.cluster().history().iter().filter(|_| is_whole) {
            courses.entry((&change.namespace, &change.workload)).or_default()[side].changes.push(change);
        }
    }
    courses
}

fn first_difference(old: &[&PodChange], new: &[&PodChange]) -> Option<Time> {
    let is_same = |(a, b): &(&&PodChange, &&PodChange)| (a.at, a.state, &a.node) == (b.at, b.state, &b.node);
    let shared = old.iter().zip(new).take_while(is_same).count();
    [old, new].iter().filter_map(|changes| Some(changes.get(shared)?.at)).min()
}

/// A pod's node and its status.
fn place(pod: &Pod, now: Time) -> (Option<&str>, &str) {
    (pod.node(), pod.status_text(now))
}

/// The pods for which `others` has none in the same place. Those that kept their names and places are matched first.
fn unmatched<'a>(pods: &[&'a Pod], others: &[&Pod], now: Time) -> Vec<&'a Pod> {
    let mut by_place: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for other in others {
        by_place.entry(place(other, now)).or_default().push(other.name());
    }
    let mut pods = pods.to_vec();
    pods.retain(|pod| {
        let Some(names) = by_place.get_mut(&place(pod, now)) else { return true };
        names.iter().position(|name| *name == pod.name()).map(|index| names.swap_remove(index)).is_none()
    });
    pods.retain(|pod| by_place.get_mut(&place(pod, now)).and_then(Vec::pop).is_none());
    pods
}

/// Such as "2 pods on `a` and 1 pod Pending".
fn places(pods: &[&Pod], now: Time) -> String {
    let mut by_place: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for pod in pods {
        by_place.entry(place(pod, now)).or_default().push(pod.name());
    }
    let describe = |((node, status), names): (&(Option<&str>, &str), &Vec<&str>)| {
        let status = if *status == "Running" { String::new() } else { format!(" {status}") };
        let node = node.map(|node| format!(" on `{node}`")).unwrap_or_default();
        format!("{} pod{}{status}{node}", names.len(), if names.len() == 1 { "" } else { "s" })
    };
    let mut parts: Vec<String> = by_place.iter().take(MOST).map(describe).collect();
    let more: usize = by_place.values().skip(MOST).map(Vec::len).sum();
    parts.extend((more > 0).then(|| format!("{more} more")));
    if parts.is_empty() { "none".to_owned() } else { parts.join(" and ") }
}

/// How one command differs, if it does.
fn command(old: Option<&Entry>, new: Option<&Entry>) -> Option<String> {
    let ending = |entry: Option<&Entry>| match entry.map(|entry| entry.exit_code) {
        None => ["has not started", "not having started"],
        Some(None) => ["is still waiting", "waiting"],
        Some(Some(0)) => ["succeeds", "succeeding"],
        Some(Some(_)) => ["fails", "failing"],
    };
    let ([verb, _], [old_verb, instead]) = (ending(new), ending(old));
    let difference = match old.zip(new).filter(|_| verb == old_verb) {
        None => format!("{verb}, instead of {instead}"),
        Some((old, new)) if (&old.stdout, &old.stderr) != (&new.stdout, &new.stderr) => {
            "prints something else".to_owned()
        }
        Some((old, new)) => {
            let times = [new, old].map(|entry| entry.finished.map(|end| (end, end.since(entry.started))));
            let [Some((end, length)), Some((old_end, old_length))] = times else { return None };
            (length != old_length).then(|| format!("ends at {}, instead of {}", end.clock(), old_end.clock()))?
        }
    };
    let head = &new.or(old)?.head;
    let quoted: String = head.chars().take(MAX_QUOTED_CHARACTERS).collect();
    Some(format!("`{quoted}{}` {difference}.", if quoted.len() < head.len() { "…" } else { "" }))
}
