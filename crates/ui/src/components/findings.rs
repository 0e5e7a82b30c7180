//! Errors, advice and notices, with the buttons that the engine offers.

use schedlab_protocol::{Document, Finding, Offer, Place, Remedy, Severity};
use yew::prelude::*;

use super::Ui;
use super::text::sentence;
use crate::message::{Dialog, Edit, Message};
use crate::state::Origin;

/// The name of a severity, to the style sheets and to the editor.
pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Info => "info",
        Severity::Warning => "warning",
        Severity::Error => "error",
    }
}

/// The notice that answers an action from this place, if there is one.
pub fn notice(ui: &Ui, origin: Origin) -> Html {
    let Some(notice) = ui.state.screen.notice_at(origin) else { return Html::default() };
    let document = match origin {
        Origin::Editor => Some(Document::File(ui.state.shown_file().name)),
        Origin::Script => Some(Document::Script),
        Origin::Page | Origin::Form | Origin::Terminal => None,
    };
    html! {
        <div class={classes!("finding", "notice", severity_name(notice.severity))} role="alert">
            <p>{sentence(notice.text.trim_end())}</p>
            {offers(ui, &notice.offers, document.as_ref())}
            if origin == Origin::Page && ui.state.navigation.failed.is_some() { {ui.button("button", "Try again", Message::Retry)} }
            if origin != Origin::Form { {ui.icon_button("quiet icon close", "Dismiss", Some(Message::DismissNotice))} }
        </div>
    }
}

/// An error or a piece of advice. `place` says where it is, and `document` is the text that its offers may edit.
pub fn finding(ui: &Ui, finding: &Finding, place: Html, document: Option<&Document>) -> Html {
    html! {
        <li class={classes!("finding", severity_name(finding.severity))}>
            <p>
                if !finding.title.is_empty() { <strong>{sentence(finding.title.trim_end_matches('.'))}{". "}</strong> }
                {sentence(&finding.text)}{" "}{place}
            </p>
            {offers(ui, &finding.offers, document)}
        </li>
    }
}

pub fn offers(ui: &Ui, offers: &[Offer], document: Option<&Document>) -> Html {
    let buttons = offers.iter().filter_map(|offer| {
        let message = match (&offer.remedy, document) {
            (remedy, Some(document)) => Message::Edit(Edit::Fix(document.clone(), remedy.clone())),
            (Remedy::Act(action), None) => Message::Act(action.clone()),
            (Remedy::Explain(pod, cursor), None) => Message::Explain(pod.clone(), *cursor),
            (Remedy::ShowImportReport, None) => Message::Show(Some(Dialog::ImportReport)),
            (Remedy::Edit(_) | Remedy::Import, None) => return None,
        };
        let onclick = ui.dispatch.on(message);
        Some(html! { <button type="button" class="button edits" {onclick}>{sentence(&offer.label)}</button> })
    });
    buttons.collect()
}

/// A link to a line of YAML.
pub fn place_link(ui: &Ui, place: Option<&Place>) -> Html {
    let Some(place) = place.filter(|_| ui.state.options.panels.editor) else { return Html::default() };
    ui.button("link", &format!("{} line {}", place.file, place.line), Message::Jump(place.clone()))
}

/// What the latest check found in an editor's text, under the notice of the last action there.
pub fn problems(ui: &Ui, document: &Document, origin: Origin) -> Html {
    let diagnostics = ui.state.screen.editors.check_of(document).map_or(&[][..], |(checked, _)| &checked.diagnostics);
    let offered = ui.state.screen.notice_at(origin).map_or(&[][..], |notice| &notice.offers);
    let items =
        diagnostics.iter().filter(|found| offered.is_empty() || found.finding.offers != offered).map(|diagnostic| {
            let label = format!("Line {}, column {}", diagnostic.line, diagnostic.column);
            let place = ui.button("link", &label, Message::Edit(Edit::GoToLine(document.clone(), diagnostic.line)));
            finding(ui, &diagnostic.finding, if diagnostic.line > 0 { place } else { Html::default() }, Some(document))
        });
    html! {
        <div class="problems">
            {notice(ui, origin)}
            <ul aria-label="Problems">{for items}</ul>
        </div>
    }
}
