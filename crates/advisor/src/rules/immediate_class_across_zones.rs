//! Finds a claim whose class makes its volume at once, in a cluster with several zones.
//!
//! The zone is chosen before the scheduler has seen the pod, so the pod's selectors, spread and requests play no part.

use schedlab_api::{Kind, Object};
use schedlab_assist::Severity;
use schedlab_cluster::Query;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::Change;
use crate::claims::{ClaimUse, domains_of, topology_key};
use crate::nodes::permits;
use crate::report::Report;
use crate::subject::Standing;
use crate::words::domain;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "immediate-class-across-zones",
    title: || message!("advice-immediate-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

const WAITING: &str = "WaitForFirstConsumer";

fn check(world: &World, workload: &Workload, report: &mut Report) {
    for used in &workload.claims {
        let Some(class) = used.class.as_ref().filter(|class| class.provisions() && !class.waits_for_consumer) else {
            continue;
        };
        let key = topology_key(class, world.cluster);
        let mut domains = domains_of(&world.nodes.those(&|node| class.allows(&node.labels)), &key);
        domains.dedup();
        if domains.len() < 2 {
            continue;
        }
        let (name, claim) = (&class.name, &used.claim.name);
        if let Some((volume, place)) = used.volume.as_ref().and_then(|volume| Some((volume, volume.place()?))) {
            let open = world.nodes.those(&|node| permits(workload.spec(), node));
            if !open.is_empty() && !open.iter().any(|node| volume.serves(&node.labels)) {
                let text = message!("advice-immediate-stranded", class = name, claim, place);
                report.add(&used.pointer, &[text]).severity_if(workload.replicas() > 0, Severity::Error);
            }
        } else if used.claim.volume.is_none() {
            let text = [
                message!("advice-immediate", class = name, claim),
                message!("advice-immediate-anywhere", domain = domain(&key), key, count = domains.len()),
                message!("advice-immediate-outcome"),
            ];
            report.add(&used.pointer, &text);
            match world.manifest("StorageClass", "", name) {
                Some(text) => {
                    _ = report.fix_in(
                        message!("advice-immediate-fix-wait", class = name),
                        text,
                        "/volumeBindingMode",
                        WAITING,
                    )
                }
                None => offer_other_class(world, workload, used, &class.provisioner, report),
            }
        }
    }
}

/// The templates of a StatefulSet that exists cannot be changed.
fn offer_other_class(world: &World, workload: &Workload, used: &ClaimUse, provisioner: &str, report: &mut Report) {
    let is_frozen =
        workload.subject.standing != Standing::New && used.pointer.starts_with("/spec/volumeClaimTemplates");
    let classes = world.cluster.list(&Kind::STORAGE_CLASS, &Query::default()).unwrap_or_default();
    let other =
        classes.iter().find(|class| class["provisioner"] == provisioner && class["volumeBindingMode"] == WAITING);
    if let Some(other) = other.filter(|_| used.is_template && !is_frozen) {
        let change = Change::Set(format!("{}/spec/storageClassName", used.pointer), other.name().into());
        report.fix(message!("advice-immediate-fix-other", class = other.name()), &[change]);
    }
}
