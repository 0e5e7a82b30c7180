//! The list of the user's other work.

use schedlab_message::{Message, message};
use yew::prelude::*;

use super::Ui;
use super::text::{empty, labels, name_span};
use crate::bridge;
use crate::event::Event;
use crate::language::words;
use crate::work::Wanted;
use crate::work::keeper::Entry;
use crate::work::stored::Stored;

pub fn list(ui: &Ui) -> Html {
    let open = ui.state.work.slot.as_ref().map(|slot| &slot.id);
    let entries: Vec<_> = ui.state.screen.saved.entries.iter().filter(|entry| Some(&entry.id) != open).collect();
    if entries.is_empty() {
        return empty(&message!("page-no-earlier-work"));
    }
    html! { <ul class="earlier-work">{for entries.into_iter().map(|entry| row(ui, entry))}</ul> }
}

/// A deleted row keeps its place and its height, so nothing else moves under the pointer.
fn row(ui: &Ui, Entry { id, stored, is_deleted }: &Entry) -> Html {
    let title = &stored.work.title;
    html! {
        <li key={id.as_str()} class={is_deleted.then_some("deleted")}>
            <div class="row">
                if *is_deleted {
                    <span role="status">{words(&message!("page-work-deleted", title))}</span>
                    {ui.button("link", &message!("page-undo"), Event::Restore(id.clone()))}
                } else {
                    {ui.name_button("link", title, Event::Open(Wanted::Saved(id.clone())))}
                    {name_span("muted last", &bridge::format_date(stored.saved as f64))}
                    {ui.icon_button("quiet icon close", &message!("page-delete-work", title), Some(Event::Delete(id.clone())))}
                }
            </div>
            <pre class="muted">{preview(stored)}</pre>
        </li>
    }
}

/// The latest commands, and the files with edits that wait.
fn preview(stored: &Stored) -> String {
    let (work, mut lines) = (&stored.work, vec![stored.latest_commands()]);
    lines.retain(|commands| !commands.is_empty());
    let mut edited: Vec<_> = work.drafts.iter().map(|draft| Message::verbatim(&draft.name)).collect();
    edited.extend(work.script_draft.as_ref().map(|_| message!("page-the-script")));
    lines.extend((!edited.is_empty()).then(|| words(&message!("page-unapplied-edits", files = labels(edited)))));
    lines.join("\n")
}
