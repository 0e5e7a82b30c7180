//! The bar at the top.

use yew::prelude::*;

use super::text::span;
use super::{Ui, lesson, show};
use crate::bridge;
use crate::message::{Dialog, Message, Sharing};

pub fn header(ui: &Ui) -> Html {
    let state = ui.state;
    let release = &state.screen.view.release.label;
    html! {
        <header class="header">
            <h1>{"schedlab"}</h1>
            if !state.options.embedded {
                {ui.button("button", "Lessons", show(Dialog::Lessons))}
                <button type="button" class="title" title="Rename" hidden={state.work.title.is_empty()}
                    onclick={ui.dispatch.on(show(Dialog::Rename))}>
                    {&state.work.title}
                </button>
                {lesson::heading(ui)}
            }
            if state.options.read_only || release.is_empty() {
                {span("version", release)}
            } else {
                <button type="button" class="version" title="Change the release or its feature gates" aria-haspopup="menu"
                    onclick={ui.dispatch.on(show(Dialog::Releases))}>
                    {release}
                </button>
            }
            <div class="row edits">
                {ui.repeating_icon("button icon undo", "Undo", state.work.history.can_undo().then_some(Message::Undo))}
                {ui.repeating_icon("button icon redo", "Redo", state.work.history.can_redo().then_some(Message::Redo))}
            </div>
            if state.options.embedded {
                <a class="button" target="_blank" rel="noopener" href={bridge::link_to(&state.way_out())}>
                    {"Open in the playground"}
                </a>
            } else {
                <div class="row">
                    {ui.button("button wide-only", "Import", show(Dialog::Import))}
                    {ui.button("button wide-only", "Embed", Message::Share(Sharing::Embed))}
                    {ui.button("button primary", "Share", Message::Share(Sharing::Copy))}
                    {ui.icon_button("button icon more", "More", Some(show(Dialog::MainMenu)))}
                </div>
            }
        </header>
    }
}
