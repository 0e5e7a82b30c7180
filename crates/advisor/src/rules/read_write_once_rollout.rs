//! Finds a Deployment whose new pod must be ready before the old one goes, when the two cannot share their volume.
//!
//! It runs well until an update. Then the new pod waits for the volume, and the old pod waits for the new one.

use schedlab_api::object::scaled;
use schedlab_api::{Kind, json};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::storage::AccessModes;

use super::{Check, Rule};
use crate::change::Change;
use crate::claims::{ClaimUse, domains_of, topology_key};
use crate::fixes::MAX_UNAVAILABLE;
use crate::report::Report;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "read-write-once-rollout",
    title: || message!("advice-volume-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let is_rolling = workload.subject.kind == Kind::DEPLOYMENT && workload.at("/spec/strategy/type") == "RollingUpdate";
    let keeps_old_pod = scaled(workload.at(MAX_UNAVAILABLE), 1, false) == 0
        && scaled(workload.at("/spec/strategy/rollingUpdate/maxSurge"), 1, true) > 0;
    if !is_rolling || workload.replicas() != 1 || !keeps_old_pod {
        return;
    }
    for used in workload.claims.iter().filter(|used| !used.is_template) {
        let claim = &used.claim.name;
        let text = if used.claim.modes.contains(AccessModes::READ_WRITE_ONCE_POD) {
            message!("advice-volume-one-pod", claim)
        } else if attaches_to_one_of_several_nodes(world, workload, used) {
            message!("advice-volume-one-node", claim)
        } else {
            continue;
        };
        let change = Change::Set("/spec/strategy".to_owned(), json!({"type": "Recreate"}));
        report.add(&used.pointer, &[text]).fix(message!("advice-volume-fix"), &[change]);
        return;
    }
}

/// Whether the volume is attached to one node at a time, and the pods can use it from more than one.
fn attaches_to_one_of_several_nodes(world: &World, workload: &Workload, used: &ClaimUse) -> bool {
    let nodes = world.nodes.those(&|node| world.nodes.suits(workload, node));
    let (driver, modes, has_choice) = match (&used.volume, &used.class) {
        (Some(volume), _) => (volume.csi.as_ref().map(|(driver, _)| driver), volume.modes, nodes.len() > 1),
        (None, Some(class)) if class.provisions() => {
            let domains = domains_of(&nodes, &topology_key(class, world.cluster));
            let has_choice =
                if domains.is_empty() { nodes.len() > 1 } else { domains.windows(2).any(|pair| pair[0] == pair[1]) };
            (Some(&class.provisioner), used.claim.modes, has_choice)
        }
        _ => return false,
    };
    let attaches = |driver: &str| {
        !world.cluster.get(&Kind::CSI_DRIVER, "", driver).is_ok_and(|driver| driver["spec"]["attachRequired"] == false)
    };
    has_choice && !modes.allows_many_nodes() && driver.is_some_and(|driver| attaches(driver))
}
