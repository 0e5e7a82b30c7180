//! How `get` shows objects: a kind's own table, custom columns, or one of the formats that every verb has.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_cluster::{Cluster, Pod};

use crate::args::Args;
use crate::failure::Failure;
use crate::print::columns::CustomColumns;
use crate::print::table::{Layout, Table};
use crate::print::{self, Printer};
use crate::resource::Target;
use crate::session::Session;

/// Adds an object's row to a table.
pub type AddRow = fn(&Layout, &Target, &Cluster, &mut Table);

#[derive(Clone)]
pub enum View {
    Table { table: Table, layout: Layout, add_row: AddRow },
    Custom(Table, CustomColumns),
    Objects(Printer),
}

impl View {
    pub fn new(args: &Args, has_several_kinds: bool, session: &Session) -> Result<View, Failure> {
        let (format, template) = print::format_and_template(args, session)?;
        let table = Table::new(args, session.cluster.release());
        if args.is_on("show-labels") && !["", "wide"].contains(&format) {
            return Err(format!("--show-labels option cannot be used with {format} printer").into());
        }
        let has_label_columns = !args.list("label-columns").is_empty();
        if has_label_columns && format.starts_with("custom-columns") && session.has(changes::LABEL_COLUMNS_NEED_TABLE) {
            return Err(format!("--label-columns option cannot be used with {} printer", args.text("output")).into());
        }
        let printer = match format {
            "custom-columns" => return Ok(View::Custom(table, CustomColumns::parse(template)?)),
            "custom-columns-file" => return Ok(View::Custom(table, CustomColumns::parse_file(template)?)),
            "wide" => None,
            _ => Printer::from_args(args, session, &["custom-columns", "custom-columns-file", "wide"])?,
        };
        let layout = Layout::new(args, has_several_kinds);
        Ok(printer.map_or(View::Table { table, layout, add_row: Layout::add_row }, View::Objects))
    }

    pub fn is_table(&self) -> bool {
        matches!(self, View::Table { .. })
    }

    /// Whether each object is printed whole.
    pub fn prints_whole_objects(&self) -> bool {
        matches!(self, View::Objects(printer) if !printer.prints_names())
    }

    /// Prints rows or names straight from the cluster's own records, and a List with one pod as JSON at a time.
    pub fn print_pods(&mut self, pods: &[&Pod], cluster: &Cluster, out: &mut String) -> Result<(), Failure> {
        match self {
            View::Objects(printer) if !printer.prints_names() => {
                return printer.print_items(&mut pods.iter().map(|pod| cluster.pod_object(pod)), out);
            }
            View::Custom(table, columns) => columns.add_header(table),
            _ => {}
        }
        for pod in pods {
            match self {
                View::Table { table, layout, .. } => layout.add_pod_row(pod, cluster.now(), table),
                View::Custom(table, columns) => columns.add_row(&cluster.pod_object(pod), table)?,
                View::Objects(_) => out.extend(["pod/", pod.name(), "\n"]),
            }
        }
        self.flush(out);
        Ok(())
    }

    /// Prints the objects: a table for each run of one kind, or a List unless exactly one was asked for.
    pub fn print_all(&mut self, targets: Vec<Target>, is_single: bool, session: &mut Session) -> Result<(), Failure> {
        if let (View::Objects(printer), false) = (&mut *self, is_single) {
            return printer.print_list(targets, session.stdout);
        }
        if let View::Custom(table, columns) = self {
            columns.add_header(table);
        }
        let blank = self.clone();
        let mut previous: Option<&Target> = None;
        for target in &targets {
            if let View::Table { table, .. } = &blank
                && previous.is_some_and(|previous| previous.kind != target.kind)
            {
                self.flush(session.stdout);
                if table.has_header() {
                    session.say("");
                }
                self.clone_from(&blank);
            }
            self.add(target, session)?;
            previous = Some(target);
        }
        self.flush(session.stdout);
        Ok(())
    }

    /// The table being filled, for views that have one.
    pub fn table(&mut self) -> Option<&mut Table> {
        match self {
            View::Table { table, .. } | View::Custom(table, _) => Some(table),
            View::Objects(_) => None,
        }
    }

    /// Prints an object, or adds its row for the next [`View::flush`].
    pub fn add(&mut self, target: &Target, session: &mut Session) -> Result<(), Failure> {
        match self {
            View::Table { table, layout, add_row } => add_row(layout, target, session.cluster, table),
            View::Custom(table, columns) => columns.add_row(&target.object, table)?,
            View::Objects(printer) => printer.print(target, session.stdout)?,
        }
        Ok(())
    }

    pub fn flush(&mut self, out: &mut String) {
        if let Some(table) = self.table() {
            table.flush(out);
        }
    }
}
