//! NodeResourcesBalancedAllocation: favours the node whose resources would be used in equal shares, or in later
//! releases the node whose balance the pod improves most.
//!
//! Upstream: `plugins/noderesources/balanced_allocation.go`.

use std::rc::Rc;

use schedlab_api::release::changes::control_plane::BALANCE_SCORES_IMPROVEMENT;
use schedlab_api::{FieldError, Release, Value};
use schedlab_explanation::why::{NodeVerdict, Reason};
use schedlab_message::message;

use super::resource_scoring::{self, Counting, Demand, Weighted};
use crate::framework::{MAX_SCORE, Plugin, State};
use crate::snapshot::NodeView;
use crate::{Candidate, PodSpec, Point, Registration, Snapshot};

pub(super) const PLUGIN: Registration = Registration {
    weight: 1,
    new,
    ..Registration::new("NodeResourcesBalancedAllocation", &[Point::PreScore, Point::Score])
};

struct BalancedAllocation {
    resources: Vec<Weighted>,
    scores_improvement: bool,
}

fn new(args: &Value, release: Release, errors: &mut Vec<FieldError>) -> Rc<dyn Plugin> {
    let resources = resource_scoring::read(&args["resources"]);
    for (index, Weighted { name, weight }) in resources.iter().enumerate() {
        if resources[..index].iter().any(|earlier| earlier.name == *name) {
            errors.push(FieldError::duplicate(&format!("resources[{index}].name"), &(**name).into()));
        }
        if *weight != 1 {
            errors.push(FieldError::invalid(&format!("resources[{index}].weight"), &(*weight).into(), "must be 1"));
        }
    }
    Rc::new(BalancedAllocation { resources, scores_improvement: release.has(BALANCE_SCORES_IMPROVEMENT) })
}

impl Plugin for BalancedAllocation {
    /// A pod that requests none of the resources cannot change the balance, and is not scored.
    fn prepare(&self, candidate: &Candidate, _: &Snapshot) -> Option<Box<dyn State>> {
        let pod = candidate.shape.spec.clone();
        let demands = Demand::all(&self.resources, &pod.requests);
        let is_scored = demands.iter().any(|demand| demand.asked != 0);
        is_scored.then(|| Box::new(Balance { pod, demands, scores_improvement: self.scores_improvement }) as _)
    }

    fn advantage(&self, pod: &PodSpec, _: &NodeVerdict) -> Option<Reason> {
        let resources = resource_scoring::in_words(&Demand::all(&self.resources, &pod.requests));
        let text = match self.scores_improvement {
            true => message!("score-improves-balance", resources),
            false => message!("score-balanced", resources),
        };
        Some(PLUGIN.reason(text, None))
    }
}

#[derive(Clone)]
struct Balance {
    pod: Rc<PodSpec>,
    demands: Vec<Demand>,
    scores_improvement: bool,
}

impl State for Balance {
    fn holds_for(&self, pod: &PodSpec) -> bool {
        self.pod.requests == pod.requests
    }

    fn filters(&self) -> bool {
        false
    }

    fn scores(&self) -> bool {
        true
    }

    #[inline]
    fn score(&self, node: NodeView) -> i32 {
        let with_pod = self.evenness(node, |demand| demand.asked);
        if !self.scores_improvement {
            return with_pod;
        }
        // A pod that changes nothing scores three quarters of the most.
        let gain = with_pod - self.evenness(node, |_| 0);
        MAX_SCORE / 2 + (MAX_SCORE / 2 + gain) / 2
    }
}

impl Balance {
    /// How evenly the node's resources would be used, with so much added to each.
    #[inline]
    fn evenness(&self, node: NodeView, added: impl Fn(&Demand) -> i64) -> i32 {
        let share = |demand: &Demand| {
            let gauge = demand.gauge(node, Counting::Requested)?;
            Some((gauge.used.saturating_add(added(demand)) as f64 / gauge.allocatable as f64).min(1.0))
        };
        let deviation = match &self.demands[..] {
            [first, second] => {
                share(first).zip(share(second)).map_or(0.0, |(first, second)| deviation(&[first, second]))
            }
            demands => deviation(&demands.iter().filter_map(share).collect::<Vec<_>>()),
        };
        ((1.0 - deviation) * f64::from(MAX_SCORE)) as i32
    }
}

/// The standard deviation. Two shares have a formula of their own, which rounds differently.
#[inline]
fn deviation(shares: &[f64]) -> f64 {
    match shares {
        [] | [_] => 0.0,
        [first, second] => ((first - second) / 2.0).abs(),
        _ => {
            let mean = shares.iter().sum::<f64>() / shares.len() as f64;
            (shares.iter().map(|share| (share - mean) * (share - mean)).sum::<f64>() / shares.len() as f64).sqrt()
        }
    }
}
