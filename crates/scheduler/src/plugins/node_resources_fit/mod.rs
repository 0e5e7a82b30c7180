//! NodeResourcesFit: requests must fit what is left, and a strategy scores how full the node would be.
//!
//! Upstream: `plugins/noderesources/fit.go`.

mod strategy;

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::SMALL_NODE_IS_UNRESOLVABLE;
use schedlab_api::{FieldError, Object, Release, Value, names};
use schedlab_explanation::why::{NodeVerdict, Obstacle, Reason};
use schedlab_message::message;
use strategy::Strategy;

use super::resource_scoring::Demand;
use crate::allocation::{Allocation, Gauge};
use crate::framework::{Code, Objection, Plugin, State};
use crate::resources::{in_words, quantity};
use crate::snapshot::NodeView;
use crate::{Candidate, ClusterEvent, NodeInfo, NodeSpec, PodSpec, Point, Registration, Resources, Snapshot};

/// Its entry in the registry.
pub const PLUGIN: Registration = Registration {
    weight: 1,
    new,
    without_pre_filter: Some("error reading \"PreFilterNodeResourcesFit\" from cycleState: not found"),
    ..Registration::new("NodeResourcesFit", &[Point::PreFilter, Point::Filter, Point::PreScore, Point::Score])
};

struct NodeResourcesFit {
    ignored: Vec<String>,
    ignored_groups: Vec<String>,
    strategy: Rc<Strategy>,
}

fn new(args: &Value, release: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    let [ignored, ignored_groups] = ["ignoredResources", "ignoredResourceGroups"].map(|list| {
        for (index, name) in args[list].items().iter().enumerate() {
            let has_slash = list == "ignoredResourceGroups" && name.text().contains('/');
            let slash = has_slash.then(|| "resource group name can't contain '/'".to_owned());
            let faults = slash.into_iter().chain(names::label_key(name.text()));
            errors.extend(faults.map(|why| FieldError::invalid(&format!("{list}[{index}]"), name, &why)));
        }
        args[list].items().iter().map(|name| name.text().to_owned()).collect()
    });
    Rc::new(NodeResourcesFit {
        ignored,
        ignored_groups,
        strategy: Rc::new(Strategy::new(&args["scoringStrategy"], release, errors)),
    })
}

impl NodeResourcesFit {
    /// Only an extended resource can be ignored.
    fn ignores(&self, resource: &str) -> bool {
        resource.split_once('/').is_some_and(|(group, _)| {
            !resource.contains("kubernetes.io/")
                && (self.ignored.iter().any(|name| name == resource)
                    || self.ignored_groups.iter().any(|name| name == group))
        })
    }
}

impl Plugin for NodeResourcesFit {
    fn prepare(&self, candidate: &Candidate, _: &Snapshot) -> Option<Box<dyn State>> {
        let pod = candidate.shape.spec.clone();
        let mut requests = pod.requests.clone();
        requests.others.retain(|(resource, _)| !self.ignores(resource));
        let too_small = match candidate.profile.release.has(SMALL_NODE_IS_UNRESOLVABLE) {
            true => Code::Unresolvable,
            false => Code::Unschedulable,
        };
        let (demands, strategy) = (self.strategy.demands(&pod), self.strategy.clone());
        Some(Box::new(Fit { demands, strategy, requests, pod, too_small }))
    }

    fn queueing_hint(&self, candidate: &Candidate, event: ClusterEvent, _: &Snapshot) -> bool {
        let pod = &candidate.shape.spec;
        event.may_be_new_node()
            || match event {
                ClusterEvent::Pod { new, .. } => new.is_none(),
                ClusterEvent::Node { old: Some(old), new: Some(new) } => {
                    wants(&pod.requests)
                        .any(|(name, asked)| asked > 0 && new.allocatable.get(name) > old.allocatable.get(name))
                        && lacks(pod, new, &NodeInfo::default()).next().is_none()
                }
                ClusterEvent::Node { .. } | ClusterEvent::Storage { .. } => false,
            }
    }

    fn advantage(&self, pod: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        Some(PLUGIN.reason(self.strategy.advantage(pod), None))
    }

    fn is_lenient(&self) -> bool {
        !self.ignored.is_empty() || !self.ignored_groups.is_empty()
    }
}

#[derive(Clone)]
struct Fit {
    pod: Rc<PodSpec>,
    /// Less those that the profile ignores.
    requests: Resources,
    strategy: Rc<Strategy>,
    demands: Vec<Demand>,
    /// The code for a node that could not hold the pod even when empty.
    too_small: Code,
}

impl State for Fit {
    fn holds_for(&self, pod: &PodSpec) -> bool {
        self.pod.requests == pod.requests && self.pod.scored == pod.scored
    }

    fn reads_pods(&self) -> bool {
        !self.requests.others.is_empty()
    }

    /// The details are a bit for each of [`wants`] that the node lacks.
    #[inline]
    fn filter(&self, node: NodeView) -> Option<Objection> {
        let (mut details, mut exceeds_node) = (0, false);
        let mut check = |position: usize, asked, gauge: Gauge| {
            if is_short(asked, gauge) {
                details |= 1 << position.min(31);
                exceeds_node |= position > 0 && asked > gauge.allocatable;
            }
        };
        let Allocation { pods, cpu, memory, ephemeral_storage, .. } = *node.allocation;
        check(0, 1, pods);
        check(1, self.requests.cpu, cpu);
        check(2, self.requests.memory, memory);
        check(3, self.requests.ephemeral_storage, ephemeral_storage);
        for (index, (resource, asked)) in self.requests.others.iter().enumerate() {
            check(4 + index, *asked, gauge(resource, node.spec()?, node.info));
        }
        let code = if exceeds_node { self.too_small } else { Code::Unschedulable };
        (details != 0).then_some(Objection { code, details, phrase: "" })
    }

    fn phrases(&self, objection: Objection) -> Vec<String> {
        let lacking = (0..32).zip(wants(&self.requests)).filter(|(position, _)| objection.details & 1 << position != 0);
        let phrase =
            |resource| if resource == "pods" { "Too many pods".to_owned() } else { format!("Insufficient {resource}") };
        lacking.map(|(_, (resource, _))| phrase(resource)).collect()
    }

    fn reasons(&self, node: NodeView, _: &Snapshot) -> Vec<Reason> {
        let lacking = node.spec().into_iter().flat_map(|spec| shortages(&self.requests, spec, node.info));
        lacking.map(|lack| reason(&self.pod, lack)).collect()
    }

    fn scores(&self) -> bool {
        true
    }

    #[inline]
    fn score(&self, node: NodeView) -> i32 {
        self.strategy.score(&self.demands, node)
    }
}

/// One resource that a node has too little of.
#[derive(Clone, Copy, Debug)]
pub struct Lack<'a> {
    pub resource: &'a str,
    pub asked: i64,
    pub used: i64,
    pub allocatable: i64,
}

/// A place among the node's pods, then the pod's requests.
fn wants(requests: &Resources) -> impl Iterator<Item = (&str, i64)> {
    [("pods", 1)].into_iter().chain(requests.iter())
}

fn gauge(resource: &str, node: &NodeSpec, info: &NodeInfo) -> Gauge {
    let used = if resource == "pods" { info.pods.len() as i64 } else { info.requested.get(resource) };
    Gauge { used, allocatable: node.allocatable.get(resource) }
}

#[inline]
fn is_short(asked: i64, Gauge { used, allocatable }: Gauge) -> bool {
    asked > 0 && asked > allocatable.saturating_sub(used)
}

/// Every resource that the node lacks for the pod.
pub fn lacks<'a>(pod: &'a PodSpec, node: &'a NodeSpec, info: &'a NodeInfo) -> impl Iterator<Item = Lack<'a>> {
    shortages(&pod.requests, node, info)
}

fn shortages<'a>(requests: &'a Resources, node: &'a NodeSpec, info: &'a NodeInfo) -> impl Iterator<Item = Lack<'a>> {
    wants(requests).filter_map(move |(resource, asked)| {
        let gauge @ Gauge { used, allocatable } = gauge(resource, node, info);
        is_short(asked, gauge).then_some(Lack { resource, asked, used, allocatable })
    })
}

fn reason(pod: &PodSpec, Lack { resource, asked, used, allocatable }: Lack) -> Reason {
    let free = allocatable.saturating_sub(used).max(0);
    let obstacle = Obstacle::Resource { name: resource.to_owned(), asked, free, allocatable };
    if resource == "pods" {
        return PLUGIN.objection(obstacle, message!("filter-too-many-pods", used, most = allocatable), None);
    }
    let (wanted, whole) = (in_words(resource, asked), in_words(resource, allocatable));
    let text = if allocatable == 0 {
        message!("filter-resource-absent", wanted)
    } else if asked > allocatable {
        message!("filter-node-too-small", wanted, whole)
    } else if resource.contains('/') {
        let [free, whole] = [free, allocatable].map(|amount| quantity(resource, amount).to_string());
        message!("filter-resource-in-use", wanted, free, whole)
    } else {
        message!("filter-resource-in-use", wanted, free = in_words(resource, free), whole)
    };
    PLUGIN.objection(obstacle, text, Some(requesting_field(pod, resource)))
}

fn requesting_field(pod: &PodSpec, resource: &str) -> String {
    let asks = |owner: &Value| owner["resources"]["requests"].get(resource).is_some();
    let container = |list| Some(format!("spec.{list}[{}].resources", pod.json[list].items().iter().position(asks)?));
    let in_containers = || container("containers").or_else(|| container("initContainers"));
    (!asks(&pod.json)).then(in_containers).flatten().unwrap_or_else(|| "spec.resources".to_owned())
}
