//! The Lessons dialog.

use schedlab_message::message;
use schedlab_protocol::lesson::{Listing, menu_in};
use yew::prelude::*;

use super::Ui;
use super::lesson::download_failure;
use super::lesson_prose::{in_language, lesson_link};
use crate::event::{Event, Write};
use crate::language::{self, words};

pub fn menu(ui: &Ui) -> Html {
    let chapters = match &ui.state.screen.reading.chapters {
        None => {
            return html! { <p class="lesson-menu muted" role="status">{words(&message!("lesson-loading-lessons"))}</p> };
        }
        Some(Err(problem)) => return download_failure(ui, problem),
        Some(Ok(chapters)) => chapters,
    };
    let sections = menu_in(chapters, &language::tag()).into_iter().map(|chapter| {
        let items = chapter.listings.iter().map(|listing| item(ui, listing));
        in_language("section", &chapter.language, html! { <><h3>{&chapter.title}</h3><ul>{for items}</ul></> })
    });
    html! {
        <div class="lesson-menu">
            <p class="muted">
                {words(&message!("lesson-menu-note"))}{" "}
                {ui.button("link", &message!("writing-title"), Event::Write(Write::Open(None)))}
            </p>
            <div>{for sections}</div>
        </div>
    }
}

fn item(ui: &Ui, Listing { id, title, language, .. }: &Listing) -> Html {
    let saved = &ui.state.screen.saved;
    let is_done = saved.completed_lessons.contains(id);
    let is_started =
        saved.entries.iter().any(|entry| !entry.is_deleted && entry.stored.work.lesson.as_ref() == Some(id));
    let content = html! {
        <>
            {in_language("span", language, title.into())}
            if is_done {
                <span class="badge good" lang={language::tag()}>{words(&message!("lesson-done"))}</span>
            } else if is_started {
                <span class="badge" lang={language::tag()}>{words(&message!("lesson-started"))}</span>
            }
        </>
    };
    html! { <li>{lesson_link(ui, id, is_done.then_some("done"), content)}</li> }
}
