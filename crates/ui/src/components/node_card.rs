//! A node, with its taints, its labels and its pods.

use schedlab_protocol::{Health, NodeCard, Usage};
use yew::prelude::*;

use super::node_chips::chips;
use super::pod_list::pod_list;
use super::text::{keeping_end, outcome_class, sentence, share_style, span};
use super::{Ui, flag, show};
use crate::message::{Dialog, Look, Message};

/// The class for a node's health, and its name in words.
pub fn health_names(health: Health) -> (&'static str, &'static str) {
    match health {
        Health::Ready => ("ready", "Ready"),
        Health::Silent => ("silent", "Cut off"),
        Health::NotReady => ("not-ready", "NotReady"),
    }
}

pub fn node_card(ui: &Ui, card: &NodeCard) -> Html {
    let (health_class, health) = health_names(card.health);
    let outcome = card.verdict.as_ref().map(|verdict| outcome_class(verdict.outcome));
    let hidden_pods = card.pod_count.saturating_sub(card.pods.len() as u32);
    let menu = show(Dialog::NodeMenu(card.name.clone()));
    let open = Message::Look(Look::OpenNode(Some(card.name.clone())));
    let is_open = ui.state.screen.viewport.nodes.opened.as_ref() == Some(&card.name);
    let toggle = if is_open { Message::Look(Look::OpenNode(None)) } else { open.clone() };
    let headline = card.verdict.as_ref().map(|verdict| sentence(&verdict.headline));
    let stages =
        card.chain.iter().map(|link| html! { <li class={link.reached.then_some("reached")}>{&link.text}</li> });
    html! {
        <div key={card.name.as_str()} class={classes!("card", health_class, outcome, is_open.then_some("open"))} role="group"
            aria-label={card.name.clone()}>
            <div class="card-head">
                <span class="health" role="img" aria-label={health} title={health} />
                <h3 class={(card.short_name != card.name).then_some("shortened")}>
                    <button type="button" title={card.name.clone()} aria-label={card.short_name.clone()}
                        aria-expanded={flag(is_open)} onclick={ui.dispatch.on(toggle)}>
                        {keeping_end("node-name", &card.short_name)}
                    </button>
                </h3>
                if let Some(zone) = &card.zone { {span("muted zone", &format!("zone {zone}"))} }
                <div class="usages">{usage("CPU", &card.cpu)}{usage("Mem", &card.memory)}</div>
                {ui.icon_button("quiet icon more edits", &format!("Actions for {}", card.name), Some(menu))}
            </div>
            if !card.chain.is_empty() { <ol class="chain" aria-label="Stages of the failure">{for stages}</ol> }
            {chips(ui, card, badges(card))}
            {pod_list(ui, &card.pods)}
            if hidden_pods > 0 {
                {ui.button("link", &format!("{hidden_pods} more"), open)}
            }
            <p class={classes!("verdict", outcome)} title={card.verdict.as_ref().map(|verdict| verdict.headline.replace('`', ""))}>
                {headline}
            </p>
        </div>
    }
}

fn badges(card: &NodeCard) -> Html {
    html! {
        <>
            if card.cut_off { {span("badge bad", "Cut off")} }
            if card.health == Health::NotReady { {span("badge bad", "NotReady")} }
            if card.cordoned { {span("badge", "Cordoned")} }
            {for card.bad_conditions.iter().filter(|kind| *kind != "Ready").map(|kind| span("badge", kind))}
        </>
    }
}

fn usage(resource: &'static str, usage: &Usage) -> Html {
    let text = AttrValue::from(format!("{resource}: {} requested", usage.text));
    html! {
        <span class="usage" role="img" aria-label={&text} title={text}>
            {resource}<span class="bar" style={share_style(usage.percent.into(), 100)} />{span("amount", &usage.text)}
        </span>
    }
}
