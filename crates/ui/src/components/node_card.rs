//! A node, with its taints, its labels and its pods.

use schedlab_message::{Message, message};
use schedlab_protocol::{Health, NodeCard, Usage};
use yew::prelude::*;

use super::node_chips::chips;
use super::pod_list::pod_list;
use super::text::{keeping_end, name_span, outcome_class, sentence, share_style, span};
use super::{Ui, flag, show};
use crate::event::{Dialog, Event, Look};
use crate::language::{plain_words, words};

/// The class for a node's health, and its name in words.
pub fn health_names(health: Health) -> (&'static str, Message) {
    match health {
        Health::Ready => ("ready", message!("card-ready")),
        Health::Silent => ("silent", message!("card-cut-off")),
        Health::NotReady => ("not-ready", Message::verbatim("NotReady")),
    }
}

pub fn node_card(ui: &Ui, card: &NodeCard) -> Html {
    let (health_class, health) = health_names(card.health);
    let outcome = card.verdict.as_ref().map(|verdict| outcome_class(verdict.outcome));
    let hidden_pods = card.pod_count.saturating_sub(card.pods.len() as u32);
    let menu = show(Dialog::NodeMenu(card.name.clone()));
    let open = Event::Look(Look::OpenNode(Some(card.name.clone())));
    let is_open = ui.state.screen.viewport.nodes.opened.as_ref() == Some(&card.name);
    let toggle = if is_open { Event::Look(Look::OpenNode(None)) } else { open.clone() };
    let headline = card.verdict.as_ref().map(|verdict| sentence(&verdict.headline));
    let stages =
        card.chain.iter().map(|link| html! { <li class={link.reached.then_some("reached")}>{words(&link.text)}</li> });
    html! {
        <div key={card.name.as_str()} class={classes!("card", health_class, outcome, is_open.then_some("open"))} role="group"
            aria-label={card.name.clone()}>
            <div class="card-head">
                <span class="health" role="img" aria-label={words(&health)} title={words(&health)} />
                <h3 class={(card.short_name != card.name).then_some("shortened")}>
                    <button type="button" title={card.name.clone()} aria-label={card.short_name.clone()}
                        aria-expanded={flag(is_open)} onclick={ui.dispatch.on(toggle)}>
                        {keeping_end("node-name", &card.short_name)}
                    </button>
                </h3>
                if let Some(zone) = &card.zone { {span("muted zone", &message!("card-zone", zone))} }
                <div class="usages">{usage(&message!("card-cpu"), &card.cpu)}{usage(&message!("card-mem"), &card.memory)}</div>
                {ui.icon_button("quiet icon more edits", &message!("card-actions", node = card.name), Some(menu))}
            </div>
            if !card.chain.is_empty() { <ol class="chain" aria-label={words(&message!("card-stages-of-failure"))}>{for stages}</ol> }
            {chips(ui, card, badges(card))}
            {pod_list(ui, &card.pods)}
            if hidden_pods > 0 {
                {ui.button("link", &message!("card-more-pods", count = hidden_pods), open)}
            }
            <p class={classes!("verdict", outcome)} title={card.verdict.as_ref().map(|verdict| plain_words(&verdict.headline))}>
                {headline}
            </p>
        </div>
    }
}

fn badges(card: &NodeCard) -> Html {
    html! {
        <>
            if card.cut_off { {span("badge bad", &message!("card-cut-off"))} }
            if card.health == Health::NotReady { {name_span("badge bad", "NotReady")} }
            if card.cordoned { {span("badge", &message!("card-cordoned"))} }
            {for card.bad_conditions.iter().filter(|kind| *kind != "Ready").map(|kind| name_span("badge", kind))}
        </>
    }
}

fn usage(resource: &Message, usage: &Usage) -> Html {
    let text = AttrValue::from(words(&message!("card-requested", resource, usage = usage.text)));
    html! {
        <span class="usage" role="img" aria-label={&text} title={text}>
            {words(resource)}<span class="bar" style={share_style(usage.percent.into(), 100)} />{span("amount", &usage.text)}
        </span>
    }
}
