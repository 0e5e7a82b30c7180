//! The workloads, each with its count of ready pods.

use schedlab_protocol::{Slice, Window, WorkloadRow};
use yew::prelude::*;

use super::Ui;
use super::lists::pager;
use super::pod_list::pod_list;
use super::text::{empty, span};
use crate::message::Look;

pub fn table(ui: &Ui, rows: &Slice<WorkloadRow>, window: Window) -> Html {
    if rows.total == 0 {
        let is_searching = !ui.state.screen.viewport.nodes.search.is_empty();
        return empty(if is_searching {
            "No workload matches the search."
        } else {
            "This cluster has no workloads yet."
        });
    }
    let page = Window { start: rows.start, ..window };
    html! {
        <div class="workloads">
            <table aria-label="Workloads">
                <thead><tr>{for ["Workload", "Ready", "Pods"].map(|name| html! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{for rows.items.iter().map(|workload| row(ui, workload))}</tbody>
            </table>
            {pager(ui, "workloads", page, rows.total, |window| Look::Workloads(Some(window)))}
        </div>
    }
}

fn row(ui: &Ui, WorkloadRow { namespace, title, ready, wanted, pods, pod_count }: &WorkloadRow) -> Html {
    let hidden = pod_count.saturating_sub(pods.len() as u32);
    html! {
        <tr key={format!("{namespace}/{title}")}>
            <th scope="row">{for title.split_inclusive('/').map(|part| html! { <>{part}<wbr /></> })}if namespace != "default" { {span("muted", &format!(" in {namespace}"))} }</th>
            <td>{span(if ready < wanted { "badge" } else { "badge good" }, &format!("{ready}/{wanted}"))}</td>
            <td>{pod_list(ui, pods)}if hidden > 0 { {span("muted", &format!("and {hidden} more"))} }</td>
        </tr>
    }
}
