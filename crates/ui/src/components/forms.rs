//! The small forms that open from a card. The engine judges what is typed, and its error appears in the form.

use std::rc::Rc;

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, MemoryUse, NodeChange, PodName};
use yew::prelude::*;

use super::findings::notice;
use super::text::{sentence, span};
use super::{Ui, ZONE_LABEL, change_node};
use crate::dom;
use crate::event::Event;
use crate::language::words;
use crate::state::Origin;

/// Reads a form's fields by name.
type Fields<'a> = &'a dyn Fn(&str) -> String;

fn form(ui: &Ui, verb: &Message, fields: Vec<Html>, submission: impl Fn(Fields) -> Event + 'static) -> Html {
    frame(ui, verb, fields, Rc::new(submission), None)
}

fn frame(
    ui: &Ui,
    verb: &Message,
    fields: Vec<Html>,
    submission: Rc<dyn Fn(Fields) -> Event>,
    oninput: Option<Callback<InputEvent>>,
) -> Html {
    let dispatch = ui.dispatch.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch.send(submission(&|name| dom::form_value(&event, name)));
    };
    html! {
        <form {onsubmit} {oninput}>
            {for fields}
            {notice(ui, Origin::Form)}
            <div class="row buttons">
                <button class="button primary">{words(verb)}</button>
                {ui.button("button", &message!("form-cancel"), Event::Show(None))}
            </div>
        </form>
    }
}

fn submit(click: Click) -> Event {
    Event::Submit(Action::Click(vec![click]))
}

/// A text field. It holds its own text, so that a playing clock does not disturb the typing.
fn field(name: &str, label: &Message, initial: &str, placeholder: &Message, required: bool) -> Html {
    html! {
        <label class="field">
            {words(label)}
            <input name={name.to_owned()} ~defaultValue={initial} placeholder={words(placeholder)} {required}
                spellcheck="false" autocapitalize="off" autocomplete="off" />
        </label>
    }
}

/// The same, with a sample value for its placeholder.
fn example_field(name: &str, label: &Message, initial: &str, example: &str, required: bool) -> Html {
    field(name, label, initial, &Message::verbatim(example), required)
}

fn choice(
    kind: &'static str,
    [name, value]: [&'static str; 2],
    label: &Message,
    hint: &Message,
    checked: bool,
) -> Html {
    html! {
        <label class="choice">
            <input type={kind} {name} {value} aria-label={words(label)} ~defaultChecked={checked} />
            {words(label)}{span("muted", hint)}
        </label>
    }
}

fn split_pair(pair: &str) -> (&str, &str) {
    pair.split_once('=').unwrap_or((pair, ""))
}

pub fn add_node(ui: &Ui) -> Html {
    let fields = vec![
        field("name", &message!("form-name"), "", &message!("form-next-free-name"), false),
        field("zone", &message!("form-zone"), "", &message!("form-optional"), false),
        example_field("labels", &message!("form-labels"), "", "disk=ssd,team=web", false),
        choice(
            "checkbox",
            ["role", "control-plane"],
            &message!("form-control-plane"),
            &message!("form-control-plane-hint"),
            false,
        ),
    ];
    let action = |value: Fields| {
        let zone = Some(value("zone")).filter(|zone| !zone.is_empty()).map(|zone| format!("{ZONE_LABEL}={zone}"));
        let labels: Vec<_> =
            zone.into_iter().chain(Some(value("labels")).filter(|labels| !labels.is_empty())).collect();
        let control_plane = !value("role").is_empty();
        submit(Click::AddNode { name: value("name"), labels: labels.join(","), control_plane })
    };
    form(ui, &message!("form-add-node"), fields, action)
}

pub fn taint(ui: &Ui, node: &str, old: &Option<String>) -> Html {
    let (pair, effect) = old.as_deref().and_then(|old| old.rsplit_once(':')).unwrap_or(("", "NoSchedule"));
    let (key, value) = split_pair(pair);
    let effects = [
        ("NoSchedule", message!("form-no-schedule-hint")),
        ("PreferNoSchedule", message!("form-prefer-no-schedule-hint")),
        ("NoExecute", message!("form-no-execute-hint")),
    ];
    let effects =
        effects.map(|(name, hint)| choice("radio", ["effect", name], &Message::verbatim(name), &hint, name == effect));
    let evictions = ui.state.screen.evictions().iter().map(|text| html! { <p>{sentence(text)}</p> });
    let fields = vec![
        example_field("key", &message!("form-key"), key, "maintenance", true),
        field("value", &message!("form-value"), value, &message!("form-optional"), false),
        html! { <fieldset><legend>{words(&message!("form-effect"))}</legend>{for effects}</fieldset> },
        html! { <div class="evictions" role="status">{for evictions}</div> },
    ];
    let verb = if old.is_some() { message!("form-save-taint") } else { message!("form-add-taint") };
    let (node, old) = (node.to_owned(), old.clone());
    let click = move |value: Fields| {
        let new = Some(taint_text(&value("key"), &value("value"), &value("effect")));
        Click::Node { node: node.clone(), change: NodeChange::Taint { old: old.clone(), new } }
    };
    let (dispatch, previewed) = (ui.dispatch.clone(), click.clone());
    let oninput =
        move |event: InputEvent| dispatch.send(Event::Preview(previewed(&|name| dom::form_value(&event, name))));
    frame(ui, &verb, fields, Rc::new(move |value| submit(click(value))), Some(oninput.into()))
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
    let fields = vec![
        example_field("key", &message!("form-key"), key, "disk", true),
        example_field("value", &message!("form-value"), value, "ssd", false),
    ];
    let verb = if old.is_some() { message!("form-save-label") } else { message!("form-add-label") };
    let (node, old) = (node.to_owned(), old.clone());
    let action = move |value: Fields| {
        let (key, value) = (value("key"), value("value"));
        let new = if value.is_empty() && key.contains('=') { key } else { format!("{key}={value}") };
        Event::Submit(change_node(&node, NodeChange::Label { old: old.clone(), new: Some(new) }))
    };
    form(ui, &verb, fields, action)
}

pub fn capacity(ui: &Ui, node: &str, old: &str) -> Html {
    const OTHER: &str = "another resource";
    let amounts = old.split(',').map(split_pair);
    let mut fields: Vec<_> = amounts
        .map(|(resource, amount)| example_field(resource, &Message::verbatim(resource), amount, "", true))
        .collect();
    fields.push(example_field(OTHER, &message!("form-another-resource"), "", "nvidia.com/gpu=2", false));
    let (node, old) = (node.to_owned(), old.to_owned());
    let action = move |value: Fields| {
        let resources = old.split(',').map(|pair| split_pair(pair).0);
        let mut amounts: Vec<_> = resources.map(|resource| format!("{resource}={}", value(resource))).collect();
        amounts.extend(Some(value(OTHER)).filter(|other| !other.is_empty()));
        Event::Submit(change_node(&node, NodeChange::Capacity(amounts.join(","))))
    };
    form(ui, &message!("form-save-capacity"), fields, action)
}

pub fn memory(ui: &Ui, pod: &PodName, old: &MemoryUse) -> Html {
    let fields = vec![
        example_field("memory", &message!("form-memory"), &old.amount, "3Gi", true),
        html! { <p class="muted note">{words(&old.bounds)}</p> },
    ];
    let pod = pod.clone();
    form(ui, &message!("form-set-memory-use"), fields, move |value| {
        submit(Click::UseMemory(pod.clone(), value("memory")))
    })
}

pub fn rename(ui: &Ui) -> Html {
    form(
        ui,
        &message!("form-rename"),
        vec![example_field("name", &message!("form-name"), &ui.state.work.title, "", true)],
        |value| Event::Rename(value("name")),
    )
}
