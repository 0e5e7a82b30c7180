//! The drill's grid, and its faults as scenarios.

use super::*;

const SOLO: &str = "lab add node a --labels=rack=1\nkubectl create deployment solo --image=x\n\
    lab add node b --labels=rack=2\nsleep 20\n";

fn query() -> GridQuery {
    GridQuery { goes_on: true, columns: Window { start: 0, count: 6 }, ..GridQuery::default() }
}

fn finish(page: &mut Page, mut query: GridQuery) -> Grid {
    loop {
        let Response::Grid(grid) = page.ask(Request::Grid(query.clone())) else { panic!() };
        if grid.is_finished && grid.detail.as_ref().is_none_or(|detail| !detail.is_seeking_fix) {
            return *grid;
        }
        query.start = None;
    }
}

fn drill(page: &mut Page) -> Grid {
    finish(page, GridQuery { start: Some("rack".into()), ..query() })
}

fn first_cell(grid: &Grid) -> CellName {
    CellName { fault: grid.rows[0].fault, workload: grid.columns.items[0].clone() }
}

#[test]
fn the_worst_comes_first_with_a_fix_that_works() {
    let mut page = Page::open(SOLO);
    let grid = drill(&mut page);
    assert_eq!((grid.faults, grid.notes[0].code()), (7, "drill-no-autoscaler"));
    assert_eq!(grid.rows[0].title, "Lose node `a`");
    assert_eq!(grid.rows[0].cells[0].as_ref().unwrap().verdict, DrillVerdict::Outage);
    let detail = finish(&mut page, GridQuery { detail: Some(first_cell(&grid)), ..query() }).detail.unwrap();
    let Remedy::Act(fix) = detail.offer.unwrap().remedy else { panic!() };
    page.act(fix);
    let again = drill(&mut page).rows.into_iter().find(|row| row.fault == grid.rows[0].fault).unwrap();
    assert_eq!(again.cells[0].as_ref().unwrap().verdict, DrillVerdict::Degraded);
}

#[test]
fn nodes_with_the_same_result_share_a_row() {
    let nodes = "lab add node a\nlab add node b\nlab add node c\n";
    let mut page = Page::open(&format!("{nodes}kubectl create deployment web --image=x --replicas=3\nsleep 10\n"));
    let titles = Vec::from_iter(drill(&mut page).rows.into_iter().map(|row| row.title.to_string()));
    assert!(titles.contains(&"Lose any one of 3 nodes".to_owned()) && titles.len() == 3, "{titles:?}");
}

#[test]
fn a_fault_opens_from_the_drilled_moment_whatever_came_later_or_was_waiting() {
    let endings = ["kubectl delete deployment solo\n", "kubectl get pods -w\n", "kubectl get pods -w &\nwait\n"];
    for (ending, at) in endings.into_iter().zip([15_000, 30_000, 30_000]) {
        let mut page = Page::open(SOLO);
        page.run(ending);
        page.act(Action::Seek(Cursor::after(at)));
        let cell = first_cell(&drill(&mut page));
        page.run("kubectl delete node b");
        let Response::Fault(fault) = page.ask(Request::OpenFault(cell)) else { panic!() };
        assert!((at..=at + 60_000).contains(&fault.cursor.at));

        let mut opened = Page::open(&fault.scenario.script);
        opened.act(Action::Seek(Cursor::after(at - 1)));
        assert!(!opened.card("a").cut_off, "{}", fault.scenario.script);
        opened.act(Action::Seek(Cursor::after(at)));
        assert!(opened.card("a").cut_off, "{}", fault.scenario.script);
        opened.act(Action::ToEnd);
        assert_eq!(opened.card("b").pods.len(), 1);
    }
}

#[test]
fn a_new_engine_says_that_the_drill_is_lost() {
    let mut page = Page::open(SOLO);
    let cell = first_cell(&drill(&mut page));
    page.crash();
    for request in [Request::Grid(query()), Request::OpenFault(cell)] {
        assert!(matches!(page.ask(request), Response::Failed(problem) if problem.code() == "whatif-lost"));
    }
}
