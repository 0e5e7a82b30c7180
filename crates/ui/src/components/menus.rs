//! The menus.

use schedlab_protocol::{Action, Click, Document, File, ImageBehaviour, NodeChange, Panel, ReleaseChoice};
use yew::prelude::*;

use super::text::{camel_case, code, sentence};
use super::{Ui, ZONE_LABEL, change_node, flag, show};
use crate::message::{Dialog, Edit, Message, Sharing};
use crate::samples;
use crate::work::{Sample, Wanted};

const PRESSURES: [&str; 4] = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];

const BEHAVIOURS: [(ImageBehaviour, &str); 4] = [
    (ImageBehaviour::Healthy, "Healthy"),
    (ImageBehaviour::PullError, "Fails to pull"),
    (ImageBehaviour::Crash, "Crashes"),
    (ImageBehaviour::NeverReady, "Never ready"),
];

/// The items of a menu, as they are added.
struct Menu<'a> {
    ui: &'a Ui<'a>,
    items: Vec<Html>,
}

impl<'a> Menu<'a> {
    fn new(ui: &'a Ui) -> Self {
        Self { ui, items: Vec::new() }
    }

    fn item(&mut self, label: &str, message: Message) {
        self.add(None, None, label, message);
    }

    fn add(&mut self, class: Option<&'static str>, checked: Option<bool>, label: &str, message: Message) {
        let role = if checked.is_some() { "menuitemcheckbox" } else { "menuitem" };
        let onclick = self.ui.dispatch.on(message);
        let checked = checked.map(flag);
        self.items
            .push(html! { <button type="button" {class} {role} aria-checked={checked} {onclick}>{label}</button> });
    }

    fn choice(&mut self, role: &'static str, choice: &ReleaseChoice) {
        let onclick = self.ui.dispatch.on(Message::Act(Action::Run(choice.command.clone())));
        self.items.push(html! {
            <button type="button" class="noted" {role} aria-checked={flag(choice.is_on)} {onclick}>
                <span>{camel_case(&choice.name)}{" "}<small>{sentence(&choice.note)}</small></span>
            </button>
        });
    }

    fn image(&mut self, image: &str, present: ImageBehaviour) {
        let choices = BEHAVIOURS.map(|(behaviour, label)| {
            let click = Click::MarkImage(image.into(), behaviour);
            let onclick = self.ui.dispatch.on(Message::Act(Action::Click(vec![click])));
            html! { <button type="button" role="menuitemradio" aria-checked={flag(behaviour == present)} {onclick}>{label}</button> }
        });
        self.items.push(html! {
            <div role="group" aria-label={format!("Image {image}")}>
                <p class="muted" aria-hidden="true">{"Image "}{code(image)}{", in every pod"}</p>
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
    menu.item("New scenario", Message::Open(Wanted::Sample(Sample::Blank)));
    menu.item("First example", Message::Open(Wanted::Sample(Sample::Tour)));
    menu.item("Earlier work…", show(Dialog::EarlierWork));
    menu.item("Rename…", show(Dialog::Rename));
    menu.add(Some("narrow-only"), None, &format!("{}…", ui.state.screen.view.release.label), show(Dialog::Releases));
    menu.rule();
    menu.item("Open a script or YAML files…", Message::PickFiles);
    menu.item("Download the script", Message::DownloadScript);
    menu.add(Some("narrow-only"), None, "Import", show(Dialog::Import));
    if !ui.state.screen.view.import_report.is_empty() {
        menu.item("Import report…", show(Dialog::ImportReport));
    }
    menu.add(Some("narrow-only"), None, "Embed", Message::Share(Sharing::Embed));
    menu.rule();
    menu.item("Switch light and dark", Message::ToggleTheme);
    menu.item("Keyboard…", show(Dialog::Keys));
    menu.finish()
}

pub fn releases(ui: &Ui) -> Html {
    let mut menu = Menu::new(ui);
    for release in &ui.state.screen.view.release.releases {
        menu.choice("menuitemradio", release);
    }
    menu.rule();
    menu.item("Feature gates…", show(Dialog::Gates));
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
    for snippet in samples::SNIPPETS {
        let file = File { name: snippet.name.into(), text: snippet.text.into() };
        menu.item(snippet.label, Message::Edit(Edit::NewFile(file)));
    }
    menu.rule();
    menu.item("Open files…", Message::PickFiles);
    menu.finish()
}

pub fn file_menu(ui: &Ui) -> Html {
    let name = ui.state.shown_file().name;
    let mut menu = Menu::new(ui);
    menu.item(&format!("Download {name}"), Message::DownloadFile);
    if ui.state.work.drafts().file(&name).is_some() {
        menu.item("Discard changes", Message::Edit(Edit::Discard(Document::File(name))));
    } else if ui.state.screen.view.files.iter().any(|file| file.name == name) {
        menu.add(Some("danger edits"), None, &format!("Remove {name}"), Message::Edit(Edit::RemoveFile));
    }
    menu.finish()
}

pub fn node_menu(ui: &Ui, node: &str) -> Html {
    let nodes = &ui.state.screen.view.nodes;
    let mut cards = nodes.groups.items.iter().flat_map(|group| &group.cards).chain(&nodes.opened);
    let Some(card) = cards.find(|card| card.name == node) else { return Html::default() };
    let act = |change| Message::Act(change_node(node, change));
    let is_bad = |kind: &str| card.bad_conditions.iter().any(|bad| bad == kind);
    let report = |kind: &str, status| act(NodeChange::Condition { kind: kind.into(), status });

    let mut menu = Menu::new(ui);
    menu.item(if card.cordoned { "Uncordon" } else { "Cordon" }, act(NodeChange::Cordon(!card.cordoned)));
    menu.item("Drain", act(NodeChange::Drain));
    menu.item(if card.cut_off { "Reconnect" } else { "Cut off" }, act(NodeChange::Connect(card.cut_off)));
    if let Some(zone) = &card.zone {
        let label = format!("{} zone {zone}", if card.cut_off { "Reconnect" } else { "Cut off" });
        let click = Click::ConnectGroup { key: ZONE_LABEL.into(), value: zone.clone(), connected: card.cut_off };
        menu.item(&label, Message::Act(Action::Click(vec![click])));
    }
    menu.rule();
    menu.add(None, Some(is_bad("Ready")), "NotReady", report("Ready", is_bad("Ready")));
    for kind in PRESSURES {
        menu.add(None, Some(is_bad(kind)), kind, report(kind, !is_bad(kind)));
    }
    menu.rule();
    menu.item("Add a taint…", show(Dialog::Taint { node: node.into(), old: None }));
    menu.item("Add a label…", show(Dialog::Label { node: node.into(), old: None }));
    menu.item("Show all labels", Message::Spotlight { node: node.into(), subject: String::new() });
    menu.item("Edit capacity…", show(Dialog::Capacity { node: node.into(), old: card.capacity.clone() }));
    menu.add(Some("danger"), None, "Delete node", act(NodeChange::Delete));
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
        menu.item("Set memory use…", show(Dialog::Memory { pod: why.pod.clone(), old }));
    }
    menu.add(Some("danger"), None, "Delete pod", Message::Act(Action::Click(vec![Click::DeletePod(why.pod.clone())])));
    menu.finish()
}
