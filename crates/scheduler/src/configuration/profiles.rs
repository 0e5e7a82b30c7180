//! Making a profile of a valid configuration, as `pkg/scheduler/profile/profile.go` and `framework/runtime/framework.go`
//! do.

use schedlab_api::error::quoted;
use schedlab_api::release::changes::control_plane::OVERFLOW_NAMES_SCORE_PLUGINS;
use schedlab_api::{Object, Release, Value};

use super::Remark;
use super::extension_points::{Entry, ExtensionPoints};
use crate::{ArgsError, Configured, Enabled, Point, Profile, plugins};

/// A plugin's score is at most 100, and a node's total has 32 bits.
const MOST_TOTAL_WEIGHT: i64 = i32::MAX as i64 / 100;

/// The order in which kube-scheduler fills the points, which decides the fault that it reports.
const POINTS: [Point; 12] = [
    Point::PreFilter,
    Point::Filter,
    Point::PostFilter,
    Point::Reserve,
    Point::PreScore,
    Point::Score,
    Point::PreBind,
    Point::Bind,
    Point::PostBind,
    Point::Permit,
    Point::PreEnqueue,
    Point::QueueSort,
];

pub(super) fn build(configuration: &Value, index: usize, release: Release) -> Result<Profile, Vec<Remark>> {
    let written = &configuration["profiles"][index];
    let name = written["schedulerName"].text();
    let enabled = enabled_plugins(written, &format!("profiles[{index}]"), release).map_err(|mut faults| {
        let context = format!("initializing profiles: creating profile for scheduler name {name}: ");
        faults.iter_mut().for_each(|fault| fault.message.insert_str(0, &context));
        faults
    })?;
    let percentage = [written, configuration].iter().find_map(|holder| holder["percentageOfNodesToScore"].as_i64());
    Ok(Profile::new(name, percentage.unwrap_or(0) as i32, &enabled, release))
}

/// A plugin's objections to the arguments at `path`. Each message starts with `context`.
pub(super) fn argument_faults(error: ArgsError, path: &str, context: &str) -> Vec<Remark> {
    let fault = |(field, message): (String, String)| {
        // NodeResourcesFit reports its shape at another path than it is written at.
        let written = field.replacen("scoringStrategy.shape", "scoringStrategy.requestedToCapacityRatio.shape", 1);
        Remark::new(&format!("{path}.{written}"), format!("{context}{field}: {message}"))
    };
    error.errors.into_iter().map(fault).collect()
}

fn enabled_plugins(profile: &Value, path: &str, release: Release) -> Result<Vec<Enabled>, Vec<Remark>> {
    let points = ExtensionPoints::new(&profile["plugins"], format!("{path}.plugins"), release);
    let started = start_plugins(profile, path, &points)?;
    let mut enabled = Vec::new();
    for point in POINTS {
        for entry in points.at(point)? {
            let weight = if point == Point::Score { entry.weight } else { 0 };
            let plugin = started.iter().find(|(name, _)| *name == entry.name);
            enabled.extend(plugin.map(|(_, plugin)| Enabled { point, plugin: plugin.clone(), weight }));
        }
    }
    let count = |point: Point| enabled.iter().filter(|each| each.point == point).count();
    let name = quoted(profile["schedulerName"].text());
    let (point, plugin, message) = match (count(Point::QueueSort), count(Point::Bind)) {
        (1, 1..) => return check_weights(&points.weighted(), release).map(|()| enabled),
        (1, 0) => {
            let message = format!("at least one bind plugin is needed for profile with scheduler name {name}");
            (Point::Bind, "DefaultBinder", message)
        }
        (sorts, _) => {
            let message =
                format!("only one queue sort plugin required for profile with scheduler name {name}, but got {sorts}");
            (Point::QueueSort, "PrioritySort", message)
        }
    };
    let culprit = if profile["plugins"][point.field()].is_null() { "multiPoint" } else { point.field() };
    Err(vec![
        Remark::new(&format!("{path}.plugins.{culprit}.disabled"), message).with_hint(&format!("enable {plugin}")),
    ])
}

/// kube-scheduler adds the weights up in order. A negative one passes, unless another follows while the sum is below
/// zero: then its own check for overflow overflows.
fn check_weights(entries: &[Entry], release: Release) -> Result<(), Vec<Remark>> {
    let (mut sum, mut magnitude) = (0, 0);
    for (index, entry) in entries.iter().enumerate() {
        sum += i64::from(entry.weight);
        magnitude += i64::from(entry.weight).abs();
        let (culprit, hint) = if sum < 0 && index + 1 < entries.len() {
            (entry, "give it a weight above zero".to_owned())
        } else if magnitude > MOST_TOTAL_WEIGHT {
            let heaviest = entries.iter().max_by_key(|entry| entry.weight.unsigned_abs()).unwrap_or(entry);
            (heaviest, format!("the simulator's limit for the sum of the weights is {MOST_TOTAL_WEIGHT}"))
        } else {
            continue;
        };
        let context = if release.has(OVERFLOW_NAMES_SCORE_PLUGINS) { "score plugins: " } else { "" };
        let message = format!("{context}total score of Score plugins could overflow");
        return Err(vec![Remark::new(&format!("{}.weight", culprit.path), message).with_hint(&hint)]);
    }
    Ok(())
}

/// Every plugin that the profile enables anywhere, with its arguments.
fn start_plugins(
    profile: &Value,
    path: &str,
    points: &ExtensionPoints,
) -> Result<Vec<(&'static str, Configured)>, Vec<Remark>> {
    let (entries, mut started) = (profile["pluginConfig"].items(), Vec::new());
    for plugin in plugins::all(points.release).filter(|plugin| points.mentions(plugin.name)) {
        let index = entries.iter().position(|entry| entry["name"] == plugin.name).unwrap_or(entries.len());
        let configured =
            plugin.configure(&profile["pluginConfig"][index]["args"], points.release).map_err(|error| {
                let context = format!("initializing plugin \"{}\": ", plugin.name);
                argument_faults(error, &format!("{path}.pluginConfig[{index}].args"), &context)
            })?;
        started.push((plugin.name, configured));
    }
    Ok(started)
}
