//! The small forms that open from a card. The engine judges what is typed, and its error appears in the form.

use std::rc::Rc;

use schedlab_protocol::{Action, Click, MemoryUse, NodeChange, PodName};
use yew::prelude::*;

use super::findings::notice;
use super::text::{sentence, span};
use super::{Ui, ZONE_LABEL, change_node};
use crate::dom;
use crate::message::Message;
use crate::state::Origin;

const EFFECTS: [(&str, &str); 3] = [
    ("NoSchedule", "Keeps new pods off"),
    ("PreferNoSchedule", "Avoided, but allowed"),
    ("NoExecute", "Also evicts running pods"),
];

/// Reads a form's fields by name.
type Fields<'a> = &'a dyn Fn(&str) -> String;

fn form(ui: &Ui, verb: &str, fields: Vec<Html>, message: impl Fn(Fields) -> Message + 'static) -> Html {
    frame(ui, verb, fields, Rc::new(message), None)
}

fn frame(
    ui: &Ui,
    verb: &str,
    fields: Vec<Html>,
    message: Rc<dyn Fn(Fields) -> Message>,
    oninput: Option<Callback<InputEvent>>,
) -> Html {
    let dispatch = ui.dispatch.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(message(&|name| dom::form_value(&event, name)));
    };
    html! {
        <form {onsubmit} {oninput}>
            {for fields}
            {notice(ui, Origin::Form)}
            <div class="row buttons">
                <button class="button primary">{verb}</button>
                {ui.button("button", "Cancel", Message::Show(None))}
            </div>
        </form>
    }
}

fn submit(click: Click) -> Message {
    Message::Submit(Action::Click(vec![click]))
}

/// A text field named by its label. It holds its own text, so that a playing clock does not disturb the typing.
fn field(label: &str, initial: &str, placeholder: &'static str, required: bool) -> Html {
    html! {
        <label class="field">
            {label}
            <input name={label.to_owned()} ~defaultValue={initial} {placeholder} {required} spellcheck="false"
                autocapitalize="off" autocomplete="off" />
        </label>
    }
}

fn choice(kind: &'static str, name: &'static str, label: &'static str, hint: &str, checked: bool) -> Html {
    html! {
        <label class="choice">
            <input type={kind} {name} value={label} aria-label={label} ~defaultChecked={checked} />
            {label}{span("muted", hint)}
        </label>
    }
}

fn split_pair(pair: &str) -> (&str, &str) {
    pair.split_once('=').unwrap_or((pair, ""))
}

pub fn add_node(ui: &Ui) -> Html {
    let fields = vec![
        field("Name", "", "the next free name", false),
        field("Zone", "", "optional", false),
        field("Labels", "", "disk=ssd,team=web", false),
        choice("checkbox", "role", "Control plane", "with its taint", false),
    ];
    let action = |value: Fields| {
        let zone = Some(value("Zone")).filter(|zone| !zone.is_empty()).map(|zone| format!("{ZONE_LABEL}={zone}"));
        let labels: Vec<_> =
            zone.into_iter().chain(Some(value("Labels")).filter(|labels| !labels.is_empty())).collect();
        let control_plane = !value("role").is_empty();
        submit(Click::AddNode { name: value("Name"), labels: labels.join(","), control_plane })
    };
    form(ui, "Add node", fields, action)
}

pub fn taint(ui: &Ui, node: &str, old: &Option<String>) -> Html {
    let (pair, effect) = old.as_deref().and_then(|old| old.rsplit_once(':')).unwrap_or(("", "NoSchedule"));
    let (key, value) = split_pair(pair);
    let effects = EFFECTS.map(|(name, hint)| choice("radio", "Effect", name, hint, name == effect));
    let evictions = ui.state.screen.evictions().iter().map(|text| html! { <p>{sentence(text)}</p> });
    let fields = vec![
        field("Key", key, "maintenance", true),
        field("Value", value, "optional", false),
        html! { <fieldset><legend>{"Effect"}</legend>{for effects}</fieldset> },
        html! { <div class="evictions" role="status">{for evictions}</div> },
    ];
    let verb = if old.is_some() { "Save taint" } else { "Add taint" };
    let (node, old) = (node.to_owned(), old.clone());
    let click = move |value: Fields| {
        let new = Some(taint_text(&value("Key"), &value("Value"), &value("Effect")));
        Click::Node { node: node.clone(), change: NodeChange::Taint { old: old.clone(), new } }
    };
    let (dispatch, previewed) = (ui.dispatch.clone(), click.clone());
    let oninput =
        move |event: InputEvent| dispatch.send(Message::Preview(previewed(&|name| dom::form_value(&event, name))));
    frame(ui, verb, fields, Rc::new(move |value| submit(click(value))), Some(oninput.into()))
}

/// People who know kubectl type or paste a whole taint into the first field, and that is taken as they meant it.
fn taint_text(key: &str, value: &str, effect: &str) -> String {
    match value {
        "" if key.contains(':') => key.into(),
        "" => format!("{key}:{effect}"),
        _ => format!("{key}={value}:{effect}"),
    }
}

pub fn label(ui: &Ui, node: &str, old: &Option<String>) -> Html {
    let (key, value) = split_pair(old.as_deref().unwrap_or_default());
    let fields = vec![field("Key", key, "disk", true), field("Value", value, "ssd", false)];
    let verb = if old.is_some() { "Save label" } else { "Add label" };
    let (node, old) = (node.to_owned(), old.clone());
    let action = move |value: Fields| {
        let (key, value) = (value("Key"), value("Value"));
        let new = if value.is_empty() && key.contains('=') { key } else { format!("{key}={value}") };
        Message::Submit(change_node(&node, NodeChange::Label { old: old.clone(), new: Some(new) }))
    };
    form(ui, verb, fields, action)
}

pub fn capacity(ui: &Ui, node: &str, old: &str) -> Html {
    const OTHER: &str = "Another resource";
    let amounts = old.split(',').map(split_pair);
    let mut fields: Vec<_> = amounts.map(|(resource, amount)| field(resource, amount, "", true)).collect();
    fields.push(field(OTHER, "", "nvidia.com/gpu=2", false));
    let (node, old) = (node.to_owned(), old.to_owned());
    let action = move |value: Fields| {
        let resources = old.split(',').map(|pair| split_pair(pair).0);
        let mut amounts: Vec<_> = resources.map(|resource| format!("{resource}={}", value(resource))).collect();
        amounts.extend(Some(value(OTHER)).filter(|other| !other.is_empty()));
        Message::Submit(change_node(&node, NodeChange::Capacity(amounts.join(","))))
    };
    form(ui, "Save capacity", fields, action)
}

pub fn memory(ui: &Ui, pod: &PodName, old: &MemoryUse) -> Html {
    let fields = vec![field("Memory", &old.amount, "3Gi", true), html! { <p class="muted note">{&old.bounds}</p> }];
    let pod = pod.clone();
    form(ui, "Set memory use", fields, move |value| submit(Click::UseMemory(pod.clone(), value("Memory"))))
}

pub fn rename(ui: &Ui) -> Html {
    form(ui, "Rename", vec![field("Name", &ui.state.work.title, "", true)], |value| Message::Rename(value("Name")))
}
