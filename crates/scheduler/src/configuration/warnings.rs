//! What kube-scheduler accepts without a word, although it is unlikely to do what was meant.

use schedlab_api::error::quoted;
use schedlab_api::{Object, Release, Value, schema};

use super::extension_points::{EVERY_PLUGIN, MULTI_POINT};
use super::{MOST_REMARKS, Remark};
use crate::{DEFAULT_SCHEDULER, Point, plugins};

/// The warnings about a configuration that was accepted.
pub fn warnings(written: &Value, release: Release) -> Vec<Remark> {
    let (profiles, mut found) = (written["profiles"].items(), Vec::new());
    let is_default = |profile: &Value| profile["schedulerName"].as_str().is_none_or(|name| name == DEFAULT_SCHEDULER);
    if !profiles.is_empty() && !profiles.iter().any(is_default) {
        let message = format!("no profile is named {DEFAULT_SCHEDULER}, so pods that name no scheduler stay Pending");
        found.push(Remark::new("profiles[0].schedulerName", message));
    }
    for (index, profile) in profiles.iter().enumerate() {
        for field in Point::ALL.iter().map(|point| point.field()).chain([MULTI_POINT]) {
            for (position, plugin) in profile["plugins"][field]["disabled"].items().iter().enumerate() {
                let name = plugin["name"].text();
                if name != EVERY_PLUGIN && plugins::find(name, release).is_none() && found.len() < MOST_REMARKS {
                    let path = format!("profiles[{index}].plugins.{field}.disabled[{position}].name");
                    let message = format!("there is no plugin {}, so disabling it changes nothing", quoted(name));
                    found.push(Remark::new(&path, message).suggesting_plugin(name, release));
                }
            }
        }
        for (position, entry) in profile["pluginConfig"].items().iter().enumerate() {
            let name = entry["name"].text();
            if schema::plugin_arguments(name).is_none() && found.len() < MOST_REMARKS {
                let path = format!("profiles[{index}].pluginConfig[{position}].name");
                let warning =
                    Remark::new(&path, format!("no plugin {} takes arguments, so these change nothing", quoted(name)));
                found.push(if plugins::find(name, release).is_some() {
                    warning
                } else {
                    warning.suggesting_plugin(name, release)
                });
            }
        }
    }
    found
}
