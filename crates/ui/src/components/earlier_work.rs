//! The list of the user's other work.

use yew::prelude::*;

use super::Ui;
use super::text::{empty, span};
use crate::bridge;
use crate::message::Message;
use crate::work::keeper::Entry;
use crate::work::{Saved, Wanted};

const PREVIEW_LINES: usize = 3;
const MOST_PREVIEW_CHARACTERS: usize = 120;

pub fn list(ui: &Ui) -> Html {
    let open = ui.state.work.slot.as_ref().map(|slot| &slot.id);
    let entries: Vec<_> = ui.state.screen.saved.entries.iter().filter(|entry| Some(&entry.id) != open).collect();
    if entries.is_empty() {
        return empty("Nothing yet. When you move on to a link, a lesson or a new scenario, your work is kept here.");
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
                    <span role="status">{format!("Deleted {title}.")}</span>
                    {ui.button("link", "Undo", Message::Restore(id.clone()))}
                } else {
                    {ui.button("link", title, Message::Open(Wanted::Saved(id.clone())))}
                    {span("muted last", &bridge::format_date(stored.saved as f64))}
                    {ui.icon_button("quiet icon close", &format!("Delete {title}"), Some(Message::Delete(id.clone())))}
                }
            </div>
            <pre class="muted">{preview(&stored.work)}</pre>
        </li>
    }
}

/// The latest commands, which are what sets one piece of work apart, and the files with edits that wait.
fn preview(work: &Saved) -> String {
    let is_command = |line: &&str| ["kubectl ", "k ", "lab "].iter().any(|program| line.starts_with(program));
    let commands = work.script.lines().rev().filter(is_command).take(PREVIEW_LINES);
    let mut lines: Vec<String> = commands.map(|line| line.chars().take(MOST_PREVIEW_CHARACTERS).collect()).collect();
    lines.reverse();
    let edited =
        work.drafts.iter().map(|draft| draft.name.as_str()).chain(work.script_draft.as_ref().map(|_| "the script"));
    let edited = edited.collect::<Vec<_>>().join(", ");
    lines.extend((!edited.is_empty()).then(|| format!("# Edits not yet applied: {edited}")));
    lines.join("\n")
}
