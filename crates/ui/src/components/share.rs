//! The Share and Embed dialogs, with what the sender must know about private values.

use schedlab_protocol::{Link, ShareQuery};
use yew::prelude::*;

use super::Ui;
use super::text::sentence;
use crate::bridge;
use crate::embed::EmbedDialog;
use crate::message::Message;

/// More names than these are only counted.
const MOST_NAMED: usize = 8;

pub fn share(ui: &Ui) -> Html {
    let sharing = &ui.state.screen.sharing;
    let lead = match sharing.is_copied {
        Some(true) => "Link copied. It",
        Some(false) => "Select this link and copy it. It",
        None => "This link",
    };
    let exists = !sharing.link.fragment.is_empty();
    // Where no link could be made, no script was screened either.
    let download = if exists { Message::DownloadShared } else { Message::DownloadScript };
    html! {
        <>
            if exists {
                <p role="status">
                    {lead}{" opens this scenario paused at "}{&ui.state.screen.view.timeline.clock}
                    if sharing.link.changes_outcome { {"."} } else { {", with the same pod names."} }
                </p>
                <input aria-label="Link" readonly=true value={bridge::link_to(&sharing.link.fragment)} />
                <p class="muted">
                    {"The whole scenario is in the link. Nothing is uploaded."}
                    if !ui.state.work.drafts().is_empty() { {" Edits that you have not applied are not part of it."} }
                </p>
            }
            {privacy(ui)}
            if let Some(warning) = &sharing.link.warning {
                <div class="finding warning" role="alert"><p>{sentence(warning)}</p></div>
            }
            <div class="row">
                if exists { {ui.button("button primary", "Copy link", Message::CopyLink)} }
                {ui.button("button", if exists { "Download the script" } else { "Download the whole script" }, download)}
            </div>
        </>
    }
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
    let (Link { dumps, secrets, changes_outcome, .. }, query) = (&sharing.link, &sharing.query);
    let note = |is_risky: bool, text: String, choice: &'static str, checked: bool, toggled: ShareQuery| {
        html! {
            <div class={classes!("finding", if is_risky { "warning" } else { "info" })}>
                <p role="status">{sentence(&text)}</p>
                <label class="choice">
                    <input type="checkbox" {checked} onchange={ui.dispatch.on(Message::ShareWith(toggled))} />{choice}
                </label>
            </div>
        }
    };
    let about_dumps = match query.keeps_dumps {
        true => format!("The dump in {} is shared whole, with its Secrets and environment values.", names(dumps)),
        false => format!(
            "The dump in {} is cut down to what scheduling needs: no Secrets, environment values or command lines.",
            names(dumps)
        ),
    };
    let about_secrets = match query.omits_secrets {
        true => format!("These values are left out: {}.", names(secrets)),
        false => format!("Anyone who gets this can read {}.", names(secrets)),
    };
    let keeping = ShareQuery { keeps_dumps: !query.keeps_dumps, ..query.clone() };
    let omitting = ShareQuery { omits_secrets: !query.omits_secrets, ..query.clone() };
    html! {
        <>
            if !dumps.is_empty() { {note(query.keeps_dumps, about_dumps, "Keep the dump whole", query.keeps_dumps, keeping)} }
            if !secrets.is_empty() {
                {note(!query.omits_secrets, about_secrets, "Leave these values out", query.omits_secrets, omitting)}
            }
            if *changes_outcome {
                <div class="finding warning" role="alert">
                    <p>{"Without what is left out, the outcome differs from what you see: pods have other names, nodes \
                         or states, or a command fails. Open the link before you send it."}</p>
                </div>
            }
        </>
    }
}

fn names(all: &[String]) -> String {
    let named = all[..all.len().min(MOST_NAMED)].join(", ");
    if all.len() > MOST_NAMED { format!("{named} and {} more", all.len() - MOST_NAMED) } else { named }
}
