//! The event log, newest first.

use schedlab_protocol::{Action, Cursor, EventRow, Slice};
use yew::prelude::*;

use super::Ui;
use super::lists::row_pager;
use super::text::{empty, span};
use crate::message::{Look, Message};

pub fn events(ui: &Ui, rows: &Slice<EventRow>) -> Html {
    if rows.total == 0 {
        return empty("No events to show.");
    }
    let items = rows.items.iter().map(|row| event(ui, row));
    html! { <div class="events"><ul aria-label="Event log">{for items}</ul>{row_pager(ui, "events", rows)}</div> }
}

fn event(ui: &Ui, row: &EventRow) -> Html {
    let object = match &row.pod {
        Some(pod) => ui.button("link object", &row.object, Message::Look(Look::Select(Some(pod.clone())))),
        None => span("object", &row.object),
    };
    html! {
        <li class="event">
            {ui.button("link when", &row.clock, Message::Act(Action::Seek(Cursor::after(row.at))))}
            {span(if row.warning { "reason warning" } else { "reason" }, &row.reason)}
            {object}
            <span class="message">{&row.message}</span>
        </li>
    }
}
