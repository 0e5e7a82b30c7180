//! Which of a node's pods a drain evicts, which it leaves, and which make it refuse.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Time, Value};
use schedlab_cluster::Cluster;

use super::Options;
use crate::fields::{Fields, controller};
use crate::print::age;
use crate::resource::{Identity, Target};
use crate::session::Session;

enum Verdict {
    Evict,
    EvictWithWarning(&'static str),
    Leave,
    LeaveWithWarning(&'static str),
    Refuse(&'static str),
}

/// Pods grouped by what is to be said about them.
#[derive(Default)]
struct Remarks(Vec<(&'static str, Vec<String>)>);

impl Remarks {
    fn add(&mut self, remark: &'static str, pod: &Target) {
        let name = format!("{}/{}", pod.namespace(), pod.name());
        match self.0.iter_mut().find(|(known, _)| *known == remark) {
            Some((_, names)) => names.push(name),
            None => self.0.push((remark, vec![name])),
        }
    }

    fn lines(&self) -> Vec<String> {
        self.0.iter().map(|(remark, names)| format!("{remark}: {}", names.join(", "))).collect()
    }
}

/// The pods to evict, or the reasons for refusing. One refusal spares every pod on the node.
pub fn pods_to_evict(node: &str, options: &Options, session: &mut Session) -> Result<Vec<Identity>, Vec<String>> {
    let pods = session.cluster.pods_on(node).filter(|pod| options.pod_selector.matches(pod.labels()));
    let pods = pods.map(|pod| Target { kind: Kind::POD, object: session.cluster.pod_object(pod) }).collect();
    let pods = crate::print::sort::by_text(pods, &Target::key);
    let (mut evicted, mut warnings, mut refusals) = (Vec::new(), Remarks::default(), Remarks::default());
    for pod in &pods {
        let verdict = judge(&pod.object, options, session.cluster);
        match verdict {
            Verdict::EvictWithWarning(warning) | Verdict::LeaveWithWarning(warning) => warnings.add(warning, pod),
            Verdict::Refuse(refusal) => refusals.add(refusal, pod),
            Verdict::Evict | Verdict::Leave => {}
        }
        if matches!(verdict, Verdict::Evict | Verdict::EvictWithWarning(_)) {
            evicted.push(Identity::of(pod));
        }
    }
    if !refusals.0.is_empty() {
        return Err(refusals.lines());
    }
    if !warnings.0.is_empty() {
        session.warn(&warnings.lines().join("; "));
    }
    Ok(evicted)
}

/// When `--skip-wait-for-delete-timeout` gives up on a terminating pod.
pub fn skip_time(pod: &Value, options: &Options) -> Option<Time> {
    Some(age::time(pod.at("metadata.deletionTimestamp"))?.plus_seconds(options.skip_after_seconds?.saturating_add(1)))
}

fn judge(pod: &Value, options: &Options, cluster: &Cluster) -> Verdict {
    if skip_time(pod, options).is_some_and(|time| time <= cluster.now()) {
        return Verdict::Leave;
    }
    let owner = controller(pod);
    let is_finished = ["Succeeded", "Failed"].contains(&pod.text_at("status.phase"));
    let is_of_apps =
        owner.text_at("apiVersion") == "apps/v1" || !cluster.release().has(changes::DRAIN_CHECKS_OWNER_GROUP);
    if owner.text_at("kind") == "DaemonSet" && is_of_apps && !is_finished {
        match cluster.get(&Kind::DAEMON_SET, pod.namespace(), owner.text_at("name")) {
            Ok(_) if options.ignore_daemon_sets => return Verdict::LeaveWithWarning("ignoring DaemonSet-managed Pods"),
            Ok(_) => {
                return Verdict::Refuse("cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore)");
            }
            Err(_) if options.force => {}
            Err(_) => {
                return Verdict::Refuse("cannot delete Pods whose DaemonSet is not found (use --force to override)");
            }
        }
    }
    let has_empty_dir = pod.items_at("spec.volumes").iter().any(|volume| !volume.at("emptyDir").is_null());
    match (owner.is_null(), options.force) {
        _ if pod.annotation("kubernetes.io/config.mirror").is_some() => Verdict::Leave,
        _ if is_finished => Verdict::Evict,
        _ if has_empty_dir && !options.delete_empty_dirs => {
            Verdict::Refuse("cannot delete Pods with local storage (use --delete-emptydir-data to override)")
        }
        (false, _) => Verdict::Evict,
        (true, true) => Verdict::EvictWithWarning("deleting Pods that declare no controller"),
        (true, false) if cluster.release().has(changes::DRAIN_DOUBLED_WORDS) => {
            Verdict::Refuse("cannot delete cannot delete Pods that declare no controller (use --force to override)")
        }
        (true, false) => Verdict::Refuse("cannot delete Pods that declare no controller (use --force to override)"),
    }
}
