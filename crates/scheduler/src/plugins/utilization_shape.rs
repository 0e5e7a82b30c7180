//! A plugin's `shape`: a line through points, each a utilization in percent and the score there.
//!
//! Upstream: `plugins/helper/shape_score.go`.

use schedlab_api::release::changes::control_plane::SHORT_CONFIGURATION_FAULTS;
use schedlab_api::{FieldError, Object, Release, Value};

pub(super) fn read(shape: &Value, path: &str, release: Release, errors: &mut Vec<FieldError>) -> Vec<(i64, i64)> {
    let points: Vec<_> = shape.items().iter().map(|point| (point["utilization"].int(), point["score"].int())).collect();
    if points.is_empty() {
        errors.push(FieldError::required(path, "at least one point must be specified"));
    }
    let mut refuse = |index, field, value: i64, why: &str| {
        errors.push(FieldError::invalid(&format!("{path}[{index}].{field}"), &value.into(), why))
    };
    if let Some(index) = (1..points.len()).find(|&index| points[index - 1].0 >= points[index].0) {
        let field = if release.has(SHORT_CONFIGURATION_FAULTS) { "" } else { "utilization " };
        refuse(index, "utilization", points[index].0, &format!("{field}values must be sorted in increasing order"));
    }
    for (index, &(utilization, score)) in points.iter().enumerate() {
        if !(0..=100).contains(&utilization) {
            refuse(index, "utilization", utilization, "not in valid range [0, 100]");
        }
        if !(0..=10).contains(&score) {
            refuse(index, "score", score, "not in valid range [0, 10]");
        }
    }
    points.into_iter().map(|(utilization, score)| (utilization, score.saturating_mul(10))).collect()
}

/// The line is level before its first point and after its last.
pub(super) fn score_on(shape: &[(i64, i64)], utilization: i64) -> i64 {
    let (before, after) = shape.split_at(shape.partition_point(|point| point.0 < utilization));
    match (before.last(), after.first()) {
        (Some(left), Some(right)) => left.1 + (right.1 - left.1) * (utilization - left.0) / (right.0 - left.0),
        (left, right) => left.or(right).map_or(0, |point| point.1),
    }
}
