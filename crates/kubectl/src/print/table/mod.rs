//! The tables of `get`. A kind's columns are written once, as pairs of header and value.

mod cluster;
mod others;
mod storage;
mod workloads;

use schedlab_api::{Kind, Labels, Object, Release, Time, Value};
use schedlab_cluster::{Cluster, Pod};

use super::age;
use super::tabs::Columns;
use crate::args::Args;
use crate::fields::{Fields, or};
use crate::resource::Target;
use crate::storage::is_default_class;

pub use cluster::{event_interval, event_object, last_seen, node_roles};
pub use workloads::selector_text;

/// A table being filled. Its header comes from the cells of its first row.
#[derive(Clone, Default)]
pub struct Table {
    /// The header so far, while one is still to be printed.
    header: Option<String>,
    /// Rows that have not been printed yet, with a tab after each cell but the last.
    rows: String,
    columns: Columns,
    wide: bool,
    release: Release,
}

impl Table {
    pub fn new(args: &Args, release: Release) -> Table {
        let header = (!args.is_on("no-headers")).then(String::new);
        Table { header, wide: args.text("output") == "wide", release, ..Table::default() }
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn add_header(&mut self, headers: Vec<&str>) {
        if self.header.take().is_some() {
            self.rows = headers.join("\t") + "\n";
        }
    }

    pub fn cell(&mut self, header: &str, value: &str) {
        if let Some(headers) = &mut self.header {
            headers.push_str(header);
            headers.push('\t');
        }
        if value.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            self.rows.push_str(value);
            return self.rows.push('\t');
        }
        // A value must not break the table's shape, or hold codes that a terminal would obey.
        let (shown, rest) = value.split_at(value.find(['\n', '\r']).unwrap_or(value.len()));
        self.rows.extend(shown.chars().map(|character| if character.is_control() { ' ' } else { character }));
        self.rows.push_str(if rest.is_empty() { "\t" } else { "...\t" });
    }

    fn number(&mut self, header: &str, value: &Value) {
        self.cell(header, &value.int().to_string());
    }

    /// A cell that says `<none>` when it is empty.
    fn optional(&mut self, header: &str, value: &str) {
        self.cell(header, or(value, "<none>"));
    }

    fn age(&mut self, object: &Value, now: Time) {
        self.cell("AGE", &age::since(object.at("metadata.creationTimestamp"), now));
    }

    pub fn end_row(&mut self) {
        self.rows.pop();
        self.rows.push('\n');
        if let Some(header) = self.header.take() {
            self.rows.insert_str(0, &format!("{}\n", header.trim_end_matches('\t')));
        }
    }

    /// The bytes that have not been printed yet.
    pub fn size(&self) -> usize {
        self.rows.len()
    }

    /// Prints the rows so far.
    pub fn flush(&mut self, out: &mut String) {
        self.columns.align(&std::mem::take(&mut self.rows), out);
    }
}

/// The columns that flags add around a kind's own.
#[derive(Clone)]
pub struct Layout {
    show_namespace: bool,
    show_kind: bool,
    show_labels: bool,
    /// The keys of `-L`, each with its header.
    label_columns: Vec<(String, String)>,
}

impl Layout {
    pub fn new(args: &Args, has_several_kinds: bool) -> Layout {
        let label_column = |key: &str| (key.into(), key.rsplit('/').next().unwrap_or(key).to_ascii_uppercase());
        Layout {
            show_namespace: args.is_on("all-namespaces"),
            show_kind: has_several_kinds || args.is_on("show-kind"),
            show_labels: args.is_on("show-labels"),
            label_columns: args.list("label-columns").into_iter().map(label_column).collect(),
        }
    }

    pub fn add_row(&self, target: &Target, cluster: &Cluster, table: &mut Table) {
        let Target { kind, object } = target;
        if *kind == Kind::POD
            && let Some(pod) = cluster.pod(target.namespace(), target.name())
        {
            return self.add_pod_row(pod, cluster.now(), table);
        }
        let is_default_class = *kind == Kind::STORAGE_CLASS && is_default_class(object);
        let name = format!("{}{}", target.name(), if is_default_class { " (default)" } else { "" });
        self.add_identity(kind, target.namespace(), &name, table);
        let add_cells =
            cluster::cells(kind).or(workloads::cells(kind)).or(storage::cells(kind)).unwrap_or(others::cells(kind));
        add_cells(object, cluster.now(), table);
        self.end_row(&object.labels(), table);
    }

    /// Adds a pod's row straight from the cluster's own record, which is many times faster than through JSON.
    pub fn add_pod_row(&self, pod: &Pod, now: Time, table: &mut Table) {
        self.add_identity(&Kind::POD, pod.namespace(), pod.name(), table);
        workloads::pod(pod, now, table);
        self.end_row(pod.labels(), table);
    }

    /// Adds the cells that come first: the namespace and the name.
    pub fn add_identity(&self, kind: &Kind, namespace: &str, name: &str, table: &mut Table) {
        if self.show_namespace && kind.namespaced {
            table.cell("NAMESPACE", namespace);
        }
        if *kind == Kind::EVENT {
            return;
        }
        if self.show_kind {
            table.cell("NAME", &format!("{}/{name}", kind.qualified_name()));
        } else {
            table.cell("NAME", name);
        }
    }

    fn end_row(&self, labels: &Labels, table: &mut Table) {
        for (key, header) in &self.label_columns {
            table.cell(header, labels.get(key).unwrap_or_default());
        }
        if self.show_labels {
            table.optional("LABELS", &labels.to_string());
        }
        table.end_row();
    }
}

/// Adds the cells that follow an object's name.
type Cells = fn(&Value, Time, &mut Table);

/// The labels at a path, as `a=b,c=d`.
pub fn labels_text(object: &Value, path: &str) -> String {
    Labels::from_value(object.at(path)).to_string()
}
