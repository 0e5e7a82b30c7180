//! The page's keys, which work wherever the focus is not in a text field.

use schedlab_protocol::{Action, Cursor};
use yew::prelude::*;

use super::show;
use crate::message::{Dialog, Look, Message};
use crate::state::State;

const HELP: [(&str, &str); 14] = [
    ("Space or K", "Play or pause"),
    (".", "One second on"),
    (",", "One second back"),
    ("]", "Next event"),
    ("[", "Previous event"),
    ("+ and -", "Faster and slower"),
    ("0 and E", "To the start, and to the script's end"),
    ("Ctrl or ⌘ Z", "Undo; with Shift, redo"),
    ("Esc", "Clear the selection"),
    ("Ctrl or ⌘ Enter", "In an editor: apply the file, or run the script"),
    ("Esc, then Tab", "Leave an editor"),
    ("Tab, ↑ and ↓", "In the terminal: complete a word, and go through the history"),
    ("Ctrl C", "In the terminal: interrupt a blocked command"),
    ("?", "Show these keys"),
];

/// What a key does. `web/src/dom.ts` names the chords.
pub fn message_for(key: &str, state: &State) -> Option<Message> {
    Some(match key {
        " " | "k" => Message::TogglePlay,
        "." => Message::Act(Action::Advance(1000)),
        "," => Message::Act(Action::Seek(Cursor::after(state.work.cursor.at.saturating_sub(1000).max(0)))),
        "]" => Message::Act(Action::NextEvent),
        "[" => Message::Act(Action::PreviousEvent),
        "+" | "=" => Message::SetSpeed(state.clock.next_speed(true)),
        "-" => Message::SetSpeed(state.clock.next_speed(false)),
        "0" => Message::Act(Action::Seek(Cursor::after(0))),
        "e" => Message::Act(Action::ToEnd),
        "Undo" => Message::Undo,
        "Redo" => Message::Redo,
        "Escape" => Message::Look(Look::Select(None)),
        "?" => show(Dialog::Keys),
        _ => return None,
    })
}

pub fn help() -> Html {
    let rows = HELP.map(|(keys, meaning)| html! { <><dt><kbd>{keys}</kbd></dt><dd>{meaning}</dd></> });
    html! { <dl class="keys">{for rows}</dl> }
}
