//! Which plugins run at each extension point, in what order and with what weight: the default list as a profile's
//! `plugins` changes it. See `pkg/scheduler/apis/config/v1/default_plugins.go` and `framework/runtime/framework.go`.

use schedlab_api::error::quoted;
use schedlab_api::{Object, Release, Value};

use super::Remark;
use crate::{Point, Registration, plugins};

pub(super) const MULTI_POINT: &str = "multiPoint";
pub(super) const EVERY_PLUGIN: &str = "*";

/// A plugin in an `enabled` list.
#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub name: &'a str,
    /// One if none is given.
    pub weight: i32,
    /// Where it is written. For a default plugin that is the profile's `plugins`.
    pub path: String,
}

/// A profile's `plugins`, with the defaults merged in.
pub(super) struct ExtensionPoints<'a> {
    pub release: Release,
    written: &'a Value,
    path: String,
    multi_point: Vec<Entry<'a>>,
}

impl<'a> ExtensionPoints<'a> {
    pub fn new(written: &'a Value, path: String, release: Release) -> ExtensionPoints<'a> {
        let mut points = ExtensionPoints { release, written, path, multi_point: Vec::new() };
        let mut added = points.enabled(MULTI_POINT);
        let are_all_disabled = points.is_disabled(MULTI_POINT, EVERY_PLUGIN);
        for default in plugins::defaults(release) {
            if are_all_disabled || points.is_disabled(MULTI_POINT, default.name) {
                continue;
            }
            // A default plugin that is named again keeps its place, and loses its default weight.
            let entry = match added.iter().rposition(|entry| entry.name == default.name) {
                Some(position) => added.remove(position),
                None => Entry { name: default.name, weight: default.weight.max(1), path: points.path.clone() },
            };
            points.multi_point.push(entry);
        }
        points.multi_point.append(&mut added);
        points
    }

    /// Whether any list enables the plugin. Then it is started, even if it runs at no point.
    pub fn mentions(&self, name: &str) -> bool {
        let names_it = |point: &Point| self.list(point.field(), "enabled").iter().any(|entry| entry["name"] == name);
        self.multi_point.iter().any(|entry| entry.name == name) || Point::ALL.iter().any(names_it)
    }

    /// The plugins that run at a point, in order. Those that the point's own list shares with `multiPoint` come first,
    /// then the rest of `multiPoint`, and then the rest of its own.
    pub fn at(&self, point: Point) -> Result<Vec<Entry<'a>>, Vec<Remark>> {
        let (field, mut own) = (point.field(), Vec::new());
        for entry in self.enabled(field) {
            if !registration(&entry, point, self.release)?.points.contains(&point) {
                return Err(entry.fault(format!(
                    "plugin {} does not extend {} plugin",
                    quoted(entry.name),
                    interface(point)
                )));
            }
            add_once(&mut own, entry, point)?;
        }
        if self.is_disabled(field, EVERY_PLUGIN) {
            return Ok(own);
        }
        let is_inherited =
            |plugin: &&Registration| plugin.points.contains(&point) && !self.is_disabled(field, plugin.name);
        let inherited: Vec<&str> = plugins::all(self.release).filter(is_inherited).map(|plugin| plugin.name).collect();
        let (mut shared, mut middle) = (Vec::new(), Vec::new());
        for entry in &self.multi_point {
            if !inherited.contains(&registration(entry, point, self.release)?.name) {
                continue;
            }
            if own.iter().any(|other| other.name == entry.name) {
                shared.push(entry.name);
            } else {
                add_once(&mut middle, entry.clone(), point)?;
            }
        }
        let (first, last): (Vec<_>, Vec<_>) = own.into_iter().partition(|entry| shared.contains(&entry.name));
        Ok([first, middle, last].concat())
    }

    /// The entries that give weights: for each plugin that can score, its first under `score` or else `multiPoint`.
    pub fn weighted(&self) -> Vec<Entry<'a>> {
        let mut weighted: Vec<Entry> = Vec::new();
        for entry in self.enabled(Point::Score.field()).iter().chain(&self.multi_point) {
            let can_score =
                plugins::find(entry.name, self.release).is_some_and(|plugin| plugin.points.contains(&Point::Score));
            if can_score && weighted.iter().all(|other| other.name != entry.name) {
                weighted.push(entry.clone());
            }
        }
        weighted
    }

    fn list(&self, field: &str, list: &str) -> &'a [Value] {
        self.written[field][list].items()
    }

    fn enabled(&self, field: &str) -> Vec<Entry<'a>> {
        let entry = |(index, plugin): (usize, &'a Value)| Entry {
            name: plugin["name"].text(),
            weight: plugin["weight"].as_i64().map_or(1, |weight| weight as i32),
            path: format!("{}.{field}.enabled[{index}]", self.path),
        };
        self.list(field, "enabled").iter().enumerate().map(entry).collect()
    }

    fn is_disabled(&self, field: &str, name: &str) -> bool {
        self.list(field, "disabled").iter().any(|plugin| plugin["name"] == name)
    }
}

impl Entry<'_> {
    fn fault(&self, message: String) -> Vec<Remark> {
        vec![Remark::new(&format!("{}.name", self.path), message)]
    }
}

fn registration(entry: &Entry, point: Point, release: Release) -> Result<&'static Registration, Vec<Remark>> {
    plugins::find(entry.name, release).ok_or_else(|| {
        let message = format!("{} {} does not exist", interface(point), quoted(entry.name));
        vec![Remark::new(&format!("{}.name", entry.path), message).suggesting_plugin(entry.name, release)]
    })
}

fn add_once<'a>(list: &mut Vec<Entry<'a>>, entry: Entry<'a>, point: Point) -> Result<(), Vec<Remark>> {
    if list.iter().any(|other| other.name == entry.name) {
        return Err(entry.fault(format!(
            "plugin {} already registered as \"{}\"",
            quoted(entry.name),
            interface(point)
        )));
    }
    list.push(entry);
    Ok(())
}

/// The name of a point's Go interface, such as `PreFilterPlugin`.
fn interface(point: Point) -> String {
    let (first, rest) = point.field().split_at(1);
    format!("{}{rest}Plugin", first.to_ascii_uppercase())
}
