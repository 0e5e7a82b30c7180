//! The What if tab: faults down the side, workloads along the top.

use schedlab_message::{Message, message};
use schedlab_protocol::question::Asked;
use schedlab_protocol::{Cell, CellDetail, CellName, DrillVerdict, Grid, GridRow, Subject, Window};
use yew::prelude::*;

use super::answer::namespace;
use super::findings::offers;
use super::lists::{Listed, pager, search, select};
use super::question::share_button;
use super::text::{sentence, share_style, span};
use super::{Ui, ZONE_LABEL, flag};
use crate::event::{Event, Look, WhatIf};
use crate::language::{plain_words, words};

pub fn what_if(ui: &Ui) -> Html {
    let (drill, outdated) = (&ui.state.drill, ui.state.drill_outdated());
    let again = ui.button("button", &message!("whatif-run-again"), Event::WhatIf(WhatIf::Start));
    let class = classes!("what-if", outdated.is_some().then_some("outdated"));
    html! {
        <div {class}>
            if let Some(text) = drill.problem.as_ref().or(outdated.as_ref()) {
                <div class="finding warning" role="status"><p>{sentence(text)}</p>{again}</div>
            }
            <div class="row">{status(ui)}{label_choice(ui)}</div>
            if let Some(grid) = &drill.grid { {results(ui, grid, outdated.is_none())} }
        </div>
    }
}

fn status(ui: &Ui) -> Html {
    let drill = &ui.state.drill;
    let button = |label: Message, event| ui.button("button", &label, Event::WhatIf(event));
    let (tried, count) = drill.grid.as_ref().map_or((0, 0), |grid| (grid.tried, grid.faults));
    let progress = if count == 0 { message!("whatif-settling") } else { message!("whatif-progress", tried, count) };
    match &drill.grid {
        _ if drill.is_running() => html! {
            <>
                <span class="bar" role="progressbar" aria-label={words(&message!("page-progress"))}
                    aria-valuenow={tried.to_string()} aria-valuemax={count.max(1).to_string()}
                    style={share_style(tried.into(), count.into())} />
                {span("muted", &progress)}{button(message!("page-cancel"), WhatIf::Cancel)}
            </>
        },
        _ if drill.problem.is_some() => Html::default(),
        None => button(message!("whatif-run"), WhatIf::Start),
        Some(grid) if !grid.is_finished => html! {
            <><p role="status">{words(&message!("whatif-cancelled", tried))}</p>{button(message!("whatif-resume"), WhatIf::Resume)}</>
        },
        Some(_) if count == 0 => html! { <p role="status">{words(&message!("whatif-no-nodes"))}</p> },
        Some(grid) => html! { <p role="status">{words(&message!("whatif-finished", count, clock = grid.clock))}</p> },
    }
}

fn label_choice(ui: &Ui) -> Html {
    let (keys, chosen) = (&ui.state.screen.view.nodes.label_keys, &ui.state.drill.label);
    let mut options = vec![(ZONE_LABEL.to_owned(), message!("whatif-by-zone"))];
    for label in keys.iter().chain([chosen]) {
        if options.iter().all(|(known, _)| known != label) {
            options.push((label.clone(), message!("whatif-by-label", label)));
        }
    }
    let choose = |label| Event::WhatIf(WhatIf::GroupBy(label));
    html! { if options.len() > 1 { {select(ui, &message!("whatif-label"), &options, chosen, choose)} } }
}

fn results(ui: &Ui, grid: &Grid, is_current: bool) -> Html {
    let (query, columns) = (&ui.state.drill.query, &grid.columns);
    let (assumption, notes) = grid.notes.split_at(grid.notes.len().min(1));
    let heading = |workload: &Subject| {
        html! { <th scope="col"><span class="muted">{&workload.kind}{"/"}</span><wbr />{&workload.name}{namespace(workload)}</th> }
    };
    let page = Window { start: columns.start, ..query.columns };
    html! {
        <>
            <>{for assumption.iter().map(|note| html! { <p class="muted">{sentence(note)}</p> })}</>
            if columns.total > query.columns.count || !query.search.is_empty() {
                <div class="row">
                    {search(ui, &message!("whatif-search"), &query.search, |text| Event::WhatIf(WhatIf::Search(text)))}
                    {pager(ui, Listed::Workloads, page, columns.total, Look::Columns)}
                </div>
            }
            if columns.total > 0 {
                <table aria-label={words(&message!("whatif-grid"))}>
                    <thead><tr><th scope="col">{words(&message!("whatif-fault"))}</th>{for columns.items.iter().map(heading)}</tr></thead>
                    {for grid.rows.iter().map(|faults| row(ui, grid, faults, is_current))}
                </table>
                <p class="muted edits">{words(&message!("whatif-hint"))}</p>
            } else if !query.search.is_empty() {
                <p>{words(&message!("nodes-no-workload-matches"))}</p>
            } else if grid.is_finished && grid.faults > 0 {
                <p>{words(&message!("whatif-none-touched"))}</p>
            }
            <ul class="muted">{for notes.iter().map(|note| html! { <li>{sentence(note)}</li> })}</ul>
        </>
    }
}

fn row(ui: &Ui, grid: &Grid, row: &GridRow, is_current: bool) -> Html {
    let cells = grid.columns.items.iter().zip(&row.cells).map(|(workload, found)| match found {
        Some(found) => cell(ui, row, CellName { fault: row.fault, workload: workload.clone() }, found),
        None => html! { <td class="untouched" /> },
    });
    let shown = grid.detail.as_ref().filter(|detail| detail.name.fault == row.fault);
    html! {
        <tbody key={row.fault}>
            <tr>
                <th scope="row">{sentence(&row.title)}if let Some(members) = &row.members { {" "}<small>{sentence(members)}</small> }</th>
                {for cells}
            </tr>
            if let Some(shown) = shown {
                <tr><td class="cause" colspan={(row.cells.len() + 1).to_string()}>{detail(ui, shown, is_current)}</td></tr>
            }
        </tbody>
    }
}

/// A verdict's class, its name and its meaning.
fn verdict(verdict: DrillVerdict) -> (&'static str, Message, Message) {
    match verdict {
        DrillVerdict::Degraded => ("degraded", message!("whatif-degraded"), message!("whatif-degraded-hint")),
        DrillVerdict::Outage => ("outage", message!("whatif-outage"), message!("whatif-outage-hint")),
        DrillVerdict::Blocks => ("blocks", message!("whatif-blocks"), message!("whatif-blocks-hint")),
        DrillVerdict::Stuck => ("stuck", message!("whatif-stuck"), message!("whatif-stuck-hint")),
    }
}

fn cell(ui: &Ui, row: &GridRow, name: CellName, cell: &Cell) -> Html {
    let ((class, verdict, meaning), workload) = (verdict(cell.verdict), name.workload.to_string());
    let is_expanded = ui.state.drill.query.detail.as_ref() == Some(&name);
    let label = plain_words(&message!("whatif-cell", fault = row.title, workload, verdict, figure = cell.figure));
    let explain = plain_words(&message!("whatif-explain-cell", fault = row.title, workload));
    let open = if ui.state.options.read_only { WhatIf::Detail(name.clone()) } else { WhatIf::Open(name.clone()) };
    html! {
        <td>
            <span class="workload-name" aria-hidden="true">{&workload}{namespace(&name.workload)}</span>
            <div class={classes!("cell", class)}>
                <button type="button" aria-label={label} title={words(&meaning)} onclick={ui.dispatch.on(Event::WhatIf(open))}>
                    <strong>{words(&verdict)}</strong><small>{words(&cell.figure)}</small>
                </button>
                <button type="button" class="explain" aria-label={explain} title={words(&message!("whatif-explain"))}
                    aria-expanded={flag(is_expanded)} onclick={ui.dispatch.on(Event::WhatIf(WhatIf::Detail(name)))}>{"?"}</button>
            </div>
        </td>
    }
}

fn detail(ui: &Ui, detail: &CellDetail, is_current: bool) -> Html {
    let heading = message!("whatif-detail", fault = detail.title, workload = detail.name.workload.to_string());
    html! {
        <div role="group" aria-label={words(&message!("whatif-explain"))}>
            <p><strong>{sentence(&heading)}</strong></p>
            <p>{for detail.cause.iter().map(|cause| html! { <>{sentence(cause)}{" "}</> })}</p>
            if detail.is_seeking_fix { <p class="muted">{words(&message!("inquiry-trying-fixes"))}</p> }
            if let Some(result) = &detail.result { <p>{sentence(result)}</p> }
            if !detail.commands.is_empty() { <pre tabindex="0">{&detail.commands}</pre> }
            if is_current {
                <div class="row">
                    {offers(ui, detail.offer.as_slice(), None)}
                    {share_button(ui, &message!("question-title"), Asked::Cell(detail.name.clone()))}
                </div>
            }
        </div>
    }
}
