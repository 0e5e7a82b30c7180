//! The bar at the top.

use schedlab_message::message;
use yew::prelude::*;

use super::text::span;
use super::{Ui, lesson, show};
use crate::bridge;
use crate::event::{Dialog, Event, Sharing};
use crate::language::{languages, plain_words, words};

pub fn header(ui: &Ui) -> Html {
    let state = ui.state;
    let release = &state.screen.view.release.label;
    html! {
        <header class="header">
            <h1>{"schedlab"}</h1>
            if !state.options.embedded {
                {ui.button("button", &message!("page-lessons"), show(Dialog::Lessons))}
                <button type="button" class="title" title={words(&message!("page-rename"))} hidden={state.work.title.is_empty()}
                    onclick={ui.dispatch.on(show(Dialog::Rename))}>
                    {&state.work.title}
                </button>
                {lesson::heading(ui)}
            }
            if state.options.embedded && languages().is_shipped {
                <small class="muted" title={plain_words(&message!("language-note"))}>{words(&message!("language-label"))}</small>
            }
            if state.options.read_only || !state.screen.has_view {
                {span("version", release)}
            } else {
                <button type="button" class="version" title={words(&message!("page-release-hint"))} aria-haspopup="menu"
                    onclick={ui.dispatch.on(show(Dialog::Releases))}>
                    {words(release)}
                </button>
            }
            <div class="row edits">
                {ui.repeating_icon("button icon undo", &message!("page-undo"), (state.work.history.can_undo() || state.drill.home.is_some()).then_some(Event::Undo))}
                {ui.repeating_icon("button icon redo", &message!("page-redo"), state.work.history.can_redo().then_some(Event::Redo))}
            </div>
            if state.options.embedded {
                <a class="button" target="_blank" rel="noopener" href={bridge::link_to(&state.way_out())}>
                    {words(&message!("page-open-in-playground"))}
                </a>
            } else {
                <div class="row">
                    {ui.button("button wide-only", &message!("page-import"), show(Dialog::Import))}
                    {ui.button("button wide-only", &message!("page-embed"), Event::Share(Sharing::Embed))}
                    {ui.button("button primary", &message!("page-share"), Event::Share(Sharing::Copy))}
                    {ui.icon_button("button icon more", &message!("page-more"), Some(show(Dialog::MainMenu)))}
                </div>
            }
        </header>
    }
}
