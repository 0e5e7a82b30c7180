//! The clock's controls.

use schedlab_message::{Message, message};
use schedlab_protocol::Action;
use yew::prelude::*;

use super::Ui;
use super::lists::select;
use super::text::{code, sentence};
use super::track::{track, zoom_buttons};
use crate::event::Event;
use crate::language::words;
use crate::state::SPEEDS;

pub fn clock(ui: &Ui) -> Html {
    let state = ui.state;
    let (play_class, play) = if state.clock.is_playing() {
        ("button primary pause", message!("clock-pause"))
    } else {
        ("button primary play", message!("clock-play"))
    };
    let speeds = SPEEDS.map(|speed| (speed.to_string(), message!("clock-times-faster", speed)));
    let choose_speed = |speed: String| Event::SetSpeed(speed.parse().unwrap_or(1));
    let control = |class: &'static str, name: &Message, key: &'static str, event| {
        html! {
            <button type="button" {class} title={words(&message!("clock-with-key", name, key))} aria-keyshortcuts={key}
                onclick={ui.dispatch.on(event)}>
                <span>{words(name)}</span>
            </button>
        }
    };
    html! {
        <section class="clock" aria-label={words(&message!("clock-time"))}>
            <div class="row repeats">
                {control("button previous", &message!("clock-previous-event"), "[", Event::Act(Action::PreviousEvent))}
                {control(play_class, &play, "Space", Event::TogglePlay)}
                {control("button", &message!("clock-one-second"), ".", Event::Act(Action::Advance(1000)))}
                {control("button next", &message!("clock-next-event"), "]", Event::Act(Action::NextEvent))}
                {select(ui, &message!("clock-speed"), &speeds, &state.clock.speed.to_string(), choose_speed)}
            </div>
            <span class="time" role="timer" aria-label={words(&message!("clock-clock"))}>{&state.screen.view.timeline.clock}</span>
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
                if !waiting.background { {ui.button("button", &message!("clock-skip-ahead"), Event::Act(Action::FinishWaiting))} }
                if Some(index) == interruptible {
                    {ui.button("button edits", &message!("clock-interrupt"), Event::Act(Action::Interrupt))}
                }
            </li>
        }
    });
    html! { <ul class="waiting-list" aria-label={words(&message!("clock-blocked-commands"))}>{for commands}</ul> }
}
