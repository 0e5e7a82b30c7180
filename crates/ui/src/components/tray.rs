//! The tray of pods that wait for a node, and of those that could not be created.

use schedlab_message::message;
use schedlab_protocol::{MissingRow, Slice};
use yew::prelude::*;

use super::Ui;
use super::answer::{ask_button, titled};
use super::findings::offers;
use super::lists::{VirtualList, move_window};
use super::pod_list::{pod_list, pod_rows};
use super::text::{owner_class, pod_count, sentence, span};
use crate::event::Look;
use crate::language::words;

/// With more Pending pods than this, the tray is a list that scrolls.
const FEW_PENDING: u32 = 12;

pub fn tray(ui: &Ui) -> Html {
    let (view, query) = (&ui.state.screen.view.nodes, &ui.state.screen.viewport.nodes);
    let Slice { start, total, ref items } = view.pending;
    let unlisted = view.missing.total - view.missing.items.len() as u32;
    html! {
        <div class="tray" role="group" aria-label={words(&message!("nodes-pending"))}>
            <div>
                <h3>{words(&message!("nodes-pending"))}</h3>
                if total < view.pending_count {
                    {span("muted", &message!("nodes-search-finds", found = total, count = view.pending_count))}
                } else if total > FEW_PENDING {
                    {span("muted", &pod_count(total))}
                }
            </div>
            if total > FEW_PENDING {
                <VirtualList key={query.search.as_str()} name={words(&message!("nodes-pending-pods"))} {start} {total}
                    on_window={move_window(ui, query.pending, Look::Pending)}>
                    {pod_rows(ui, items)}
                </VirtualList>
            } else {
                {pod_list(ui, items)}
            }
            if view.pending_count == 0 && view.missing.total == 0 { {span("muted", &message!("nodes-none-pending"))} }
            if let Some(hint) = &view.pending_hint { <p class="muted">{sentence(hint)}</p> }
            <>{offers(ui, &view.pending_offers, None)}</>
            <>{for view.missing.items.iter().map(|row| missing(ui, row))}</>
            if unlisted > 0 { {span("muted", &message!("nodes-others-missing", unlisted))} }
        </div>
    }
}

fn missing(ui: &Ui, row: &MissingRow) -> Html {
    let workload = match row.namespace.as_str() {
        "default" => message!("nodes-missing-from", workload = row.title),
        namespace => message!("nodes-missing-from-namespace", workload = row.title, namespace),
    };
    let count = message!("nodes-missing-count", count = row.count);
    let label = html! { <>{sentence(&workload)}{" "}<strong>{words(&count)}</strong></> };
    html! {
        <div class={classes!("missing", owner_class(row.owner))}>
            {ask_button(ui, "ghost", titled(&row.namespace, &row.title), label)}
            {" "}{span("muted", &row.reason)}
        </div>
    }
}
