//! The checks of `pkg/scheduler/apis/config/validation/validation.go`.
//!
//! The simulated scheduler runs as with `--leader-elect=false`, so the values under `leaderElection` are not checked.

use schedlab_api::compact::BTreeSet;
use schedlab_api::error::quoted;
use schedlab_api::release::changes::control_plane::SHORT_CONFIGURATION_FAULTS;
use schedlab_api::{FieldError, Kind, Map, Object, Release, Value};

use super::{Remark, profiles};
use crate::{Point, plugins};

/// Plugins that earlier releases had.
const REMOVED_PLUGINS: [&str; 4] = ["AzureDiskLimits", "CinderLimits", "EBSLimits", "GCEPDLimits"];
/// The plugin whose arguments are checked only when a profile uses it.
const CHECKED_WHEN_USED: &str = "NodeResourcesFit";

/// The faults of a decoded and defaulted configuration.
pub(super) fn validate(value: &Value, release: Release) -> Vec<Remark> {
    let mut faults = Faults::default();
    let burst = &value["clientConnection"]["burst"];
    faults.require(burst.int() >= 0, "clientConnection.burst", burst, "must be non-negative");
    let parallelism = &value["parallelism"];
    let is_positive = parallelism.is_null() || parallelism.int() > 0;
    faults.require(is_positive, "parallelism", parallelism, "should be an integer value greater than zero");
    let profiles = value["profiles"].items();
    for (index, profile) in profiles.iter().enumerate() {
        faults.profile(profile, &format!("profiles[{index}]"), &profiles[..index], release);
    }
    faults.common_queue_sort(profiles, release);
    faults.percentage(value, "");
    let (initial, max) = (&value["podInitialBackoffSeconds"], &value["podMaxBackoffSeconds"]);
    faults.require(initial.int() > 0, "podInitialBackoffSeconds", initial, "must be greater than 0");
    let detail = "must be greater than or equal to PodInitialBackoffSeconds";
    faults.require(max.int() >= initial.int(), "podMaxBackoffSeconds", max, detail);
    if !value["extenders"].is_null() {
        let message = "extenders are not simulated: an extender is a web service that takes part in every decision";
        faults.0.push(Remark::new("extenders", message.to_owned()).with_hint("remove them to see what the plugins do"));
    }
    faults.0
}

#[derive(Default)]
struct Faults(Vec<Remark>);

impl Faults {
    fn require(&mut self, holds: bool, path: &str, value: &Value, detail: &str) {
        if !holds {
            self.0.push(FieldError::invalid(path, value, detail).into());
        }
    }

    fn percentage(&mut self, holder: &Value, prefix: &str) {
        let (value, path) = (&holder["percentageOfNodesToScore"], format!("{prefix}percentageOfNodesToScore"));
        self.require((0..=100).contains(&value.int()), &path, value, "not in valid range [0-100]");
    }

    fn profile(&mut self, profile: &Value, path: &str, earlier: &[Value], release: Release) {
        let (name, name_path) = (profile["schedulerName"].text(), format!("{path}.schedulerName"));
        if name.is_empty() {
            self.0.push(FieldError::required(&name_path, "").into());
        }
        self.percentage(profile, &format!("{path}."));
        for field in Point::ALL.iter().map(|point| point.field()) {
            for (index, plugin) in profile["plugins"][field]["enabled"].items().iter().enumerate() {
                self.not_removed(&plugin["name"], &format!("{path}.plugins.{field}.enabled[{index}]"));
            }
        }
        let mut seen = BTreeSet::new();
        for (index, entry) in profile["pluginConfig"].items().iter().enumerate() {
            let (name, path) = (entry["name"].text(), format!("{path}.pluginConfig[{index}]"));
            if !seen.insert(name) {
                self.0.push(FieldError::duplicate(&path, &name.into()).into());
            }
            self.not_removed(&entry["name"], &path);
            if let Some(plugin) = plugins::find(name, release).filter(|_| name != CHECKED_WHEN_USED)
                && let Err(error) = plugin.configure(&entry["args"], release)
            {
                let path = format!("{path}.args");
                self.0.extend(profiles::argument_faults(error, &path, &format!("{path}.")));
            }
        }
        if earlier.iter().any(|other| other["schedulerName"].text() == name) {
            let fault = Remark::from(FieldError::duplicate(&name_path, &Map::new().into()));
            self.0.push(fault.with_hint("give each profile a name of its own"));
        }
    }

    fn not_removed(&mut self, name: &Value, path: &str) {
        if REMOVED_PLUGINS.contains(&name.text()) {
            let version = quoted(&Kind::SCHEDULER_CONFIGURATION.api_version());
            let detail = format!("was invalid in version \"v1\" (KubeSchedulerConfiguration is version {version})");
            self.0.push(
                Remark::from(FieldError::invalid(path, name, &detail)).with_hint("NodeVolumeLimits does its work"),
            );
        }
    }

    /// The profiles share one queue, so they must say the same about its order.
    fn common_queue_sort(&mut self, profiles: &[Value], release: Release) {
        let count = profiles[0]["plugins"]["queueSort"]["enabled"].items().len();
        if count > 1 {
            let (path, detail) = ("profiles[0].plugins.queueSort", "only one queue sort plugin can be enabled");
            let error = FieldError::invalid(&format!("{path}.Enabled"), &count.into(), detail);
            self.0.push(Remark::new(&format!("{path}.enabled"), error.to_string()));
        }
        let first = queue_sort(&profiles[0]);
        for (index, own) in profiles.iter().map(queue_sort).enumerate().filter(|(_, own)| *own != first) {
            let (path, category) = (format!("profiles[{index}].plugins.queueSort"), format!("Invalid value: {own}"));
            let field = if release.has(SHORT_CONFIGURATION_FAULTS) { "" } else { "queueSort " };
            let detail = format!("{field}must be the same for all profiles");
            self.0.push(FieldError::with_detail(&path, &category, &detail).into());
        }
    }
}

/// A profile's `queueSort` as kube-scheduler prints it. The weight of a disabled plugin is dropped.
fn queue_sort(profile: &Value) -> String {
    let list = |field: &str| {
        let entry = |plugin: &Value| {
            let weight = if field == "enabled" { plugin["weight"].int() } else { 0 };
            format!("{{\"Name\":{},\"Weight\":{weight}}}", quoted(plugin["name"].text()))
        };
        let entries: Vec<String> = profile["plugins"]["queueSort"][field].items().iter().map(entry).collect();
        if entries.is_empty() { "null".to_owned() } else { format!("[{}]", entries.join(",")) }
    };
    format!("{{\"Enabled\":{},\"Disabled\":{}}}", list("enabled"), list("disabled"))
}
