//! Messages about the whole page: lasting ones above it, and passing ones over it.

use schedlab_protocol::Action;
use yew::prelude::*;

use super::Ui;
use super::findings::notice;
use super::text::{count, sentence, share_style};
use crate::message::Message;
use crate::state::{Origin, Tour};

const OFFER: &str = "Taint `worker-1` with NoExecute, and watch its `api` pod count down 30 seconds to eviction.";
const WATCHING: &str = "The `api` pod tolerates this taint for 30 seconds. Then it is evicted, and replaced elsewhere.";
const WATCHED: &str = "Now drag the timeline back, change `tolerationSeconds` and replay, or click `trainer` to see \
                       why it is Pending.";
const HALTED: &str = "Your script and drafts are safe: undo, edit the script, or try again.";
const NOT_SAVED: &str = "This browser's storage is full or turned off, so your work is not being saved. Download it \
                         or share a link before you leave.";

pub fn banners(ui: &Ui) -> Html {
    let state = ui.state;
    let download = || ui.button("button", "Download the script", Message::DownloadScript);
    let retry = ui.button("button", "Try again", Message::Retry);
    html! {
        <div class="banners">
            {tour(ui)}
            if let Some(problem) = &state.steps.halted {
                {banner("banner error", "alert", &format!("{problem} {HALTED}"), [retry, download()])}
            }
            if state.is_saving_failing { {banner("banner warning", "alert", NOT_SAVED, [download(), Html::default()])} }
            {failures(ui)}
        </div>
    }
}

/// All that an embed shows when its scenario cannot be opened.
pub fn failure(problem: &str) -> Html {
    banner("banner error", "alert", problem, Default::default())
}

fn banner(class: &'static str, role: &'static str, text: &str, buttons: [Html; 2]) -> Html {
    html! { <div {class}><p {role}>{sentence(text)}</p>{for buttons}</div> }
}

fn tour(ui: &Ui) -> Html {
    let (text, start) = match ui.state.screen.tour {
        Tour::Offered => (OFFER, ui.button("button primary edits", "Try it", Message::StartTour)),
        Tour::Watching => (WATCHING, Html::default()),
        Tour::Watched => (WATCHED, Html::default()),
        Tour::Over => return Html::default(),
    };
    let dismiss = ui.icon_button("quiet icon close", "Dismiss the hint", Some(Message::EndTour));
    banner("banner tour", "status", text, [start, dismiss])
}

/// After acting in the past, the commands that no longer work.
fn failures(ui: &Ui) -> Html {
    let view = &ui.state.screen.view;
    let Some(first) = view.future_failures.first() else { return Html::default() };
    let failing = count(view.future_failures.len() as u32, "later command");
    let message = first.message.lines().next().unwrap_or_default();
    let text = format!("{failing} will fail. Line {}, `{}`: {message}", first.line, first.command);
    let discard_all = format!("Discard all {}", count(view.future_commands, "later command"));
    let buttons = [
        ui.button("button edits", "Discard what fails", Message::Act(Action::DiscardFailing)),
        ui.button("button edits", &discard_all, Message::Act(Action::DiscardFuture)),
    ];
    banner("banner warning", "status", &text, buttons)
}

pub fn toasts(ui: &Ui) -> Html {
    html! { <div class="toasts">{notice(ui, Origin::Page)}{progress(ui)}</div> }
}

/// How far long work has come, and the way to stop it.
pub fn progress(ui: &Ui) -> Html {
    let Some(progress) = &ui.state.steps.progress else { return Html::default() };
    let percent = progress.percent;
    html! {
        <div class="progress">
            <span>{&progress.text}</span>
            <span class="bar" role="progressbar" aria-label="Progress"
                aria-valuenow={percent.map(|percent| percent.to_string())}
                style={share_style(percent.unwrap_or(100).into(), 100)} />
            {ui.button("button", "Cancel", Message::Cancel)}
        </div>
    }
}
