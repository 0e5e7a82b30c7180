//! Errors, advice and notices, with the buttons that the engine offers.

use schedlab_message::{Message, message};
use schedlab_protocol::{Document, Finding, Offer, Place, Remedy, Severity};
use yew::prelude::*;

use super::Ui;
use super::text::sentence;
use crate::event::{Dialog, Edit, Event};
use crate::language::words;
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
            <p>{sentence(&notice.text)}</p>
            {offers(ui, &notice.offers, document.as_ref())}
            if origin == Origin::Page && ui.state.navigation.failed.is_some() { {ui.button("button", &message!("page-try-again"), Event::Retry)} }
            if origin != Origin::Form { {ui.icon_button("quiet icon close", &message!("page-dismiss"), Some(Event::DismissNotice))} }
        </div>
    }
}

/// An error or a piece of advice. `place` says where it is, and `document` is the text that its offers may edit.
pub fn finding(ui: &Ui, finding: &Finding, place: Html, document: Option<&Document>) -> Html {
    html! {
        <li class={classes!("finding", severity_name(finding.severity))}>
            <p>
                if finding.title != Message::default() { <strong>{sentence(&message!("panel-finding-title", title = finding.title))}{" "}</strong> }
                {sentence(&finding.text)}{" "}{place}
            </p>
            {offers(ui, &finding.offers, document)}
        </li>
    }
}

pub fn offers(ui: &Ui, offers: &[Offer], document: Option<&Document>) -> Html {
    let buttons = offers.iter().filter_map(|offer| {
        let event = match (&offer.remedy, document) {
            (remedy, Some(document)) => Event::Edit(Edit::Fix(document.clone(), remedy.clone())),
            (Remedy::Act(action), None) => Event::Act(action.clone()),
            (Remedy::Explain(pod, cursor), None) => Event::Explain(pod.clone(), *cursor),
            (Remedy::ShowImportReport, None) => Event::Show(Some(Dialog::ImportReport)),
            (Remedy::Edit(_) | Remedy::Import, None) => return None,
        };
        let onclick = ui.dispatch.on(event);
        Some(html! { <button type="button" class="button edits" {onclick}>{sentence(&offer.label)}</button> })
    });
    buttons.collect()
}

/// A link to a line of YAML.
pub fn place_link(ui: &Ui, place: Option<&Place>) -> Html {
    let Some(place) = place.filter(|_| ui.state.options.panels.editor) else { return Html::default() };
    ui.button("link", &message!("editor-file-line", file = place.file, line = place.line), Event::Jump(place.clone()))
}

/// What the latest check found in an editor's text, under the notice of the last action there.
pub fn problems(ui: &Ui, document: &Document, origin: Origin) -> Html {
    let diagnostics = ui.state.screen.editors.check_of(document).map_or(&[][..], |(checked, _)| &checked.diagnostics);
    let offered = ui.state.screen.notice_at(origin).map_or(&[][..], |notice| &notice.offers);
    let items =
        diagnostics.iter().filter(|found| offered.is_empty() || found.finding.offers != offered).map(|diagnostic| {
            let label = message!("editor-line-column", line = diagnostic.line, column = diagnostic.column);
            let place = ui.button("link", &label, Event::Edit(Edit::GoToLine(document.clone(), diagnostic.line)));
            finding(ui, &diagnostic.finding, if diagnostic.line > 0 { place } else { Html::default() }, Some(document))
        });
    html! {
        <div class="problems">
            {notice(ui, origin)}
            <ul aria-label={words(&message!("page-problems"))}>{for items}</ul>
        </div>
    }
}
