//! A description being written: indented lines whose cells are parted by tabs.

use schedlab_api::release::Change;
use schedlab_api::{Object, Release, Value};

use crate::fields::{Fields, controller, or, plain};
use crate::print::age;
use crate::writer::LAST_APPLIED;

/// Longer annotations move to a line of their own, and are cut off there.
const ANNOTATION_WIDTH: usize = 140;

pub struct Page {
    text: String,
    release: Release,
}

impl Page {
    pub fn new(release: Release) -> Page {
        Page { text: String::new(), release }
    }

    /// Whether the kubectl that writes the page has a change.
    pub fn has(&self, change: Change) -> bool {
        self.release.has(change)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn line(&mut self, level: usize, line: &str) {
        self.text.extend(std::iter::repeat_n("  ", level));
        // An object's text must not be able to steer a terminal.
        self.text.push_str(&line.replace('\x1b', "^[").replace('\r', "\\r"));
        self.text.push('\n');
    }

    pub fn row(&mut self, level: usize, cells: &[&str]) {
        self.line(level, &cells.join("\t"));
    }

    /// A row of column names, underlined.
    pub fn header(&mut self, level: usize, names: &[&str]) {
        self.row(level, names);
        self.line(level, &names.iter().map(|name| "-".repeat(name.len())).collect::<Vec<_>>().join("\t"));
    }

    pub fn field(&mut self, level: usize, label: &str, text: &str) {
        self.line(level, &format!("{label}:\t{text}"));
    }

    /// A field that shows the value, or `otherwise` when it is null or empty.
    pub fn value_or(&mut self, level: usize, label: &str, value: &Value, otherwise: &str) {
        self.field(level, label, or(&plain(value), otherwise));
    }

    /// Fields for those of the paths that have a value.
    pub fn present(&mut self, level: usize, object: &Value, fields: &[(&str, &str)]) {
        for (label, path) in fields {
            let text = plain(object.at(path));
            if !text.is_empty() {
                self.field(level, label, &text);
            }
        }
    }

    /// A field with a date, if there is one.
    pub fn date(&mut self, level: usize, label: &str, timestamp: &Value) {
        if !timestamp.is_null() {
            self.field(level, label, &age::long_date(timestamp));
        }
    }

    /// A field with one item a line.
    pub fn list(&mut self, level: usize, label: &str, items: &[String]) {
        self.field(level, label, or(&items.join("\n\t"), "<none>"));
    }

    /// A heading for the lines that follow, or a field that says there are none.
    pub fn section(&mut self, level: usize, label: &str, is_empty: bool) {
        self.line(level, &format!("{label}:{}", if is_empty { "\t<none>" } else { "" }));
    }

    /// A map of strings, with one `key=value` a line.
    pub fn pairs(&mut self, level: usize, label: &str, map: &Value) {
        self.list(
            level,
            label,
            &map.entries().map(|(key, value)| format!("{key}={}", value.text())).collect::<Vec<_>>(),
        );
    }

    /// A map of quantities under a heading, if it has any.
    pub fn quantities(&mut self, level: usize, label: &str, map: &Value) {
        if map.entries().next().is_some() {
            self.section(level, label, false);
            map.entries().for_each(|(name, amount)| self.field(level + 1, name, &plain(amount)));
        }
    }

    pub fn annotations(&mut self, level: usize, object: &Value) {
        let mut lines = Vec::new();
        for (key, value) in
            object.entries_at("metadata.annotations").into_iter().filter(|(key, _)| *key != LAST_APPLIED)
        {
            let value = value.text().strip_suffix('\n').unwrap_or(value.text());
            if key.len() + value.len() + 2 <= ANNOTATION_WIDTH && !value.contains('\n') {
                lines.push(format!("{key}: {value}"));
                continue;
            }
            lines.push(format!("{key}:"));
            for line in value.split('\n') {
                let shown: String = line.chars().take(ANNOTATION_WIDTH - 2).collect();
                lines.push(format!("  {shown}{}", if shown.len() < line.len() { "..." } else { "" }));
            }
        }
        self.list(level, "Annotations", &lines);
    }

    /// The name, and the namespace if there is one.
    pub fn identity(&mut self, object: &Value) {
        self.present(0, object, &[("Name", "metadata.name"), ("Namespace", "metadata.namespace")]);
    }

    pub fn labels_and_annotations(&mut self, object: &Value) {
        self.pairs(0, "Labels", object.at("metadata.labels"));
        self.annotations(0, object);
    }

    pub fn created(&mut self, object: &Value) {
        self.date(0, "CreationTimestamp", object.at("metadata.creationTimestamp"));
    }

    pub fn controlled_by(&mut self, object: &Value) {
        let owner = controller(object);
        if !owner.is_null() {
            self.field(0, "Controlled By", &format!("{}/{}", owner.text_at("kind"), owner.text_at("name")));
        }
    }
}
