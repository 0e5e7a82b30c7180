//! The dialog's controls.

use schedlab_message::{Message, message};
use yew::prelude::*;

use super::settings::{PANELS, Settings, Theme};
use crate::language::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    pub onchange: Callback<Settings>,
}

/// A control for each of an embed's settings.
#[component]
pub fn Choices(props: &Props) -> Html {
    let Props { settings, onchange } = props;
    let change_to = |next: Settings| onchange.reform(move |_| next.clone());
    let changed = |change: &dyn Fn(&mut Settings)| {
        let mut next = settings.clone();
        change(&mut next);
        change_to(next)
    };

    let labels: [Message; PANELS.len()] = [
        message!("nodes-nodes"),
        message!("embed-editor"),
        message!("clock-clock"),
        message!("panel-why"),
        message!("panel-events"),
        message!("panel-pod-timeline"),
        message!("panel-advice"),
        message!("whatif-tab"),
        message!("terminal-terminal"),
        message!("terminal-script"),
    ];
    let panels = PANELS.into_iter().zip(&labels).map(|(name, label)| {
        let toggled = settings.with_panels(&|panel| settings.shows(panel) != (panel == name));
        let kind = Kind::Checkbox { disabled: settings.shows_only(name) };
        choice(kind, label, settings.shows(name), change_to(toggled))
    });
    let themes = [
        (message!("embed-automatic"), Theme::Automatic),
        (message!("embed-light"), Theme::Light),
        (message!("embed-dark"), Theme::Dark),
    ]
    .map(|(label, theme)| {
        choice(Kind::Radio("embed-theme"), &label, settings.theme == theme, changed(&|next| next.theme = theme))
    });
    let checkbox = Kind::Checkbox { disabled: false };
    let behaviour = [
        choice(
            checkbox,
            &message!("embed-start-at-zero"),
            settings.start.is_some(),
            changed(&|next| next.start = next.start.xor(Some(0))),
        ),
        choice(
            checkbox,
            &message!("embed-play-at-once"),
            settings.autoplay,
            changed(&|next| next.autoplay = !next.autoplay),
        ),
        choice(checkbox, &message!("embed-loop"), settings.loops, changed(&|next| next.loops = !next.loops)),
        choice(
            checkbox,
            &message!("embed-compact"),
            settings.compact,
            change_to(settings.with_compact(!settings.compact)),
        ),
        choice(
            checkbox,
            &message!("embed-read-only"),
            settings.read_only,
            changed(&|next| next.read_only = !next.read_only),
        ),
    ];

    html! {
        <>
            { group(&message!("embed-panels"), panels.collect()) }
            { group(&message!("embed-theme"), themes.into_iter().collect()) }
            { group(&message!("embed-behaviour"), behaviour.into_iter().collect()) }
        </>
    }
}

/// The sort of input that a choice is.
#[derive(Clone, Copy)]
pub enum Kind {
    Checkbox {
        disabled: bool,
    },
    /// One of the group with this name.
    Radio(&'static str),
}

/// A checkbox or a radio button, with its label.
pub fn choice(kind: Kind, label: &Message, checked: bool, onchange: Callback<web_sys::Event>) -> Html {
    let (kind, name, disabled) = match kind {
        Kind::Checkbox { disabled } => ("checkbox", None, disabled),
        Kind::Radio(name) => ("radio", Some(name), false),
    };
    html! { <label><input type={kind} {name} {checked} {disabled} {onchange} />{ words(label) }</label> }
}

/// A row of choices under a heading.
pub fn group(legend: &Message, choices: Html) -> Html {
    html! { <fieldset><legend>{ words(legend) }</legend>{ choices }</fieldset> }
}
