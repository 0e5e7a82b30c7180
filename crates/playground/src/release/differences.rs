//! What came out differently on another release: by workload, and by command.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Release, Time};
use schedlab_cluster::{Pod, PodChange, Workload};
use schedlab_message::{Message, list, message, sentences};
use schedlab_protocol::{Notice, Offer, Remedy, Severity};
use schedlab_scenario::{Entry, Run};

use crate::convert::{labels, lines, object_title, page_cursor, pod_name};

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
        let workload = prefix + &object_title(&workload.kind, &workload.name);
        let (left, came) = (unmatched(&old.pods, &new.pods, now), unmatched(&new.pods, &old.pods, now));
        if !left.is_empty() || !came.is_empty() {
            workloads.push(message!(
                "switch-other-places",
                workload,
                new = places(&came, now),
                old = places(&left, now)
            ));
        } else if let Some(at) = first_difference(&old.changes, &new.changes) {
            let clock = at.clock();
            workloads.push(message!("switch-other-course", workload, clock));
        }
        offers.extend(came.first().filter(|_| workloads.len() <= MOST).map(|pod| Offer {
            label: message!("offer-why", pod = pod.name()),
            remedy: Remedy::Explain(pod_name(namespace, pod.name()), page_cursor(after.cursor())),
        }));
    }
    // The first command is the one that names the release.
    let commands: Vec<Message> = (1..after.next_command().max(before.next_command() + added))
        .filter_map(|index| command(before.transcript().entry(index - added), after.transcript().entry(index)))
        .collect();

    let (change, clock) = (change(before.cluster().release(), after.cluster().release()), after.cursor().at.clock());
    let text = if workloads.is_empty() && commands.is_empty() {
        sentences(&[change, message!("switch-same", clock)])
    } else {
        let mut all = vec![sentences(&[change, message!("switch-differences", clock)])];
        all.extend(bullets(workloads, |count| message!("switch-more-workloads", count)));
        all.extend(bullets(commands, |count| message!("switch-more-commands", count)));
        lines(&all)
    };
    Notice { severity: Severity::Info, text, offers }
}

fn change(old: Release, new: Release) -> Message {
    let release = match new.is_recorded() {
        true => Message::verbatim(new.name()),
        false => message!("switch-unchecked-release", release = new.name()),
    };
    let undone = old.changed_gates().filter(|gate| old.is_on(*gate) != new.is_on(*gate));
    let gates = new.changed_gates().chain(undone);
    let gates =
        labels(gates.map(|gate| message!("switch-gate", gate = gate.name(), is_on = new.is_on(gate))).collect());
    match (old.name() == new.name(), gates.is_empty()) {
        (true, true) => message!("switch-replayed", release),
        (true, false) => message!("switch-replayed-with-gates", release, gates),
        (false, true) => message!("switch-replayed-instead", release, old = old.name()),
        (false, false) => message!("switch-replayed-instead-with-gates", release, old = old.name(), gates),
    }
}

/// The first few items, and what `more` says of the count of the rest.
fn bullets(items: Vec<Message>, more: fn(usize) -> Message) -> impl Iterator<Item = Message> {
    let rest = (items.len() > MOST).then(|| more(items.len() - MOST));
    items.into_iter().take(MOST).chain(rest).map(|item| message!("switch-bullet", item))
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
fn places(pods: &[&Pod], now: Time) -> Message {
    let mut by_place: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for pod in pods {
        by_place.entry(place(pod, now)).or_default().push(pod.name());
    }
    let describe = |((node, status), names): (&(Option<&str>, &str), &Vec<&str>)| {
        let count = names.len();
        match node {
            Some(node) if *status == "Running" => message!("switch-pods-on-node", count, node),
            Some(node) => message!("switch-pods-with-status-on-node", count, status, node),
            None => message!("switch-pods-with-status", count, status),
        }
    };
    let mut parts: Vec<Message> = by_place.iter().take(MOST).map(describe).collect();
    let more: usize = by_place.values().skip(MOST).map(Vec::len).sum();
    parts.extend((more > 0).then(|| message!("list-more", count = more)));
    if parts.is_empty() { message!("switch-no-pods") } else { list(&parts) }
}

/// How one command differs, if it does.
fn command(old: Option<&Entry>, new: Option<&Entry>) -> Option<Message> {
    let head = &new.or(old)?.head;
    let mut command: String = head.chars().take(MAX_QUOTED_CHARACTERS).collect();
    command.extend((command.len() < head.len()).then_some('…'));
    Some(match (Ending::of(new), Ending::of(old)) {
        (Ending::Success, Ending::Failure) => message!("switch-succeeds-not-fails", command),
        (Ending::Success, Ending::Waiting) => message!("switch-succeeds-not-waits", command),
        (Ending::Failure, Ending::Success) => message!("switch-fails-not-succeeds", command),
        (Ending::Failure, Ending::Waiting) => message!("switch-fails-not-waits", command),
        (Ending::Waiting, Ending::Success) => message!("switch-waits-not-succeeds", command),
        (Ending::Waiting, Ending::Failure) => message!("switch-waits-not-fails", command),
        (Ending::Success, Ending::Unstarted) => message!("switch-succeeds-not-unstarted", command),
        (Ending::Failure, Ending::Unstarted) => message!("switch-fails-not-unstarted", command),
        (Ending::Waiting, Ending::Unstarted) => message!("switch-waits-not-unstarted", command),
        (Ending::Unstarted, Ending::Success) => message!("switch-unstarted-not-succeeds", command),
        (Ending::Unstarted, Ending::Failure) => message!("switch-unstarted-not-fails", command),
        (Ending::Unstarted, Ending::Waiting) => message!("switch-unstarted-not-waits", command),
        _ => return other_result(old?, new?, &command),
    })
}

/// How a command that ends in the same way still differs, if it does.
fn other_result(old: &Entry, new: &Entry, command: &str) -> Option<Message> {
    if (&old.stdout, &old.stderr) != (&new.stdout, &new.stderr) {
        return Some(message!("switch-other-output", command));
    }
    let (end, old_end) = (new.finished?, old.finished?);
    (end.since(new.started) != old_end.since(old.started))
        .then(|| message!("switch-other-end", command, new = end.clock(), old = old_end.clock()))
}

enum Ending {
    Unstarted,
    Waiting,
    Success,
    Failure,
}

impl Ending {
    fn of(entry: Option<&Entry>) -> Ending {
        match entry.map(|entry| entry.exit_code) {
            None => Ending::Unstarted,
            Some(None) => Ending::Waiting,
            Some(Some(0)) => Ending::Success,
            Some(Some(_)) => Ending::Failure,
        }
    }
}
