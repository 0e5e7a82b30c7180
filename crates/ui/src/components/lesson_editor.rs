//! The dialog in which a lesson is written, checked and shared.

use schedlab_message::{Message, message};
use schedlab_protocol::Finding;
use schedlab_protocol::lesson::Remark;
use yew::prelude::*;

use super::findings::finding;
use super::lesson_preview::preview;
use super::lesson_source::LessonSource;
use super::share::private_values;
use super::text::sentence;
use super::with_editors::WithEditors;
use super::{Ui, flag};
use crate::bridge;
use crate::event::{Event, Write};
use crate::language::words;
use crate::work::Wanted;

pub fn editor(ui: &Ui) -> Html {
    let writing = &ui.state.writing;
    let (found, fragment) = (&writing.found, writing.fragment());
    let button = |label: Message, event| ui.button("button", &label, Event::Write(event));
    let needing_link = |class: &'static str, label: Message, event| {
        let onclick = ui.dispatch.on(event);
        html! { <button type="button" {class} disabled={fragment.is_none()} {onclick}>{words(&label)}</button> }
    };
    let opening = Event::Open(Wanted::Lesson(fragment.unwrap_or_default().to_owned()));
    let (copied, is_stale) = (ui.state.screen.sharing.is_copied.zip(fragment), found.lesson.is_none());
    html! {
        <div class="lesson-editor" aria-busy={flag(writing.is_examining())}>
            <div class="row">
                {button(message!("writing-from-scenario"), Write::StartFromScenario)}
                if writing.earlier.is_some() { {button(message!("writing-bring-back"), Write::BringBack)} }
            </div>
            <div class="lesson-sides">
                <WithEditors>
                    <LessonSource text={writing.inquiry.text.clone()} line={writing.jump}
                        dispatch={ui.dispatch.clone()} />
                </WithEditors>
                <section class={classes!("lesson-preview", is_stale.then_some("stale"))} tabindex="0"
                    aria-label={words(&message!("writing-preview"))}>
                    if let Some(lesson) = &writing.preview { {preview(ui, lesson)} }
                </section>
            </div>
            <div class="lesson-remarks" aria-live="polite">
                <ul>{for found.remarks.iter().map(|each| remark(ui, each))}</ul>
                {found.failure.as_ref().map(|failure| note("finding error", failure))}
                {writing.is_unstored.then(|| note("finding warning", &message!("writing-not-saved")))}
                {private_values(ui, &found.link, &writing.inquiry.query, |query| Event::Write(Write::ShareWith(query)))}
                // A link's length matters only once it is to be sent.
                if let Some(warning) = found.link.warning.as_ref().filter(|_| copied.is_some() || found.link.fragment.is_empty()) {
                    {note("finding warning", warning)}
                }
            </div>
            if let Some((is_copied, fragment)) = copied {
                <label class="field">
                    <span role="status">{words(&if is_copied { message!("writing-copied") } else { message!("writing-not-copied") })}</span>
                    <input readonly=true value={bridge::link_to(fragment)} />
                </label>
            }
            <div class="row">
                {button(message!("writing-check-goals"), Write::Rehearse)}
                {needing_link("button", message!("writing-take"), opening)}
                {button(message!("writing-download"), Write::Download)}
                {needing_link("button primary", message!("share-copy-link"), Event::Write(Write::CopyLink))}
            </div>
        </div>
    }
}

fn remark(ui: &Ui, Remark { line, severity, text }: &Remark) -> Html {
    let place = ui.button("link", &message!("writing-line", line), Event::Write(Write::GoToLine(Some(*line as u32))));
    finding(ui, &Finding { severity: *severity, text: text.clone(), ..Finding::default() }, place, None)
}

fn note(class: &'static str, text: &Message) -> Html {
    html! { <div {class}><p>{sentence(text)}</p></div> }
}
