//! Who has what a Pending pod needs.

use schedlab_api::{Kind, Object};
use schedlab_explanation::why::{Blocker, Holder, Obstacle, Reason, Source};
use schedlab_message::{list, message, names};
use schedlab_scheduler::resources::in_words;

use super::{Explainer, about_pod};
use crate::Pod;
use crate::controllers::deployment::REVISION;

/// How many holders a sentence names before it counts the rest.
const HOLDERS_NAMED: usize = 3;

fn is_daemon(holder: &&Holder) -> bool {
    holder.workload.kind == Kind::DAEMON_SET.name
}

fn sum<'a>(holders: impl Iterator<Item = &'a Holder>) -> i64 {
    holders.fold(0, |sum, holder| sum.saturating_add(holder.amount))
}

fn is_same_workload(pod: &Pod, other: &Pod) -> bool {
    pod.owner.is_some() && pod.workload == other.workload && pod.namespace() == other.namespace()
}

impl Explainer<'_> {
    fn holder(&self, waiting: &Pod, other: &Pod, amount: i64) -> Holder {
        let revision =
            |pod: &Pod| self.store.objects().get(pod.owner_uid())?.body().annotation(REVISION)?.parse::<i64>().ok();
        let is_older = || match revision(other).zip(revision(waiting)) {
            Some((theirs, own)) => theirs < own,
            None => other.template.revision != waiting.template.revision && other.uid < waiting.uid,
        };
        Holder {
            namespace: other.namespace().to_owned(),
            name: other.name().to_owned(),
            workload: Source { kind: other.workload.kind.clone(), name: other.workload.name.clone() },
            amount,
            is_older_replica: is_same_workload(waiting, other) && is_older(),
            is_terminating: other.is_terminating(),
        }
    }

    /// Adds the pods that request the resource on a node. A cause that alone explains the wait goes first.
    pub(super) fn resource_holders(&self, pod: &Pod, node: &str, blocker: &mut Blocker) {
        let Obstacle::Resource { name: resource, asked, free, allocatable } = &blocker.reason.obstacle else { return };
        let (snapshot, is_count, holders) = (self.scheduler.snapshot(), resource == "pods", &mut blocker.holders);
        let Some(slot) = snapshot.find(node) else { return };
        for other in snapshot.node(slot).pods.iter().filter_map(|assigned| self.store.pods().get(assigned.uid)) {
            let amount = if is_count { 1 } else { other.spec().requests.get(resource) };
            if amount > 0 {
                holders
                    .insert(holders.partition_point(|larger| larger.amount >= amount), self.holder(pod, other, amount));
            }
        }
        let Some(largest) = holders.first() else { return };
        // The first of those that, by going, would leave enough.
        let enough = |kind: fn(&&Holder) -> bool| {
            holders.iter().find(kind).filter(|_| free.saturating_add(sum(holders.iter().filter(kind))) >= *asked)
        };
        let about = |text, holder: &Holder| about_pod(text, &holder.namespace, &holder.name);
        let (kind, name) = (&pod.workload.kind, &pod.workload.name);
        let daemons = sum(holders.iter().filter(is_daemon));
        if let Some(leaving) = enough(|holder| holder.is_terminating) {
            blocker.causes.insert(0, about(message!("holder-terminating", pod = leaving.name), leaving));
        } else if let Some(older) = enough(|holder| holder.is_older_replica) {
            let text = match is_count {
                true => message!("holder-older-replica", pod = older.name, kind, name),
                false => message!(
                    "holder-older-replica-amount",
                    pod = older.name,
                    kind,
                    name,
                    amount = in_words(resource, older.amount)
                ),
            };
            blocker.causes.insert(0, about(text, older));
        } else if let Some(daemon) =
            holders.iter().find(is_daemon).filter(|_| !is_count && *asked > allocatable - daemons)
        {
            let pods = names(holders.iter().filter(is_daemon).map(|holder| &holder.name));
            let (amount, left) = (in_words(resource, daemons), in_words(resource, (allocatable - daemons).max(0)));
            blocker.causes.push(about(message!("holder-daemons", pods, amount, left), daemon));
            if holders.iter().all(|holder| is_daemon(&holder)) {
                return;
            }
        } else if *kind == Kind::DAEMON_SET.name {
            blocker.causes.push(message!("holder-daemon-has-no-place").into());
        }
        let text = if is_count {
            message!("holder-places", node, pods = names(holders.iter().map(|holder| &holder.name)))
        } else {
            let share = |holder: &Holder| {
                message!("holder-share", pod = holder.name, amount = in_words(resource, holder.amount))
            };
            let mut shares: Vec<_> = holders.iter().take(HOLDERS_NAMED).map(share).collect();
            let count = holders.len() - shares.len();
            shares.extend((count > 0).then(|| message!("list-more", count)));
            message!("holder-requests", node, shares = list(&shares))
        };
        let is_said = holders.len() == 1 && (largest.is_terminating || largest.is_older_replica);
        blocker.causes.extend((!is_said).then(|| about(text, largest)));
    }

    /// Adds the pod that the objection names, and what it is to the waiting one.
    pub(super) fn pod_in_the_way(&self, pod: &Pod, blocker: &mut Blocker) {
        let key = blocker.reason.pod.as_ref().and_then(|key| key.split_once('/'));
        let Some(other) = key.and_then(|(namespace, name)| self.store.pods().named(namespace, name)) else { return };
        let (holder, kind, name) = (self.holder(pod, other, 1), &other.workload.kind, &other.workload.name);
        let text = if holder.is_terminating {
            Some(message!("holder-terminating", pod = holder.name))
        } else if holder.is_older_replica {
            Some(message!("holder-older-replica", pod = holder.name, kind, name))
        } else if !is_same_workload(pod, other) {
            other.owner.as_ref().map(|_| message!("holder-workload", pod = holder.name, kind, name))
        } else {
            Some(match blocker.reason.label.as_ref().filter(|key| *key != "kubernetes.io/hostname") {
                Some(key) => message!("holder-replica-for-each-domain", pod = holder.name, kind, name, key),
                None => message!("holder-replica", pod = holder.name, kind, name),
            })
        };
        blocker.causes.extend(text.map(|text| Reason { pod: blocker.reason.pod.clone(), ..text.into() }));
        blocker.holders.push(holder);
    }
}
