//! The Share, Figure and Embed dialogs, with what the sender must know about private values.

use schedlab_message::{Message, list, message, sentences};
use schedlab_protocol::{Link, Scenario, ShareQuery};
use yew::prelude::*;

use super::Ui;
use super::figure::FigureDialog;
use super::text::{labels, sentence};
use crate::bridge;
use crate::embed::EmbedDialog;
use crate::event::{Dialog, Event};
use crate::language::words;

/// More names than these are only counted.
const MOST_NAMED: usize = 8;

pub fn share(ui: &Ui) -> Html {
    let sharing = &ui.state.screen.sharing;
    let (clock, changes_outcome) = (&ui.state.screen.view.timeline.clock, sharing.link.changes_outcome);
    let lead = match sharing.is_copied {
        Some(true) => message!("share-copied", clock, changes_outcome),
        Some(false) => message!("share-not-copied", clock, changes_outcome),
        None => message!("share-opens", clock, changes_outcome),
    };
    let mut parts = vec![message!("share-nothing-uploaded")];
    parts.extend((!ui.state.work.drafts().is_empty()).then(|| message!("share-without-drafts")));
    let exists = !sharing.link.fragment.is_empty();
    // A script is screened even if its link turns out too long.
    let is_screened = exists || !sharing.link.script.is_empty();
    let download = if is_screened { Event::DownloadShared } else { Event::DownloadScript };
    html! {
        <>
            if exists {
                <p role="status">{words(&lead)}</p>
                <input aria-label={words(&message!("share-link"))} readonly=true value={bridge::link_to(&sharing.link.fragment)} />
                <p class="muted">{words(&sentences(&parts))}</p>
            }
            {privacy(ui)}
            if let Some(warning) = &sharing.link.warning {
                <div class="finding warning" role="alert"><p>{sentence(warning)}</p></div>
            }
            <div class="row">
                if exists { {ui.button("button primary", &message!("share-copy-link"), Event::CopyLink)} }
                {ui.button("button", &if is_screened { message!("share-download-script") } else { message!("share-download-whole-script") }, download)}
                if exists { {ui.button("button", &message!("drawing-open"), Event::Show(Some(Dialog::Figure)))} }
            </div>
        </>
    }
}

pub fn figure(ui: &Ui) -> Html {
    let script = ui.state.screen.sharing.link.script.clone();
    html! { <FigureDialog scenario={Scenario { script, seed: ui.state.work.scenario().seed }} /> }
}

pub fn embed(ui: &Ui) -> Html {
    let (link, work) = (&ui.state.screen.sharing.link, &ui.state.work);
    html! {
        <>
            {privacy(ui)}
            <EmbedDialog fragment={link.fragment.clone()} script={link.script.clone()} seed={work.scenario().seed}
                at={work.cursor.at} />
        </>
    }
}

fn privacy(ui: &Ui) -> Html {
    let sharing = &ui.state.screen.sharing;
    private_values(ui, &sharing.link, &sharing.query, Event::ShareWith)
}

/// What a link holds that is private, with the choices that make it again.
pub fn private_values(ui: &Ui, link: &Link, query: &ShareQuery, choose: fn(ShareQuery) -> Event) -> Html {
    let Link { dumps, secrets, changes_outcome, .. } = link;
    let note = |is_risky: bool, text: Message, choice: &Message, checked: bool, toggled: ShareQuery| {
        html! {
            <div class={classes!("finding", if is_risky { "warning" } else { "info" })}>
                <p role="status">{sentence(&text)}</p>
                <label class="choice">
                    <input type="checkbox" {checked} onchange={ui.dispatch.on(choose(toggled))} />{words(choice)}
                </label>
            </div>
        }
    };
    let about_dumps = match query.keeps_dumps {
        true => message!("share-dump-whole", places = names(dumps)),
        false => message!("share-dump-cut", places = names(dumps)),
    };
    let about_secrets = match query.omits_secrets {
        true => message!("share-values-left-out", values = names(secrets)),
        false => message!("share-values-readable", values = names(secrets)),
    };
    let keeping = ShareQuery { keeps_dumps: !query.keeps_dumps, ..query.clone() };
    let omitting = ShareQuery { omits_secrets: !query.omits_secrets, ..query.clone() };
    html! {
        <>
            if !dumps.is_empty() { {note(query.keeps_dumps, about_dumps, &message!("share-keep-dump-whole"), query.keeps_dumps, keeping)} }
            if !secrets.is_empty() {
                {note(!query.omits_secrets, about_secrets, &message!("share-leave-these-values-out"), query.omits_secrets, omitting)}
            }
            if *changes_outcome {
                <div class="finding warning" role="alert">
                    <p>{words(&message!("share-other-outcome"))}</p>
                </div>
            }
        </>
    }
}

fn names(all: &[Message]) -> Message {
    let named = labels(all[..all.len().min(MOST_NAMED)].to_vec());
    match all.len().saturating_sub(MOST_NAMED) {
        0 => named,
        count => list(&[named, message!("list-more", count)]),
    }
}
