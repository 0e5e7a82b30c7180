//! A whole lesson at once, with its answers, as a link would show it.

use schedlab_message::message;
use schedlab_protocol::lesson::{Block, Choice, Lesson};
use yew::prelude::*;

use super::Ui;
use super::lesson_prose::Prose;
use super::text::span;
use crate::work::progress::Progress;

pub fn preview(ui: &Ui, lesson: &Lesson) -> Html {
    let prose = Prose { ui, progress: &Progress::default(), folder: None, can_run: false };
    let choice = |Choice { label, correct }: &Choice| {
        html! { <li>{prose.nodes(label)}{" "}{correct.then(|| span("badge good", &message!("lesson-answer")))}</li> }
    };
    let blocks = lesson.blocks.iter().map(|block| match block {
        Block::Prose(node) => html! { <div>{prose.node(node)}</div> },
        Block::Question { prompt, choices, run, explanation } => html! {
            <div class="lesson-question">
                <p>{prose.nodes(prompt)}</p>
                <ul>{for choices.iter().map(choice)}</ul>
                {prose.commands(run)}
                <div class="lesson-explanation">{prose.nodes(explanation)}</div>
            </div>
        },
        Block::Goal { statement, test, help } => html! {
            <div class="lesson-goal"><p>{prose.nodes(statement)}</p>{prose.commands(test)}{prose.nodes(help)}</div>
        },
    });
    html! { <div class="lesson-text" lang="" dir="auto"><h3>{&lesson.title}</h3>{for blocks}</div> }
}
