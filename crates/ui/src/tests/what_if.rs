//! The way from the grid to a fault, and back.

use schedlab_protocol::{Action, CellName, Panel, Tab};

use super::page::Page;
use crate::event::{Event, Look, WhatIf};

fn drilled() -> Page {
    let mut page = Page::open("lab add node a\nkubectl create deployment solo --image=x\nsleep 10\n");
    page.run("lab add node b");
    page.perform(Event::Look(Look::Tab(Tab::WhatIf)));
    page
}

#[test]
fn every_way_back_from_a_fault_restores_the_work_its_history_and_the_grid() {
    let ways: [fn(&mut Page); 3] =
        [|page| page.send(Event::Undo), |page| page.go(-1), |page| page.send(Event::WhatIf(WhatIf::Return))];
    for go_back in ways {
        let mut page = drilled();
        page.type_in("draft.yaml", "kind: Pod");
        let (before, grid) = (page.state().work.to_saved(), page.state().drill.grid.clone().unwrap());
        let cell = CellName { fault: grid.rows[0].fault, workload: grid.columns.items[0].clone() };
        page.perform(Event::WhatIf(WhatIf::Open(cell)));
        assert!(page.script().contains("lab stop node a"));
        assert!(matches!(&page.state().screen.view.panel, Panel::Answer(answer, _) if answer.subject.name == "solo"));
        assert!(page.state().drill_outdated().is_some());

        go_back(&mut page);
        page.settle();
        let state = page.state();
        assert_eq!((state.work.to_saved(), state.drill.grid.as_ref()), (before, Some(&grid)));
        assert!(state.work.history.can_undo() && state.drill_outdated().is_none());
        assert_eq!(state.screen.viewport.panel.tab, Tab::WhatIf);
    }
}

#[test]
fn an_edit_or_another_moment_outdates_the_grid() {
    let mut page = drilled();
    let code = |page: &Page| page.state().drill_outdated().map(|text| text.code().to_owned());
    page.run("kubectl cordon b");
    assert_eq!(code(&page).as_deref(), Some("whatif-scenario-changed"));
    page.perform(Event::Undo);
    assert_eq!(code(&page), None);
    page.perform(Event::Act(Action::Advance(1000)));
    assert_eq!(code(&page).as_deref(), Some("whatif-moment-changed"));
    page.perform(Event::WhatIf(WhatIf::Start));
    assert_eq!(code(&page), None);
}

#[test]
fn a_cancelled_drill_asks_no_more_and_can_go_on() {
    let nodes: String = (0..12).map(|number| format!("lab add node n{number}\n")).collect();
    let mut page = Page::open(&format!("{nodes}kubectl create deployment web --image=x --replicas=200\n"));
    page.send(Event::Look(Look::Tab(Tab::WhatIf)));
    page.answer();
    page.perform(Event::WhatIf(WhatIf::Cancel));
    assert!(!page.state().drill.grid.as_ref().unwrap().is_finished);
    page.send(Event::WhatIf(WhatIf::Resume));
    assert_eq!(page.questions.len(), 1);
}
