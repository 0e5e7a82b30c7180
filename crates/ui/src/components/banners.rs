//! Messages about the whole page: lasting ones above it, and passing ones over it.

use schedlab_message::{Message, message, sentences};
use schedlab_protocol::Action;
use yew::prelude::*;

use super::Ui;
use super::findings::notice;
use super::text::{sentence, share_style};
use crate::event::{Dialog, Event, WhatIf};
use crate::language::words;
use crate::state::{Origin, Tour};

pub fn banners(ui: &Ui) -> Html {
    let state = ui.state;
    let download = || ui.button("button", &message!("page-download-script"), Event::DownloadScript);
    let retry = ui.button("button", &message!("page-try-again"), Event::Retry);
    let back = || ui.button("button", &message!("whatif-return"), Event::WhatIf(WhatIf::Return));
    let halted = message!("page-halted");
    html! {
        <div class="banners">
            {tour(ui)}
            if let Some(home) = &state.drill.home {
                {banner("banner tour", "status", &message!("whatif-is-open", fault = home.fault), [back(), Html::default()])}
            }
            if let Some(problem) = &state.steps.halted {
                {banner("banner error", "alert", &sentences(&[problem.clone(), halted]), [retry, download()])}
            }
            if state.is_saving_failing { {banner("banner warning", "alert", &message!("page-not-saved"), [download(), Html::default()])} }
            {failures(ui)}
        </div>
    }
}

/// All that an embed shows when its scenario cannot be opened.
pub fn failure(problem: &Message) -> Html {
    banner("banner error", "alert", problem, Default::default())
}

fn banner(class: &'static str, role: &'static str, text: &Message, buttons: [Html; 2]) -> Html {
    html! { <div {class}><p {role}>{sentence(text)}</p>{for buttons}</div> }
}

fn tour(ui: &Ui) -> Html {
    let (text, start) = match ui.state.screen.tour {
        Tour::Offered => {
            (message!("tour-offer"), ui.button("button primary edits", &message!("page-try-it"), Event::StartTour))
        }
        Tour::Watching => (message!("tour-watching"), Html::default()),
        Tour::Watched => (message!("tour-watched"), Html::default()),
        Tour::Over => return Html::default(),
    };
    let dismiss = ui.icon_button("quiet icon close", &message!("page-dismiss-hint"), Some(Event::EndTour));
    banner("banner tour", "status", &text, [start, dismiss])
}

/// After acting in the past, the commands that no longer work.
fn failures(ui: &Ui) -> Html {
    let view = &ui.state.screen.view;
    let Some(first) = view.future_failures.first() else { return Html::default() };
    let text = sentences(&[
        message!("page-later-failures", count = view.future_failures.len()),
        message!("page-later-failure", line = first.line, command = first.command, error = first.message),
    ]);
    let discard_all = message!("page-discard-later", count = view.future_commands);
    let buttons = [
        ui.button("button edits", &message!("page-discard-what-fails"), Event::Act(Action::DiscardFailing)),
        ui.button("button edits", &discard_all, Event::Act(Action::DiscardFuture)),
    ];
    banner("banner warning", "status", &text, buttons)
}

pub fn toasts(ui: &Ui) -> Html {
    // The import's dialog shows the progress itself.
    let shows_progress = ui.state.screen.dialog != Some(Dialog::Import);
    html! { <div class="toasts">{notice(ui, Origin::Page)}if shows_progress { {progress(ui)} }</div> }
}

/// How far long work has come, and the way to stop it.
pub fn progress(ui: &Ui) -> Html {
    let Some(progress) = ui.state.progress() else { return Html::default() };
    let percent = progress.percent;
    html! {
        <div class="progress">
            <span>{words(&progress.text)}</span>
            <span class="bar" role="progressbar" aria-label={words(&message!("page-progress"))}
                aria-valuenow={percent.map(|percent| percent.to_string())}
                style={share_style(percent.unwrap_or(100).into(), 100)} />
            {ui.button("button", &message!("page-cancel"), Event::Cancel)}
        </div>
    }
}
