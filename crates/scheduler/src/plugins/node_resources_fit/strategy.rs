//! The `scoringStrategy` of NodeResourcesFit.
//!
//! Upstream: `least_allocated.go`, `most_allocated.go` and `requested_to_capacity_ratio.go` in `plugins/noderesources`.

use schedlab_api::release::changes::control_plane::RATIO_MUST_SUIT_STRATEGY;
use schedlab_api::{FieldError, Object, Release, Value};
use schedlab_message::{Message, message};

use crate::PodSpec;
use crate::allocation::Gauge;
use crate::framework::MAX_SCORE;
use crate::plugins::resource_scoring::{self, Counting, Demand, Weighted};
use crate::plugins::utilization_shape::{self, score_on};
use crate::snapshot::NodeView;

const RATIO: &str = "scoringStrategy.requestedToCapacityRatio";

enum Kind {
    LeastAllocated,
    MostAllocated,
    /// Points of a line: a utilization in percent, and the score there.
    RequestedToCapacityRatio(Vec<(i64, i64)>),
}

pub(super) struct Strategy {
    kind: Kind,
    resources: Vec<Weighted>,
}

impl Strategy {
    pub fn new(strategy: &Value, release: Release, errors: &mut Vec<FieldError>) -> Self {
        let (ratio, known) =
            (&strategy["requestedToCapacityRatio"], ["LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"]);
        let name = if strategy.is_null() { known[0] } else { strategy["type"].text() };
        if !known.contains(&name) {
            errors.push(FieldError::unsupported("scoringStrategy.type", name, &known));
        }
        let resources = resource_scoring::read(&strategy["resources"]);
        for (index, Weighted { name, weight }) in
            resources.iter().enumerate().filter(|(_, each)| !(1..=100).contains(&each.weight))
        {
            let why = format!("resource weight of {name} not in valid range (0, 100]");
            errors.push(FieldError::invalid(
                &format!("scoringStrategy.resources[{index}].weight"),
                &(*weight).into(),
                &why,
            ));
        }
        // In older releases, upstream's path leaves out `requestedToCapacityRatio`.
        let path = format!("{}.shape", if release.has(RATIO_MUST_SUIT_STRATEGY) { RATIO } else { "scoringStrategy" });
        let mut shape = Vec::new();
        match (name == known[2], ratio.is_null()) {
            (false, true) => {}
            (true, true) if release.has(RATIO_MUST_SUIT_STRATEGY) => {
                errors.push(FieldError::required(RATIO, "must be specified when type is RequestedToCapacityRatio"));
            }
            (false, false) if release.has(RATIO_MUST_SUIT_STRATEGY) => {
                errors.push(FieldError::forbidden(RATIO, "must be nil when type is not RequestedToCapacityRatio"));
            }
            _ => shape = utilization_shape::read(&ratio["shape"], &path, release, errors),
        }
        let kind = match name {
            "MostAllocated" => Kind::MostAllocated,
            "RequestedToCapacityRatio" => Kind::RequestedToCapacityRatio(shape),
            _ => Kind::LeastAllocated,
        };
        Self { kind, resources }
    }

    pub fn demands(&self, pod: &PodSpec) -> Vec<Demand> {
        Demand::all(&self.resources, &pod.scored)
    }

    /// The weighted mean of the resources' scores.
    #[inline]
    pub fn score(&self, demands: &[Demand], node: NodeView) -> i32 {
        let (mut sum, mut weights) = (0, 0);
        for demand in demands {
            let Some(Gauge { used, allocatable }) = demand.gauge(node, Counting::Guessed) else { continue };
            let used = used.saturating_add(demand.asked).clamp(0, allocatable);
            let percent = |amount: i64| amount.saturating_mul(MAX_SCORE.into()) / allocatable;
            let score = match &self.kind {
                Kind::LeastAllocated => percent(allocatable - used),
                Kind::MostAllocated => percent(used),
                Kind::RequestedToCapacityRatio(shape) => match score_on(shape, percent(used)) {
                    0 => continue,
                    score => score,
                },
            };
            (sum, weights) = (sum + (score * demand.weight) as u32, weights + demand.weight as u32);
        }
        let rounding = if let Kind::RequestedToCapacityRatio(_) = self.kind { weights / 2 } else { 0 };
        (sum + rounding).checked_div(weights).unwrap_or(0) as i32
    }

    pub fn advantage(&self, pod: &PodSpec) -> Message {
        let demands = self.demands(pod);
        let resources = resource_scoring::in_words(&demands);
        let weighted = demands.iter().any(|each| each.weight != demands[0].weight);
        match self.kind {
            Kind::LeastAllocated => message!("score-least-allocated", resources, weighted),
            Kind::MostAllocated => message!("score-most-allocated", resources, weighted),
            Kind::RequestedToCapacityRatio(_) => message!("score-capacity-ratio", resources),
        }
    }
}
