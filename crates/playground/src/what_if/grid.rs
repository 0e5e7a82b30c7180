//! Lays a drill's outcomes out: the worst first, and faults with the same result in one row.

use std::mem::discriminant;

use schedlab_api::compact::BTreeMap;
use schedlab_cluster::Cluster;
use schedlab_drill::{Fault, Outcome, Row, Verdict};
use schedlab_protocol::{Cell, GridQuery, GridRow, Slice, Subject};

use super::wording;
use crate::convert::{Search, count, listed, slice};
use crate::view::ShortNames;

type Badness = (Verdict, i64, u32);

/// Faults with the same result, and the rows of the first of them.
struct Group<'a> {
    fault: usize,
    badness: Option<Badness>,
    cells: Vec<Option<&'a Row>>,
    members: Vec<&'a Fault>,
}

pub(super) fn of(outcomes: &[Outcome], cluster: &Cluster, query: &GridQuery) -> (Slice<Subject>, Vec<GridRow>) {
    let columns: Slice<Subject> =
        slice(&touched(outcomes, &Search::new(&query.search)), query.columns, |(it, _)| Subject::clone(it));
    let mut groups: Vec<Group> = Vec::new();
    for (fault, outcome) in outcomes.iter().enumerate() {
        let row_of = |workload: &Subject| outcome.rows.iter().find(|row| row.workload == *workload);
        let cells: Vec<_> = columns.items.iter().map(row_of).collect();
        let badness = cells.iter().flatten().map(|row| badness(row)).max();
        let is_alike = |group: &Group| {
            discriminant(group.members[0]) == discriminant(&outcome.fault)
                && group.cells.iter().zip(&cells).all(|(one, other)| is_same_result(*one, *other))
        };
        match groups.iter().position(is_alike) {
            _ if badness.is_none() => {}
            Some(index) => groups[index].members.push(&outcome.fault),
            None => {
                let place = groups.partition_point(|group| group.badness >= badness);
                groups.insert(place, Group { fault, badness, cells, members: vec![&outcome.fault] });
            }
        }
    }
    let names = ShortNames::of(cluster);
    (columns, groups.iter().map(|group| row(group, &names)).collect())
}

fn touched<'a>(outcomes: &'a [Outcome], search: &Search) -> Vec<(&'a Subject, Badness)> {
    let mut worst = BTreeMap::new();
    for row in outcomes.iter().flat_map(|outcome| &outcome.rows) {
        let known = worst.entry(&row.workload).or_insert(badness(row));
        *known = badness(row).max(*known);
    }
    let mut ordered: Vec<(&Subject, Badness)> = Vec::new();
    for (workload, badness) in worst {
        if search.finds(&workload.namespace) || search.finds(&workload.to_string()) {
            ordered.insert(ordered.partition_point(|(_, other)| *other >= badness), (workload, badness));
        }
    }
    ordered
}

fn badness(row: &Row) -> Badness {
    (row.verdict, row.down.unwrap_or(i64::MAX), row.ready_before.saturating_sub(row.lowest_ready))
}

/// The same in all that a cell shows, and for the same sort of cause.
fn is_same_result(one: Option<&Row>, other: Option<&Row>) -> bool {
    let Some((one, other)) = one.zip(other) else { return one.is_none() && other.is_none() };
    (one.verdict, one.lowest_ready, one.down) == (other.verdict, other.lowest_ready, other.down)
        && one.cause.iter().map(|it| it.code()).eq(other.cause.iter().map(|it| it.code()))
}

fn row(group: &Group, names: &ShortNames) -> GridRow {
    let shorten = |node: &str| names.shorten(node);
    let target = |fault: &&Fault| match fault {
        Fault::LoseNode(node) | Fault::Drain(node) => shorten(node),
        Fault::LoseGroup { value, .. } => value.clone(),
        Fault::Upgrade => String::new(),
    };
    let targets: Vec<String> = group.members.iter().map(target).collect();
    let cell = |row: &Row| Cell { verdict: row.verdict, figure: wording::figure(row) };
    GridRow {
        fault: count(group.fault),
        title: wording::title(group.members[0], targets.len(), &shorten),
        members: (targets.len() > 1).then(|| listed(&targets.iter().map(String::as_str).collect::<Vec<_>>())),
        cells: group.cells.iter().map(|row| row.map(cell)).collect(),
    }
}
