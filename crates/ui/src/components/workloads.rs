//! The workloads, each with its count of ready pods.

use schedlab_message::message;
use schedlab_protocol::{Slice, Window, WorkloadRow};
use yew::prelude::*;

use super::Ui;
use super::answer::{ask_button, titled};
use super::lists::{Listed, pager};
use super::pod_list::pod_list;
use super::text::{empty, name_span, span};
use crate::event::Look;
use crate::language::words;

pub fn table(ui: &Ui, rows: &Slice<WorkloadRow>, window: Window) -> Html {
    if rows.total == 0 {
        let is_searching = !ui.state.screen.viewport.nodes.search.is_empty();
        return empty(&if is_searching {
            message!("nodes-no-workload-matches")
        } else {
            message!("nodes-no-workloads")
        });
    }
    let columns = [message!("nodes-workload"), message!("nodes-ready"), message!("nodes-pods")];
    let page = Window { start: rows.start, ..window };
    html! {
        <div class="workloads">
            <table aria-label={words(&message!("nodes-workloads"))}>
                <thead><tr>{for columns.map(|name| html! { <th scope="col">{words(&name)}</th> })}</tr></thead>
                <tbody>{for rows.items.iter().map(|workload| row(ui, workload))}</tbody>
            </table>
            {pager(ui, Listed::Workloads, page, rows.total, |window| Look::Workloads(Some(window)))}
        </div>
    }
}

fn row(ui: &Ui, WorkloadRow { namespace, title, ready, wanted, pods, pod_count }: &WorkloadRow) -> Html {
    let hidden = pod_count.saturating_sub(pods.len() as u32);
    let name = title.split_inclusive('/').map(|part| html! { <>{part}<wbr /></> }).collect();
    html! {
        <tr key={format!("{namespace}/{title}")}>
            <th scope="row">{ask_button(ui, "link", titled(namespace, title), name)}if namespace != "default" { {" "}{span("muted", &message!("nodes-in-namespace", namespace))} }</th>
            <td>{name_span(if ready < wanted { "badge" } else { "badge good" }, &format!("{ready}/{wanted}"))}</td>
            <td>{pod_list(ui, pods)}if hidden > 0 { {span("muted", &message!("nodes-more-pods", count = hidden))} }</td>
        </tr>
    }
}
