//! A card's taints and labels, which are edited where they are.

use schedlab_protocol::{MAX_CARDS, NodeCard, NodeChange, TaintChip};
use yew::prelude::*;

use super::text::span;
use super::{Ui, ZONE_LABEL, change_node, show};
use crate::message::{Dialog, Look, Message};

/// Labels that nearly every node has, or that the card shows elsewhere. They are folded away until asked for.
const USUAL_LABELS: [&str; 6] = [
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "kubernetes.io/arch",
    "beta.kubernetes.io/os",
    "beta.kubernetes.io/arch",
    ZONE_LABEL,
];

pub fn chips(ui: &Ui, card: &NodeCard, badges: Html) -> Html {
    let node = &card.name;
    let is_open = ui.state.viewport.nodes.opened.as_ref() == Some(node);
    let fold = if ui.state.view.nodes.matching as usize > MAX_CARDS { "Close" } else { "Show less" };
    let subject = ui.state.spotlight.as_ref().filter(|(lit_node, _)| lit_node == node).map(|(_, subject)| subject);
    let sought_label = subject.filter(|subject| card.taints.iter().all(|chip| chip.taint != **subject));
    let labels = card.labels.iter().filter(|label| sought_label.is_some() || !USUAL_LABELS.contains(&key_of(label)));
    // When the node lacks the label, all its labels are pointed out.
    let lacks_subject = sought_label.is_some_and(|key| card.labels.iter().all(|label| key_of(label) != key));
    html! {
        <div class={classes!("chips", lacks_subject.then_some("spotlight"))}>
            {badges}
            {for card.taints.iter().map(|chip| taint(ui, node, chip))}
            {for labels.map(|text| label(ui, node, text))}
            {ui.button("chip add edits", "+ taint", show(Dialog::Taint { node: node.clone(), old: None }))}
            {ui.button("chip add edits", "+ label", show(Dialog::Label { node: node.clone(), old: None }))}
            if is_open { {ui.button("chip fold", fold, Message::Look(Look::OpenNode(None)))} }
        </div>
    }
}

fn key_of(label: &str) -> &str {
    label.split_once('=').map_or(label, |(key, _)| key)
}

fn taint(ui: &Ui, node: &str, chip: &TaintChip) -> Html {
    let text = &chip.taint;
    let class = match text.rsplit(':').next() {
        Some("NoExecute") => "taint no-execute",
        Some("PreferNoSchedule") => "taint prefer-no-schedule",
        _ => "taint no-schedule",
    };
    let mark = chip.tolerated.map(|tolerated| {
        let (class, name) = if tolerated { ("mark yes", "tolerated") } else { ("mark no", "not tolerated") };
        html! { <span {class} role="img" aria-label={name} title={name} /> }
    });
    Chip {
        class,
        noun: "taint",
        text,
        subject: text,
        edit: Dialog::Taint { node: node.into(), old: Some(text.clone()) },
        removal: NodeChange::Taint { old: Some(text.clone()), new: None },
    }
    .draw(ui, node, mark)
}

fn label(ui: &Ui, node: &str, text: &str) -> Html {
    Chip {
        class: "label",
        noun: "label",
        text,
        subject: key_of(text),
        edit: Dialog::Label { node: node.into(), old: Some(text.into()) },
        removal: NodeChange::Label { old: Some(text.into()), new: None },
    }
    .draw(ui, node, None)
}

struct Chip<'a> {
    class: &'static str,
    noun: &'static str,
    text: &'a str,
    /// What a reason calls it.
    subject: &'a str,
    edit: Dialog,
    removal: NodeChange,
}

impl Chip<'_> {
    fn draw(self, ui: &Ui, node: &str, mark: Option<Html>) -> Html {
        let Self { class, noun, text, subject, edit, removal } = self;
        let is_lit = ui.state.spotlight.as_ref().is_some_and(|(lit_node, lit)| lit_node == node && lit == subject);
        // When room is short it is the domain that gives way, since the name after it is what tells keys apart.
        let (domain, name) = text.split_at(text.find('/').unwrap_or_default());
        let remove = Message::Act(change_node(node, removal));
        html! {
            <span class={classes!("chip", class, is_lit.then_some("spotlight"))}>
                <button type="button" class="chip-text" title={format!("Edit {noun} {text}")}
                    disabled={ui.state.options.read_only} onclick={ui.dispatch.on(show(edit))}>
                    {span("domain", domain)}{span("name", name)}
                </button>
                if let Some(mark) = mark { {mark} }
                {ui.icon_button("icon close edits", &format!("Remove {noun} {text}"), Some(remove))}
            </span>
        }
    }
}
