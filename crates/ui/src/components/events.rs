//! The event log, newest first.

use schedlab_message::message;
use schedlab_protocol::{Action, Cursor, EventRow, Slice};
use yew::prelude::*;

use super::Ui;
use super::lists::{Listed, row_pager};
use super::text::{empty, name_span};
use crate::event::{Event, Look};
use crate::language::words;

pub fn events(ui: &Ui, rows: &Slice<EventRow>) -> Html {
    if rows.total == 0 {
        return empty(&message!("panel-no-events-to-show"));
    }
    let items = rows.items.iter().map(|row| event(ui, row));
    html! { <div class="events"><ul aria-label={words(&message!("panel-event-log"))}>{for items}</ul>{row_pager(ui, Listed::Events, rows)}</div> }
}

fn event(ui: &Ui, row: &EventRow) -> Html {
    let object = match &row.pod {
        Some(pod) => ui.name_button("link object", &row.object, Event::Look(Look::Select(Some(pod.clone())))),
        None => name_span("object", &row.object),
    };
    html! {
        <li class="event">
            {ui.name_button("link when", &row.clock, Event::Act(Action::Seek(Cursor::after(row.at))))}
            {name_span(if row.warning { "reason warning" } else { "reason" }, &row.reason)}
            {object}
            {name_span("message", &row.message)}
        </li>
    }
}
