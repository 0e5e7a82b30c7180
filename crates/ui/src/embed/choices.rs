//! The dialog's controls.

use yew::prelude::*;

use super::settings::{PANELS, Settings, Theme};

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

    let panels = PANELS.iter().map(|&(name, label)| {
        let toggled = settings.with_panels(&|panel| settings.shows(panel) != (panel == name));
        let kind = Kind::Checkbox { disabled: settings.shows_only(name) };
        choice(kind, label, settings.shows(name), change_to(toggled))
    });
    let themes =
        [("Automatic", Theme::Automatic), ("Light", Theme::Light), ("Dark", Theme::Dark)].map(|(label, theme)| {
            choice(Kind::Radio("embed-theme"), label, settings.theme == theme, changed(&|next| next.theme = theme))
        });
    let checkbox = Kind::Checkbox { disabled: false };
    let behaviour = [
        choice(
            checkbox,
            "Start at 0:00",
            settings.start.is_some(),
            changed(&|next| next.start = next.start.xor(Some(0))),
        ),
        choice(checkbox, "Play at once", settings.autoplay, changed(&|next| next.autoplay = !next.autoplay)),
        choice(checkbox, "Read-only", settings.read_only, changed(&|next| next.read_only = !next.read_only)),
    ];

    html! {
        <>
            { group("Panels", panels.collect()) }
            { group("Theme", themes.into_iter().collect()) }
            { group("Behaviour", behaviour.into_iter().collect()) }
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
pub fn choice(kind: Kind, label: &'static str, checked: bool, onchange: Callback<Event>) -> Html {
    let (kind, name, disabled) = match kind {
        Kind::Checkbox { disabled } => ("checkbox", None, disabled),
        Kind::Radio(name) => ("radio", Some(name), false),
    };
    html! { <label><input type={kind} {name} {checked} {disabled} {onchange} />{ label }</label> }
}

/// A row of choices under a heading.
pub fn group(legend: &'static str, choices: Html) -> Html {
    html! { <fieldset><legend>{ legend }</legend>{ choices }</fieldset> }
}
