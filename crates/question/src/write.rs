//! Writes steps as a script that a person would want to edit.

use std::time::Duration;

use schedlab_api::{Object, Release, Taint, Value, yaml};
use schedlab_scenario::{command_line, quote, seconds, write_file_command};

use crate::sketch::{ADD_NODE, IMPORT, Step, is_among, remove};

const STANDARD_NAMESPACES: &str = "default kube-node-lease kube-public kube-system";

/// A map or a list that fits within this column stays on one line.
const WIDTH: usize = 72;

#[derive(Default)]
pub(crate) struct Writer {
    pub text: String,
    /// When the text ends.
    pub end: Duration,
    unwritten_sleep: Duration,
    namespaces: Vec<String>,
    files: usize,
}

impl Writer {
    pub fn new(release: Release) -> Writer {
        let text =
            if release == Release::default() { String::new() } else { format!("lab use kubernetes {release}\n") };
        Writer { text, ..Writer::default() }
    }

    /// Whether two neighbours make one command.
    pub fn joins(one: &Step, other: &Step) -> bool {
        one.object.is_some()
            && other.object.is_some()
            && one.words == other.words
            && (!one.is(&ADD_NODE) || node_flags(one.body()) == node_flags(other.body()))
    }

    /// Writes the command of some steps that join.
    pub fn add(&mut self, steps: &[Step]) {
        let first = &steps[0];
        if first.words.is_empty() {
            self.unwritten_sleep += first.time;
            return;
        }
        self.flush();
        let mut line = command_line(&first.words);
        if first.is(&ADD_NODE) {
            steps.iter().for_each(|step| line.extend([" ", &quote(step.body().name())]));
            line += &node_flags(first.body());
        } else if first.object.is_some() {
            line += if first.is(&IMPORT) { " " } else { " -f " };
            line += &self.add_file(steps);
        }
        if !first.time.is_zero() {
            line = format!("timeout {} {line}", seconds(first.time));
        }
        // Each command starts when it did in the original, whatever the one before still waits for.
        let waits = first.has("drain") || first.has("replace") && first.has("--force");
        self.text.extend([line.as_str(), if waits { " &\n" } else { "\n" }]);
    }

    /// Writes the time that has passed since the last command.
    pub fn flush(&mut self) {
        let time = std::mem::take(&mut self.unwritten_sleep);
        if !time.is_zero() {
            self.text += &format!("sleep {}\n", seconds(time));
            self.end += time;
        }
    }

    fn add_file(&mut self, steps: &[Step]) -> String {
        let mut text = String::new();
        for step in steps {
            let object = step.body();
            let namespace = if step.kind() == "Namespace" { object.name() } else { object.namespace() };
            if !namespace.is_empty()
                && !is_among(namespace, STANDARD_NAMESPACES)
                && self.namespaces.iter().all(|known| known != namespace)
            {
                self.namespaces.push(namespace.to_owned());
                if step.kind() != "Namespace" && !step.is(&IMPORT) {
                    self.text += &format!("kubectl create namespace {}\n", quote(namespace));
                }
            }
            text += if text.is_empty() { "" } else { "---\n" };
            let mut object = object.clone();
            if namespace == "default" && !step.is(&IMPORT) {
                remove(&mut object, "/metadata", "namespace");
            }
            write_entries(&object, 0, &mut text);
        }
        self.files += 1;
        let name = if self.files == 1 { "objects.yaml".to_owned() } else { format!("objects-{}.yaml", self.files) };
        self.text += &write_file_command(&name, &text);
        name
    }
}

fn node_flags(node: &Value) -> String {
    let pairs = |map: &Value| map.entries().map(|(key, value)| format!("{key}={}", value.text())).collect();
    let taints = node["spec"]["taints"].items().iter().filter_map(Taint::from_value).map(|it| it.to_string()).collect();
    let lists: [(&str, Vec<String>); 3] = [
        ("labels", pairs(&node["metadata"]["labels"])),
        ("taints", taints),
        ("capacity", pairs(&node["status"]["capacity"])),
    ];
    let mut flags = String::new();
    for (flag, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
        flags += &format!(" --{flag}={}", quote(&items.join(",")));
    }
    flags
}

/// Writes a map in block style. Its first line is indented already.
fn write_entries(map: &Value, indent: usize, text: &mut String) {
    let fits = |value: &Value, line: &str, column| {
        !(value.is_object() || value.is_array()) || line.len() == 2 || column + line.len() <= WIDTH
    };
    for (index, (key, value)) in map.entries().enumerate() {
        let (margin, key, line) = (" ".repeat(indent), yaml::inline(&key.as_str().into()), yaml::inline(value));
        text.extend([if index == 0 { "" } else { &margin }, &key, ":"]);
        if fits(value, &line, if key == "spec" { WIDTH } else { indent + key.len() }) {
            text.extend([" ", &line, "\n"]);
        } else if value.is_object() {
            text.extend(["\n  ", &margin]);
            write_entries(value, indent + 2, text);
        } else {
            text.push('\n');
            for item in value.items() {
                text.extend([&margin, "- "]);
                match yaml::inline(item) {
                    line if !item.is_object() || fits(item, &line, indent) => text.extend([&line, "\n"]),
                    _ => write_entries(item, indent + 2, text),
                }
            }
        }
    }
}
