//! Finds pods that need a host port on more nodes than have it free.
//!
//! A node has each port once. With `hostNetwork`, every `containerPort` is a host port.

use schedlab_api::compact::Sort;
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::{HostPort, NodeSpec};

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::{MOST_ITEMS, Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "host-port-clash",
    title: || message!("advice-port-title"),
    severity: Severity::Error,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    let Some(first_port) = pod.host_ports.first().filter(|_| workload.manner != Manner::Batch) else { return };
    let mut free = world.nodes.those(&|node| world.nodes.suits(workload, node));
    let usable = free.len() as i64;
    let (mut rival, mut is_earlier) = (None, true);
    for other in world.workloads() {
        is_earlier &= !std::ptr::eq(other, workload);
        let is_taken =
            |port: &&HostPort| other.spec().host_ports.iter().take(MOST_ITEMS).any(|taken| taken.clashes_with(port));
        if let Some(port) =
            pod.host_ports.iter().take(MOST_ITEMS).find(is_taken).filter(|_| !std::ptr::eq(other, workload))
        {
            let before = free.len();
            remove_held(world, other, is_earlier, &mut free);
            rival = rival.or((free.len() < before).then_some((other, port)));
        }
    }
    let (wanted, room) =
        (if workload.manner == Manner::Daemon { usable } else { workload.replicas() }, free.len() as i64);
    if usable == 0 || wanted <= room {
        return;
    }
    let port = rival.map_or(first_port, |(_, port)| port);
    let cause = match rival {
        Some((other, _)) => message!("advice-port-rival", rival = other.subject.label(), count = room),
        None => message!("advice-usable-domains", domain = "node", count = room),
    };
    let text = [
        message!("advice-port", port = port.port, protocol = port.protocol.to_string()),
        cause,
        message!("advice-some-stay-pending", count = wanted - room, total = wanted),
    ];
    report.add(&workload.port_pointer(port), &text);
    if workload.manner == Manner::Replicated && room > 0 {
        report.fix(
            message!("advice-fix-replicas", count = room),
            &[Change::Set("/spec/replicas".to_owned(), room.into())],
        );
    }
}

/// Takes away the nodes where another workload holds the port. One that has no pods yet holds it only if it comes first.
fn remove_held(world: &World, other: &Workload, is_earlier: bool, free: &mut Vec<&NodeSpec>) {
    if !other.pods.is_empty() {
        let mut held: Vec<&str> =
            other.pods.iter().filter(|pod| pod.is_active()).filter_map(|pod| pod.node()).collect();
        held.order();
        free.retain(|node| held.binary_search(&&*node.name).is_err());
    } else if is_earlier && other.manner != Manner::Batch {
        let suits = |node: &NodeSpec| world.nodes.suits(other, node);
        // It is sure to take only as many of these nodes as it cannot find elsewhere.
        let elsewhere = world.nodes.those(&suits).len() - free.iter().filter(|node| suits(node)).count();
        let mut sure = if other.manner == Manner::Daemon { i64::MAX } else { other.replicas() - elsewhere as i64 };
        free.retain(|node| {
            let is_taken = sure > 0 && suits(node);
            sure -= i64::from(is_taken);
            !is_taken
        });
    }
}
