//! The tray of pods that wait for a node, and of those that could not be created.

use schedlab_protocol::{MissingRow, Slice};
use yew::prelude::*;

use super::Ui;
use super::findings::offers;
use super::lists::{VirtualList, move_window};
use super::pod_list::{pod_list, pod_rows};
use super::text::{code, count, owner_class, sentence, span};
use crate::message::Look;

/// With more Pending pods than this, the tray is a list that scrolls.
const FEW_PENDING: u32 = 12;

pub fn tray(ui: &Ui) -> Html {
    let (view, query) = (&ui.state.screen.view.nodes, &ui.state.screen.viewport.nodes);
    let Slice { start, total, ref items } = view.pending;
    let unlisted = view.missing.total - view.missing.items.len() as u32;
    html! {
        <div class="tray" role="group" aria-label="Pending">
            <div>
                <h3>{"Pending"}</h3>
                if total < view.pending_count {
                    {span("muted", &format!("The search finds {total} of {}.", count(view.pending_count, "pod")))}
                } else if total > FEW_PENDING {
                    {span("muted", &count(total, "pod"))}
                }
            </div>
            if total > FEW_PENDING {
                <VirtualList key={query.search.as_str()} name="Pending pods" {start} {total}
                    on_window={move_window(ui, query.pending, Look::Pending)}>
                    {pod_rows(ui, items)}
                </VirtualList>
            } else {
                {pod_list(ui, items)}
            }
            if view.pending_count == 0 && view.missing.total == 0 { {span("muted", "No pod is waiting for a node.")} }
            if let Some(hint) = &view.pending_hint { <p class="muted">{sentence(hint)}</p> }
            <>{offers(ui, &view.pending_offers, None)}</>
            <>{for view.missing.items.iter().map(missing)}</>
            if unlisted > 0 { {span("muted", &format!("Pods are missing from {} too.", count(unlisted, "other workload")))} }
        </div>
    }
}

fn missing(row: &MissingRow) -> Html {
    let place = if row.namespace == "default" { String::new() } else { format!(" in {}", row.namespace) };
    html! {
        <div class={classes!("missing", owner_class(row.owner))}>
            <span class="ghost">{code(&row.title)}{place}{": "}<strong>{count(row.count, "pod")}{" missing"}</strong></span>
            {" "}{span("muted", &row.reason)}
        </div>
    }
}
