//! The open lesson. It shows its text as far as the next question or goal, so that what follows gives nothing away.

use schedlab_protocol::lesson::{Block, Choice};
use schedlab_protocol::prose::{Node, Snippet, plain_text};
use schedlab_protocol::{Action, GoalState};
use yew::prelude::*;

use super::Ui;
use super::lesson_prose::{Prose, in_language, lesson_link};
use super::text::{sentence, span};
use crate::bridge;
use crate::lesson::Course;
use crate::message::{Learn, Message};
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
    html! {
        <>
            <aside key={ui.state.turn} class="lesson" aria-label="Lesson">
                <div class="lesson-bar">
                    {in_language("h2", language, title.into())}
                    {ui.button("link", "Start over", Message::Learn(Learn::StartOver))}
                    {ui.icon_button("quiet icon close", "Close the lesson", Some(Message::Learn(Learn::Leave)))}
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
        (Some(index), all) => span("muted title", &format!("· goal {} of {all}", index + 1)),
        (None, _) => span("muted title", "· every goal met"),
    }
}

pub fn download_failure(ui: &Ui, problem: &str) -> Html {
    html! { <div class="finding error"><p role="alert">{problem}</p>{ui.button("button", "Try again", Message::Retry)}</div> }
}

fn text(ui: &Ui, course: &Course, progress: &Progress) -> Html {
    let Course { listing, lesson, next } = course;
    let prose = Prose { ui, progress, folder: &listing.file[..listing.file.rfind('/').map_or(0, |slash| slash + 1)] };
    let blocks = lesson.blocks.iter().enumerate().take(progress.shown(lesson)).map(|(index, block)| match block {
        Block::Prose(node) => html! { <div>{prose.node(node)}</div> },
        Block::Question { prompt, choices, run, explanation } => question(&prose, prompt, choices, run, explanation),
        Block::Goal { statement, test, help } => goal(&prose, course, index, statement, test, help),
    });
    let onward = next.as_ref().map(|next| {
        let label = html! { <span>{"Next: "}{in_language("span", &next.language, (&next.title).into())}</span> };
        lesson_link(ui, &next.id, Some("button primary"), label)
    });
    html! {
        <div class="lesson-text" lang={listing.language.clone()} dir={bridge::text_direction(&listing.language)}>
            <>{for blocks}</>
            if progress.obstacle(lesson).is_some() {
                <button type="button" class="link lesson-skip" lang="en" onclick={ui.dispatch.on(Message::Learn(Learn::Skip))}>
                    {"Skip ahead"}
                </button>
            } else {
                <div class="lesson-ending" lang="en" dir="ltr">
                    if progress.is_complete(lesson) { <strong>{"Lesson complete."}</strong> }
                    {onward.unwrap_or_else(|| "That was the last one. The cluster is yours to play with.".into())}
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
            (true, _) if departure.is_some() => Some(("badge", "The lesson's answer")),
            (true, true) => Some(("badge good", "You were right")),
            (true, false) => Some(("badge good", "The answer")),
            (false, true) => Some(("badge", "Your guess")),
            (false, false) => None,
        };
        let guess = Learn::Guess { question: run.key.clone(), label: plain_text(&choice.label) };
        html! {
            <label>
                <input type="radio" name={run.key.clone()} {checked} onchange={prose.ui.dispatch.on(Message::Learn(guess))} />
                <span>{prose.nodes(&choice.label)}</span>
                if let Some((class, text)) = badge { <span {class} lang="en">{text}</span> }
            </label>
        }
    });
    let caution = departure.map(|found| {
        let text = format!("Your cluster has gone another way than the lesson's: {found}. What follows may not be true of it. To follow the lesson, use Undo or Start over.");
        html! { <div class="finding warning" lang="en" dir="ltr"><p>{sentence(&text)}</p></div> }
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
    let (state, words, way) = match status.map(|status| status.state) {
        _ if progress.has_met(test) => ("met", "Met", None),
        _ if !is_next => ("later", "After the goal above", None),
        Some(GoalState::Coming) => {
            ("coming", "On its way", (!ui.state.clock.is_playing()).then_some(("Let time pass", Message::TogglePlay)))
        }
        Some(GoalState::Rewound) => {
            ("rewound", "You are looking at the past", Some(("Go to the present", Message::Act(Action::ToEnd))))
        }
        Some(GoalState::Unmet | GoalState::Met) | None => ("unmet", "Not yet", None),
    };
    let number = goals(&course.lesson).take_while(|(place, _)| *place <= index).count();
    html! {
        <div class="lesson-goal" role="group" aria-label={format!("Goal {number}")} data-state={state}>
            <p>{prose.nodes(statement)}</p>
            <p class="lesson-state row" lang="en" dir="ltr">
                <strong role="status">{words}</strong>
                if let Some((label, message)) = way { {ui.button("link", label, message)} }
            </p>
            if let Some(status) = status.filter(|status| !status.found.is_empty()) {
                <p class="muted" lang="en" dir="ltr">{&status.found}</p>
            }
            {prose.nodes(help)}
            <details lang="en"><summary>{"How it is checked"}</summary>{prose.commands(test)}</details>
        </div>
    }
}
