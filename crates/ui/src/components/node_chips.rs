//! A card's taints and labels, which are edited where they are.

use schedlab_message::{Message, message};
use schedlab_protocol::{LabelShown, MAX_CARDS, NodeCard, NodeChange, TaintChip};
use yew::prelude::*;

use super::text::name_span;
use super::{Ui, change_node, show};
use crate::event::{Dialog, Event, Look};
use crate::language::words;

pub fn chips(ui: &Ui, card: &NodeCard, badges: Html) -> Html {
    let node = &card.name;
    let is_open = ui.state.screen.viewport.nodes.opened.as_ref() == Some(node);
    let fold = if ui.state.screen.view.nodes.matching as usize > MAX_CARDS {
        message!("card-close")
    } else {
        message!("card-show-less")
    };
    let subject =
        ui.state.screen.spotlight.as_ref().filter(|(lit_node, _)| lit_node == node).map(|(_, subject)| subject);
    let sought_label = subject.filter(|subject| card.taints.iter().all(|chip| chip.taint != **subject));
    let shows_all = sought_label.is_some();
    let labels = card.labels.iter().filter(|chip| match chip.shown {
        LabelShown::Yes => true,
        LabelShown::Folded | LabelShown::Usual => shows_all,
    });
    let folded = card.labels.iter().filter(|chip| chip.shown == LabelShown::Folded).count();
    let unfold = Event::Spotlight { node: node.clone(), subject: String::new() };
    // When the node lacks the label, all its labels are pointed out.
    let lacks_subject = sought_label.is_some_and(|key| card.labels.iter().all(|chip| key_of(&chip.label) != key));
    html! {
        <div class={classes!("chips", lacks_subject.then_some("spotlight"))}>
            {badges}
            <>{for card.taints.iter().map(|chip| taint(ui, node, chip))}</>
            <>{for labels.map(|chip| label(ui, node, &chip.label))}</>
            if folded > 0 && !shows_all { {ui.button("chip fold", &message!("card-more-labels", folded), unfold)} }
            {ui.button("chip add edits", &message!("card-add-taint"), show(Dialog::Taint { node: node.clone(), old: None }))}
            {ui.button("chip add add-label edits", &message!("card-add-label"), show(Dialog::Label { node: node.clone(), old: None }))}
            if is_open { {ui.button("chip fold", &fold, Event::Look(Look::OpenNode(None)))} }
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
        let (class, name) = if tolerated {
            ("mark yes", message!("card-tolerated"))
        } else {
            ("mark no", message!("card-not-tolerated"))
        };
        html! { <span {class} role="img" aria-label={words(&name)} title={words(&name)} /> }
    });
    Chip {
        class,
        edit_name: message!("card-edit-taint", taint = text),
        removal_name: message!("card-remove-taint", taint = text),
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
        edit_name: message!("card-edit-label", label = text),
        removal_name: message!("card-remove-label", label = text),
        text,
        subject: key_of(text),
        edit: Dialog::Label { node: node.into(), old: Some(text.into()) },
        removal: NodeChange::Label { old: Some(text.into()), new: None },
    }
    .draw(ui, node, None)
}

struct Chip<'a> {
    class: &'static str,
    edit_name: Message,
    removal_name: Message,
    text: &'a str,
    /// What a reason calls it.
    subject: &'a str,
    edit: Dialog,
    removal: NodeChange,
}

impl Chip<'_> {
    fn draw(self, ui: &Ui, node: &str, mark: Option<Html>) -> Html {
        let Self { class, edit_name, removal_name, text, subject, edit, removal } = self;
        let is_lit =
            ui.state.screen.spotlight.as_ref().is_some_and(|(lit_node, lit)| lit_node == node && lit == subject);
        // When room is short it is the domain that gives way, since the name after it is what tells keys apart.
        let (domain, name) = text.split_at(text.find('/').unwrap_or_default());
        let remove = Event::Act(change_node(node, removal));
        html! {
            <span key={text} class={classes!("chip", class, is_lit.then_some("spotlight"))}>
                <button type="button" class="chip-text" title={words(&edit_name)}
                    disabled={ui.state.options.read_only} onclick={ui.dispatch.on(show(edit))}>
                    {name_span("domain", domain)}{name_span("name", name)}
                </button>
                if let Some(mark) = mark { {mark} }
                {ui.icon_button("icon close edits", &removal_name, Some(remove))}
            </span>
        }
    }
}
