//! Why for a workload, a budget, a claim or a node, and the parts that a pod's Why shares with it.

use schedlab_message::{Message, message};
use schedlab_protocol::question::Asked;
use schedlab_protocol::{AnswerView, AsOf, Sentence, Slice, Subject};
use yew::prelude::*;

use super::Ui;
use super::findings::offers;
use super::lists::{Listed, row_pager};
use super::question::share_button;
use super::text::{empty, sentence, span};
use super::why::linked;
use crate::event::{Event, Look};
use crate::language::words;
use crate::state::Fixes;

pub fn answer(ui: &Ui, answer: &AnswerView, as_of: &AsOf) -> Html {
    let node = (answer.subject.kind == "node").then_some(answer.subject.name.as_str());
    html! {
        <div class="why">
            <div class="row subject">
                <h3>{answer.subject.to_string()}</h3>{namespace(&answer.subject)}{lag(ui, as_of)}{close(ui)}
            </div>
            {summary(ui, answer.subject.clone(), &answer.lead, &answer.details, node, answer.is_wrong)}
            {related(ui, &answer.related)}
        </div>
    }
}

pub fn absent(ui: &Ui, subject: &Subject) -> Html {
    html! { <div class="row subject absent">{empty(&message!("panel-no-such-pod", pod = subject.to_string()))}{close(ui)}</div> }
}

pub fn all_wrong(ui: &Ui, answers: &Slice<AnswerView>, as_of: &AsOf) -> Html {
    if answers.total == 0 {
        return empty(&message!("panel-select-a-pod"));
    }
    let item = |answer: &AnswerView| {
        let lines = answer.lead.iter().map(|line| html! { <>{" "}{sentence(&line.text)}</> });
        html! { <li>{subject_link(ui, &answer.subject)}{namespace(&answer.subject)}<p>{for lines}</p></li> }
    };
    html! {
        <div class="wrong">
            <ul aria-label={words(&message!("inquiry-all-wrong"))}>{for answers.items.iter().map(item)}</ul>
            {lag(ui, as_of)}
            {row_pager(ui, Listed::Findings, answers)}
        </div>
    }
}

/// The lead with its buttons, then the fixes, then the details. Taints and labels are those of `node`.
pub fn summary(
    ui: &Ui,
    subject: Subject,
    lead: &[Sentence],
    details: &[Sentence],
    node: Option<&str>,
    is_wrong: bool,
) -> Html {
    let text = lead.iter().map(|line| words(&line.text)).collect::<Vec<_>>().join("\n");
    let is_copied = ui.state.screen.copied_lead.as_ref() == Some(&text);
    let label = if is_copied { message!("inquiry-copied") } else { message!("inquiry-copy") };
    html! {
        <div class="summary">
            <div class="lead">
                <div>{for lead.iter().map(|line| linked(ui, line, node))}</div>
                <div class="lead-actions">
                    <button type="button" class="link" aria-live="polite" title={words(&message!("inquiry-copy-hint"))}
                        onclick={ui.dispatch.on(Event::CopyLead(text))}>{words(&label)}</button>
                    {share_button(ui, &message!("question-share"), Asked::Why(subject))}
                </div>
            </div>
            {fixes(ui, is_wrong)}
            <div class="details">{for details.iter().map(|line| linked(ui, line, node))}</div>
        </div>
    }
}

/// Only what is known to be wrong says that it has no fix, or none yet.
fn fixes(ui: &Ui, is_wrong: bool) -> Html {
    let note = |text: Message| is_wrong.then(|| span("muted", &text));
    let content = match ui.state.fixes() {
        Fixes::Unneeded => None,
        Fixes::PutOff => note(message!("inquiry-pause-for-fixes")),
        Fixes::Offered => Some(ui.button("button", &message!("inquiry-try-fixes"), Event::TryFixes)),
        Fixes::Trying => note(message!("inquiry-trying-fixes")),
        Fixes::Found([]) => note(message!("inquiry-no-fix")),
        Fixes::Found(found) => Some(html! {
            <>{span("muted", &message!("inquiry-tried", count = found.len()))}{offers(ui, found, None)}</>
        }),
    };
    let Some(content) = content else { return Html::default() };
    html! { <div class="fixes" role="group" aria-label={words(&message!("inquiry-fixes"))}>{content}</div> }
}

pub fn related(ui: &Ui, subjects: &[Subject]) -> Html {
    html! {
        if !subjects.is_empty() {
            <div class="row related">
                {span("muted", &message!("inquiry-related"))}
                {for subjects.iter().map(|subject| subject_link(ui, subject))}
            </div>
        }
    }
}

fn subject_link(ui: &Ui, subject: &Subject) -> Html {
    ask_button(ui, "link", subject.clone(), subject.to_string().into())
}

/// A button that opens a subject in Why, or only its content if the page has no Why.
pub fn ask_button(ui: &Ui, class: &'static str, subject: Subject, content: Html) -> Html {
    if !ui.state.options.panels.why {
        return html! { <span class={classes!(class, "inert")}>{content}</span> };
    }
    let title = subject.to_string();
    html! { <button type="button" {class} {title} onclick={ui.dispatch.on(Event::Look(Look::Ask(subject)))}>{content}</button> }
}

/// The subject that kubectl calls `title`, such as `deployment/web`.
pub fn titled(namespace: &str, title: &str) -> Subject {
    let (kind, name) = title.split_once('/').unwrap_or(("pod", title));
    Subject::new(kind, namespace, name)
}

pub fn namespace(Subject { namespace, .. }: &Subject) -> Html {
    html! { if !["", "default"].contains(&namespace.as_str()) { {" "}{span("muted", &message!("nodes-in-namespace", namespace))} } }
}

fn lag(ui: &Ui, as_of: &AsOf) -> Html {
    let note = |clock| match ui.state.clock.is_playing() {
        true => message!("inquiry-as-of", clock),
        false => message!("inquiry-catching-up", clock),
    };
    as_of.as_deref().map(|clock| span("muted", &note(clock))).unwrap_or_default()
}

fn close(ui: &Ui) -> Html {
    ui.icon_button("quiet icon close last", &message!("inquiry-close"), Some(Event::Look(Look::Select(None))))
}
