//! A KubeSchedulerConfiguration, read as kube-scheduler reads it when it starts: decoded, then validated, then made
//! into profiles. The first of these steps that finds a fault is the last.

mod decoding;
mod extension_points;
mod profiles;
mod remark;
#[cfg(test)]
mod tests;
mod validation;
mod warnings;

use std::rc::Rc;

use schedlab_api::yaml::Node;
use schedlab_api::{Kind, Object, Release, Value};

pub use self::remark::Remark;
pub use self::warnings::warnings;
use crate::{DEFAULT_SCHEDULER, Profile};

const DEFAULT_INITIAL_BACKOFF_SECONDS: i64 = 1;
const DEFAULT_MAX_BACKOFF_SECONDS: i64 = 10;
/// More faults or warnings than this are not listed.
const MOST_REMARKS: usize = 100;

/// What the scheduler runs with.
#[derive(Clone)]
pub struct Configuration {
    /// At least one, each with a name of its own.
    pub profiles: Vec<Rc<Profile>>,
    /// How long a pod waits after its first failed attempt.
    pub initial_backoff_seconds: i64,
    /// The longest that a pod waits after a failed attempt.
    pub max_backoff_seconds: i64,
}

impl Configuration {
    /// What runs when no configuration has been given.
    pub fn built_in(release: Release) -> Configuration {
        Configuration {
            profiles: vec![Rc::new(Profile::built_in(release))],
            initial_backoff_seconds: DEFAULT_INITIAL_BACKOFF_SECONDS,
            max_backoff_seconds: DEFAULT_MAX_BACKOFF_SECONDS,
        }
    }

    /// Reads a configuration, or says why the scheduler would refuse to start with it.
    pub fn from_value(written: &Value, release: Release) -> Result<Configuration, Vec<Remark>> {
        let mut value = decoding::decode(written)?;
        add_defaults(&mut value);
        unless_any(validation::validate(&value, release))?;
        let profiles =
            (0..value["profiles"].items().len()).map(|index| profiles::build(&value, index, release).map(Rc::new));
        Ok(Configuration {
            profiles: profiles.collect::<Result<_, _>>()?,
            initial_backoff_seconds: value["podInitialBackoffSeconds"].int(),
            max_backoff_seconds: value["podMaxBackoffSeconds"].int(),
        })
    }

    /// As [`Configuration::from_value`], and also refuses a key that is written twice, which only the text shows.
    pub fn from_yaml(written: &Value, node: Node, release: Release) -> Result<Configuration, Vec<Remark>> {
        unless_any(decoding::repeated_keys(node))?;
        Configuration::from_value(written, release)
    }
}

/// Whether a document is meant as a configuration, even if its version or its kind is wrong.
pub fn is_configuration(document: &Value) -> bool {
    let kind = Kind::SCHEDULER_CONFIGURATION;
    document["kind"].text() == kind.name || document["apiVersion"].text().split('/').next() == Some(&kind.group)
}

/// The defaults of `pkg/scheduler/apis/config/v1/defaults.go`. Each plugin has those of its own arguments.
fn add_defaults(value: &mut Value) {
    let fill = |field: &mut Value, default: Value| {
        if field.is_null() {
            *field = default;
        }
    };
    fill(&mut value["podInitialBackoffSeconds"], DEFAULT_INITIAL_BACKOFF_SECONDS.into());
    fill(&mut value["podMaxBackoffSeconds"], DEFAULT_MAX_BACKOFF_SECONDS.into());
    fill(&mut value["profiles"], vec![Value::Null].into());
    if let Some([only]) = value["profiles"].as_array_mut().map(Vec::as_mut_slice) {
        fill(&mut only["schedulerName"], DEFAULT_SCHEDULER.into());
    }
}

fn unless_any(mut faults: Vec<Remark>) -> Result<(), Vec<Remark>> {
    faults.truncate(MOST_REMARKS);
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}
