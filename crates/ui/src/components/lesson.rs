//! The open lesson. It shows its text as far as the next question or goal, so that what follows gives nothing away.

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Block, Choice};
use schedlab_protocol::prose::{Node, Snippet, plain_text};
use schedlab_protocol::{Action, GoalState};
use yew::prelude::*;

use super::Ui;
use super::lesson_prose::{Prose, in_language, lesson_link};
use super::text::{sentence, sentence_with, span};
use crate::bridge;
use crate::event::{Event, Learn, Write};
use crate::language::{self, words};
use crate::lesson::Course;
use crate::work::progress::{Progress, goals};

pub fn panel(ui: &Ui) -> Html {
    if ui.state.work.lesson.is_none() {
        return Html::default();
    }
    let (language, text) = match (ui.state.lesson(), &ui.state.screen.reading.course) {
        (Some((course, progress)), _) => (course.listing.language.as_str(), text(ui, course, progress)),
        (None, Some(Err(problem))) => ("en", html! { <div class="lesson-text">{download_failure(ui, problem)}</div> }),
        (None, _) => ("en", Html::default()),
    };
    let title = ui.state.lesson().map_or(&ui.state.work.title, |(course, _)| &course.lesson.title);
    let is_embedded = ui.state.options.embedded;
    let linked_text = ui.state.lesson().and_then(|(course, _)| course.linked_text.as_ref());
    html! {
        <>
            <aside key={ui.state.turn} class="lesson" aria-label={words(&message!("lesson-lesson"))}>
                <div class="lesson-bar">
                    {in_language("h2", language, title.into())}
                    {ui.button("link", &message!("lesson-start-over"), Event::Learn(Learn::StartOver))}
                    if !is_embedded {
                        {ui.icon_button("quiet icon close", &message!("lesson-close-lesson"), Some(Event::Learn(Learn::Leave)))}
                    }
                    if let Some(text) = linked_text {
                        <p class="lesson-origin" role="note">
                            {words(&message!("linked-mark"))}{" "}
                            if !is_embedded {
                                {ui.button("link", &message!("linked-edit-copy"), Event::Write(Write::Open(Some(text.clone()))))}
                            }
                        </p>
                    }
                </div>
                {text}
            </aside>
        </>
    }
}

/// What follows the title in the header.
pub fn heading(ui: &Ui) -> Html {
    let Some((Course { lesson, .. }, progress)) = ui.state.lesson() else { return Html::default() };
    match (goals(lesson).position(|(_, test)| !progress.has_met(test)), goals(lesson).count()) {
        (_, 0) => Html::default(),
        (Some(index), all) => span("muted title", &message!("lesson-goal-of", number = index + 1, all)),
        (None, _) => span("muted title", &message!("lesson-every-goal-met")),
    }
}

pub fn download_failure(ui: &Ui, problem: &Message) -> Html {
    html! { <div class="finding error"><p role="alert">{words(problem)}</p>{ui.button("button", &message!("lesson-try-again"), Event::Retry)}</div> }
}

fn text(ui: &Ui, course: &Course, progress: &Progress) -> Html {
    let Course { listing, lesson, next, linked_text } = course;
    let folder = &listing.file[..listing.file.rfind('/').map_or(0, |slash| slash + 1)];
    let prose = Prose { ui, progress, folder: linked_text.is_none().then_some(folder), can_run: true };
    let is_in_series = linked_text.is_none() && !ui.state.options.embedded;
    let blocks = lesson.blocks.iter().enumerate().take(progress.shown(lesson)).map(|(index, block)| match block {
        Block::Prose(node) => html! { <div>{prose.node(node)}</div> },
        Block::Question { prompt, choices, run, explanation } => question(&prose, prompt, choices, run, explanation),
        Block::Goal { statement, test, help } => goal(&prose, course, index, statement, test, help),
    });
    let onward = next.as_ref().map(|next| {
        let title = |_: &str| in_language("span", &next.language, (&next.title).into());
        let label = html! { <span>{sentence_with(&message!("lesson-next"), &title)}</span> };
        lesson_link(ui, &next.id, Some("button primary"), label)
    });
    html! {
        <div class="lesson-text" lang={listing.language.clone()} dir={bridge::text_direction(&listing.language)}>
            <>{for blocks}</>
            if progress.obstacle(lesson).is_some() {
                <button type="button" class="link lesson-skip" lang={language::tag()} onclick={ui.dispatch.on(Event::Learn(Learn::Skip))}>
                    {words(&message!("lesson-skip-ahead"))}
                </button>
            } else {
                <div class="lesson-ending" lang={language::tag()} dir="ltr">
                    if progress.is_complete(lesson) { <strong>{words(&message!("lesson-lesson-complete"))}</strong> }
                    if is_in_series { {onward.unwrap_or_else(|| words(&message!("lesson-was-last")).into())} }
                </div>
            }
        </div>
    }
}

/// "Predict, then run": the answer and its explanation appear once the commands have run.
fn question(prose: &Prose, prompt: &[Node], choices: &[Choice], run: &Snippet, explanation: &[Node]) -> Html {
    let ran = prose.progress.ran(run);
    let departure = ran.and_then(|ran| ran.departure.as_ref());
    let choices = choices.iter().map(|choice| {
        let checked = prose.progress.has_chosen(run, choice);
        let badge = match (choice.correct, checked) {
            _ if ran.is_none() => None,
            (true, _) if departure.is_some() => Some(("badge", message!("lesson-lesson-answer"))),
            (true, true) => Some(("badge good", message!("lesson-you-were-right"))),
            (true, false) => Some(("badge good", message!("lesson-answer"))),
            (false, true) => Some(("badge", message!("lesson-your-guess"))),
            (false, false) => None,
        };
        let guess = Learn::Guess { question: run.key.clone(), label: plain_text(&choice.label) };
        html! {
            <label>
                <input type="radio" name={run.key.clone()} {checked} onchange={prose.ui.dispatch.on(Event::Learn(guess))} />
                <span>{prose.nodes(&choice.label)}</span>
                if let Some((class, text)) = badge { <span {class} lang={language::tag()}>{words(&text)}</span> }
            </label>
        }
    });
    let caution = departure.map(|found| {
        let text = message!("lesson-departure", found);
        html! { <div class="finding warning" lang={language::tag()} dir="ltr"><p>{sentence(&text)}</p></div> }
    });
    html! {
        <div class="lesson-question">
            <fieldset disabled={ran.is_some()}><legend>{prose.nodes(prompt)}</legend>{for choices}</fieldset>
            {prose.commands(run)}
            <div class="lesson-explanation" role="status">if ran.is_some() { {caution}{prose.nodes(explanation)} }</div>
        </div>
    }
}

fn goal(prose: &Prose, course: &Course, index: usize, statement: &[Node], test: &Snippet, help: &[Node]) -> Html {
    let Prose { ui, progress, .. } = prose;
    let is_next = progress.next_goal(&course.lesson).is_some_and(|(next, _)| next == index);
    let status = ui.state.screen.view.goal.as_ref().filter(|status| is_next && status.number as usize == index);
    let (state, standing, way) = match status.map(|status| status.state) {
        _ if progress.has_met(test) => ("met", message!("lesson-met"), None),
        _ if !is_next => ("later", message!("lesson-after-goal-above"), None),
        Some(GoalState::Coming) => (
            "coming",
            message!("lesson-on-its-way"),
            (!ui.state.clock.is_playing()).then_some((message!("lesson-let-time-pass"), Event::TogglePlay)),
        ),
        Some(GoalState::Rewound) => (
            "rewound",
            message!("lesson-you-are-looking-at-past"),
            Some((message!("lesson-go-to-present"), Event::Act(Action::ToEnd))),
        ),
        Some(GoalState::Unmet | GoalState::Met) | None => ("unmet", message!("lesson-not-yet"), None),
    };
    let number = goals(&course.lesson).take_while(|(place, _)| *place <= index).count();
    html! {
        <div class="lesson-goal" role="group" aria-label={words(&message!("lesson-goal", number))} data-state={state}>
            <p>{prose.nodes(statement)}</p>
            <p class="lesson-state row" lang={language::tag()} dir="ltr">
                <strong role="status">{words(&standing)}</strong>
                if let Some((label, event)) = way { {ui.button("link", &label, event)} }
            </p>
            if let Some(found) = status.and_then(|status| status.found.as_ref()) {
                <p class="muted" lang={language::tag()} dir="ltr">{words(found)}</p>
            }
            {prose.nodes(help)}
            <details lang={language::tag()}><summary>{words(&message!("lesson-how-it-is-checked"))}</summary>{prose.commands(test)}</details>
        </div>
    }
}
