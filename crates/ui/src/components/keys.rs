//! The page's keys, which work wherever the focus is not in a text field.

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Cursor};
use yew::prelude::*;

use super::show;
use crate::event::{Dialog, Event, Look};
use crate::language::words;
use crate::state::State;

/// What a key does. `web/src/dom.ts` names the chords.
pub fn event_for(key: &str, state: &State) -> Option<Event> {
    Some(match key {
        " " | "k" => Event::TogglePlay,
        "." => Event::Act(Action::Advance(1000)),
        "," => Event::Act(Action::Seek(Cursor::after(state.work.cursor.at.saturating_sub(1000).max(0)))),
        "]" => Event::Act(Action::NextEvent),
        "[" => Event::Act(Action::PreviousEvent),
        "+" | "=" => Event::SetSpeed(state.clock.next_speed(true)),
        "-" => Event::SetSpeed(state.clock.next_speed(false)),
        "0" => Event::Act(Action::Seek(Cursor::after(0))),
        "e" => Event::Act(Action::ToEnd),
        "Undo" => Event::Undo,
        "Redo" => Event::Redo,
        "Escape" => Event::Look(Look::Select(None)),
        "?" => show(Dialog::Keys),
        _ => return None,
    })
}

pub fn help() -> Html {
    let key = Message::verbatim;
    let rows = [
        (message!("keys-play-keys"), message!("keys-play")),
        (key("."), message!("keys-second-on")),
        (key(","), message!("keys-second-back")),
        (key("]"), message!("clock-next-event")),
        (key("["), message!("clock-previous-event")),
        (message!("keys-speed-keys"), message!("keys-speed")),
        (message!("keys-ends-keys"), message!("keys-ends")),
        (message!("keys-undo-keys"), message!("keys-undo")),
        (key("Esc"), message!("keys-clear")),
        (message!("keys-commit-keys"), message!("keys-commit")),
        (message!("keys-leave-keys"), message!("keys-leave")),
        (message!("keys-prompt-keys"), message!("keys-prompt")),
        (key("Ctrl C"), message!("keys-interrupt")),
        (key("?"), message!("keys-help")),
    ];
    let rows = rows.map(|(keys, meaning)| html! { <><dt><kbd>{words(&keys)}</kbd></dt><dd>{words(&meaning)}</dd></> });
    html! { <dl class="keys">{for rows}</dl> }
}
