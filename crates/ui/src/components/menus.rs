//! The menus.

use schedlab_message::{Message, message};
use schedlab_protocol::{Action, Click, Document, File, ImageBehaviour, NodeChange, Panel, ReleaseChoice, Subject};
use yew::prelude::*;

use super::text::{camel_case, sentence};
use super::{Ui, ZONE_LABEL, change_node, flag, show};
use crate::event::{Dialog, Edit, Event, Look, Sharing};
use crate::language::{Language, languages, words};
use crate::samples;
use crate::work::{Sample, Wanted};

const PRESSURES: [&str; 4] = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];

/// The items of a menu, as they are added.
struct Menu<'a> {
    ui: &'a Ui<'a>,
    items: Vec<Html>,
}

impl<'a> Menu<'a> {
    fn new(ui: &'a Ui) -> Self {
        Self { ui, items: Vec::new() }
    }

    fn item(&mut self, label: &Message, event: Event) {
        self.add(None, None, label, event);
    }

    fn add(&mut self, class: Option<&'static str>, checked: Option<bool>, label: &Message, event: Event) {
        let role = if checked.is_some() { "menuitemcheckbox" } else { "menuitem" };
        let onclick = self.ui.dispatch.on(event);
        let (checked, label) = (checked.map(flag), words(label));
        self.items
            .push(html! { <button type="button" {class} {role} aria-checked={checked} {onclick}>{label}</button> });
    }

    fn choice(&mut self, role: &'static str, choice: &ReleaseChoice) {
        let onclick = self.ui.dispatch.on(Event::Act(Action::Run(choice.command.clone())));
        self.items.push(html! {
            <button type="button" class="noted" {role} aria-checked={flag(choice.is_on)} {onclick}>
                <span>{camel_case(&choice.name)}{" "}<small>{sentence(&choice.note)}</small></span>
            </button>
        });
    }

    fn image(&mut self, image: &str, present: ImageBehaviour) {
        let behaviours = [
            (ImageBehaviour::Healthy, message!("menu-image-healthy")),
            (ImageBehaviour::PullError, message!("menu-image-pull-error")),
            (ImageBehaviour::Crash, message!("menu-image-crash")),
            (ImageBehaviour::NeverReady, message!("menu-image-never-ready")),
        ];
        let choices = behaviours.map(|(behaviour, label)| {
let label = words(&label);
            let click = Click::MarkImage(image.into(), behaviour);
            let onclick = self.ui.dispatch.on(Event::Act(Action::Click(vec![click])));
            html! { <button type="button" role="menuitemradio" aria-checked={flag(behaviour == present)} {onclick}>{label}</button> }
        });
        self.items.push(html! {
            <div role="group" aria-label={words(&message!("menu-image", image))}>
                <p class="muted" aria-hidden="true">{sentence(&message!("menu-image-heading", image))}</p>
                {for choices}
            </div>
        });
    }

    fn rule(&mut self) {
        self.items.push(html! { <hr /> });
    }

    fn finish(self) -> Html {
        html! { <div role="menu">{for self.items}</div> }
    }
}

pub fn main_menu(ui: &Ui) -> Html {
    let mut menu = Menu::new(ui);
    menu.item(&message!("menu-new-scenario"), Event::Open(Wanted::Sample(Sample::Blank)));
    menu.item(&message!("menu-first-example"), Event::Open(Wanted::Sample(Sample::Tour)));
    menu.item(&message!("menu-earlier-work"), show(Dialog::EarlierWork));
    menu.item(&message!("menu-rename"), show(Dialog::Rename));
    menu.add(
        Some("narrow-only"),
        None,
        &message!("menu-release", release = ui.state.screen.view.release.label),
        show(Dialog::Releases),
    );
    menu.rule();
    menu.item(&message!("menu-open-script-or-yaml-files"), Event::PickFiles);
    menu.item(&message!("menu-download-script"), Event::DownloadScript);
    menu.add(Some("narrow-only"), None, &message!("menu-import"), show(Dialog::Import));
    if !ui.state.screen.view.import_report.is_empty() {
        menu.item(&message!("menu-import-report"), show(Dialog::ImportReport));
    }
    menu.add(Some("narrow-only"), None, &message!("menu-embed"), Event::Share(Sharing::Embed));
    menu.rule();
    menu.item(&message!("language-menu"), show(Dialog::Languages));
    menu.item(&message!("menu-switch-light-and-dark"), Event::ToggleTheme);
    menu.item(&message!("menu-keyboard"), show(Dialog::Keys));
    menu.finish()
}

pub fn language_menu(ui: &Ui) -> Html {
    let (languages, mut menu) = (languages(), Menu::new(ui));
    for Language { tag, name } in &languages.menu {
        let (onclick, checked) = (ui.dispatch.on(Event::ChooseLanguage(tag.clone())), flag(*tag == languages.tag));
        menu.items.push(html! {
            <button type="button" role="menuitemradio" lang={tag.clone()} aria-checked={checked} {onclick}>{name}</button>
        });
    }
    html! { <>{menu.finish()}<p class="muted language-note">{sentence(&message!("language-note"))}</p></> }
}

pub fn releases(ui: &Ui) -> Html {
    let mut menu = Menu::new(ui);
    for release in &ui.state.screen.view.release.releases {
        menu.choice("menuitemradio", release);
    }
    menu.rule();
    menu.item(&message!("menu-feature-gates"), show(Dialog::Gates));
    menu.finish()
}

pub fn gates(ui: &Ui) -> Html {
    let mut menu = Menu::new(ui);
    for gate in &ui.state.screen.view.release.gates {
        menu.choice("menuitemcheckbox", gate);
    }
    menu.finish()
}

pub fn snippets(ui: &Ui) -> Html {
    let mut menu = Menu::new(ui);
    for snippet in samples::snippets() {
        let file = File { name: snippet.name.into(), text: snippet.text.into() };
        menu.item(&snippet.label, Event::Edit(Edit::NewFile(file)));
    }
    menu.rule();
    menu.item(&message!("menu-open-files"), Event::PickFiles);
    menu.finish()
}

pub fn file_menu(ui: &Ui) -> Html {
    let name = ui.state.shown_file().name;
    let mut menu = Menu::new(ui);
    menu.item(&message!("menu-download-file", file = name), Event::DownloadFile);
    if ui.state.work.drafts().file(&name).is_some() {
        menu.item(&message!("menu-discard-changes"), Event::Edit(Edit::Discard(Document::File(name))));
    } else if ui.state.screen.view.files.iter().any(|file| file.name == name) {
        menu.add(Some("danger edits"), None, &message!("menu-remove-file", file = name), Event::Edit(Edit::RemoveFile));
    }
    menu.finish()
}

pub fn node_menu(ui: &Ui, node: &str) -> Html {
    let nodes = &ui.state.screen.view.nodes;
    let mut cards = nodes.groups.items.iter().flat_map(|group| &group.cards).chain(&nodes.opened);
    let Some(card) = cards.find(|card| card.name == node) else { return Html::default() };
    let act = |change| Event::Act(change_node(node, change));
    let is_bad = |kind: &str| card.bad_conditions.iter().any(|bad| bad == kind);
    let report = |kind: &str, status| act(NodeChange::Condition { kind: kind.into(), status });

    let mut menu = Menu::new(ui);
    menu.item(
        &if card.cordoned { message!("menu-uncordon") } else { message!("menu-cordon") },
        act(NodeChange::Cordon(!card.cordoned)),
    );
    menu.item(&message!("menu-drain"), act(NodeChange::Drain));
    if ui.state.options.panels.why {
        menu.item(&message!("inquiry-about-drain"), Event::Look(Look::Ask(Subject::new("node", "", node))));
    }
    menu.item(
        &if card.cut_off { message!("menu-reconnect") } else { message!("menu-cut-off") },
        act(NodeChange::Connect(card.cut_off)),
    );
    if let Some(zone) = &card.zone {
        let label =
            if card.cut_off { message!("menu-reconnect-zone", zone) } else { message!("menu-cut-off-zone", zone) };
        let click = Click::ConnectGroup { key: ZONE_LABEL.into(), value: zone.clone(), connected: card.cut_off };
        menu.item(&label, Event::Act(Action::Click(vec![click])));
    }
    menu.rule();
    menu.add(None, Some(is_bad("Ready")), &Message::verbatim("NotReady"), report("Ready", is_bad("Ready")));
    for kind in PRESSURES {
        menu.add(None, Some(is_bad(kind)), &Message::verbatim(kind), report(kind, !is_bad(kind)));
    }
    menu.rule();
    menu.item(&message!("menu-add-taint"), show(Dialog::Taint { node: node.into(), old: None }));
    menu.item(&message!("menu-add-label"), show(Dialog::Label { node: node.into(), old: None }));
    menu.item(&message!("menu-show-all-labels"), Event::Spotlight { node: node.into(), subject: String::new() });
    menu.item(
        &message!("menu-edit-capacity"),
        show(Dialog::Capacity { node: node.into(), old: card.capacity.clone() }),
    );
    menu.add(Some("danger"), None, &message!("menu-delete-node"), act(NodeChange::Delete));
    menu.finish()
}

pub fn pod_menu(ui: &Ui) -> Html {
    let Panel::Why(why) = &ui.state.screen.view.panel else { return Html::default() };
    let mut menu = Menu::new(ui);
    for (image, behaviour) in &why.details.images {
        menu.image(image, *behaviour);
        menu.rule();
    }
    if let Some(old) = why.details.memory.clone() {
        menu.item(&message!("menu-set-memory-use"), show(Dialog::Memory { pod: why.pod.clone(), old }));
    }
    menu.add(
        Some("danger"),
        None,
        &message!("menu-delete-pod"),
        Event::Act(Action::Click(vec![Click::DeletePod(why.pod.clone())])),
    );
    menu.finish()
}
