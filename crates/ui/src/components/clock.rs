//! The clock's controls.

use schedlab_protocol::Action;
use yew::prelude::*;

use super::Ui;
use super::lists::select;
use super::text::{code, sentence};
use super::track::{track, zoom_buttons};
use crate::message::Message;
use crate::state::SPEEDS;

pub fn clock(ui: &Ui) -> Html {
    let state = ui.state;
    let (play_class, play) =
        if state.clock.is_playing() { ("button primary pause", "Pause") } else { ("button primary play", "Play") };
    let speeds = SPEEDS.map(|speed| format!("{speed}×"));
    let speeds = speeds.each_ref().map(|label| (label.trim_end_matches('×'), label.as_str()));
    let choose_speed = |speed: String| Message::SetSpeed(speed.parse().unwrap_or(1));
    let control = |class: &'static str, name: &'static str, key: &'static str, message| {
        html! {
            <button type="button" {class} title={format!("{name} ({key})")} aria-keyshortcuts={key}
                onclick={ui.dispatch.on(message)}>
                <span>{name}</span>
            </button>
        }
    };
    html! {
        <section class="clock" aria-label="Time">
            <div class="row repeats">
                {control("button previous", "Previous event", "[", Message::Act(Action::PreviousEvent))}
                {control(play_class, play, "Space", Message::TogglePlay)}
                {control("button", "+1 s", ".", Message::Act(Action::Advance(1000)))}
                {control("button next", "Next event", "]", Message::Act(Action::NextEvent))}
                {select(ui, "Speed", &speeds, &state.clock.speed.to_string(), choose_speed)}
            </div>
            <span class="time" role="timer" aria-label="Clock">{&state.screen.view.timeline.clock}</span>
            {track(ui)}
            {zoom_buttons(ui)}
        </section>
    }
}

/// What each blocked command waits for.
pub fn waiting(ui: &Ui) -> Html {
    let all = &ui.state.screen.view.waiting;
    // Ctrl-C reaches the foreground command, or else the newest.
    let interruptible = all.iter().position(|waiting| !waiting.background).or(all.len().checked_sub(1));
    let commands = all.iter().enumerate().map(|(index, waiting)| {
        html! {
            <li class="waiting">
                <p>{code(&waiting.command)}{" "}{sentence(&waiting.reason)}</p>
                if !waiting.background { {ui.button("button", "Skip ahead", Message::Act(Action::FinishWaiting))} }
                if Some(index) == interruptible {
                    {ui.button("button edits", "Interrupt", Message::Act(Action::Interrupt))}
                }
            </li>
        }
    });
    html! { <ul class="waiting-list" aria-label="Blocked commands">{for commands}</ul> }
}
