//! Drafts of the files and of the script. A draft stays until it is applied or the user discards it.

use std::rc::Rc;

use schedlab_message::Message;
use schedlab_protocol::{Action, Checked, Document, File, OpenedTab, Place, Remedy, Request, Response, TextEdit};

use super::answer::Answer;
use super::{Origin, State};
use crate::event::{Dialog, Edit, Effect, Pane, Topic};

/// What the editor holds when the scenario has no file yet.
const BLANK_FILE: &str = "pod.yaml";

/// The engine's latest word on a document's text, in the cluster with this stamp.
type Check = Answer<(Document, Rc<str>, u32), Rc<Checked>>;

/// The state of the file editor and the script editor. The drafts themselves belong to the work.
#[derive(Default)]
pub struct Editors {
    /// The tab that the user chose.
    pub(super) open: Option<String>,
    /// The file that the engine sent last, as it is at the cursor.
    loaded: Option<File>,
    /// The draft lights the nodes, since it was touched later than the selection.
    pub(super) previewing: bool,
    /// A line to show, as soon as its file is in the editor.
    pub jump: Option<(Document, u32)>,
    /// The tabs that were opened for an address.
    addressed: Vec<OpenedTab>,
    file_check: Check,
    script_check: Check,
    /// Checking this text crashed the engine, so it is not tried again.
    fatal_text: Option<Rc<str>>,
}

impl Editors {
    /// Where the text for a file can be copied from.
    pub fn address_of(&self, name: &str) -> Option<&str> {
        self.addressed.iter().rfind(|tab| tab.name == name)?.address.as_deref()
    }

    /// The latest check of a document, and the text that its offsets refer to.
    pub fn check_of(&self, document: &Document) -> Option<(&Rc<Checked>, &Rc<str>)> {
        let check = if *document == Document::Script { &self.script_check } else { &self.file_check };
        let (_, text, _) = check.about().filter(|(checked, ..)| checked == document)?;
        Some((check.value(), text))
    }

    pub(super) fn checked(&mut self, topic: &Topic, answer: Result<Response, Message>) {
        let check = if *topic == Topic::ScriptCheck { &mut self.script_check } else { &mut self.file_check };
        let Ok(Response::Checked(result)) = answer else {
            check.receive(Rc::default());
            self.fatal_text = check.about().map(|(_, text, _)| Rc::clone(text));
            return;
        };
        // An equal result keeps its identity, so that the editor does not close a tooltip that is being read.
        check.receive(if **check.value() == result { Rc::clone(check.value()) } else { Rc::new(result) });
    }
}

impl State {
    /// The file in the editor, with the user's changes.
    pub fn shown_file(&self) -> File {
        let (editors, drafts) = (&self.screen.editors, self.work.drafts());
        let drafted = |name: &str| drafts.file(name).map(|draft| draft.to_file());
        let loaded = || editors.loaded.as_ref().map(|file| drafted(&file.name).unwrap_or_else(|| file.clone()));
        let file =
            editors.open.as_deref().and_then(drafted).or_else(loaded).or_else(|| Some(drafts.files.first()?.to_file()));
        file.unwrap_or_else(|| File { name: BLANK_FILE.into(), text: "".into() })
    }

    /// The names for the tabs: the scenario's files, then the drafts of new ones.
    pub fn file_names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.screen.view.files.iter().map(|file| file.name.as_str()).collect();
        for draft in &self.work.drafts().files {
            if !names.contains(&draft.name.as_str()) {
                names.push(&draft.name);
            }
        }
        names
    }

    /// The draft that lights the nodes.
    pub(super) fn previewed_draft(&self) -> Option<File> {
        Some(self.shown_file())
            .filter(|file| self.screen.editors.previewing && self.work.drafts().file(&file.name).is_some())
    }

    pub(super) fn known_digest(&self) -> Option<u64> {
        let editors = &self.screen.editors;
        let loaded = editors.loaded.as_ref().filter(|file| editors.open.as_ref() == Some(&file.name))?;
        self.screen.view.files.iter().find(|file| file.name == loaded.name).map(|file| file.digest)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Typed(document, text) => self.typed(document, text),
            Edit::Commit(Document::Script) => self.act(Action::SetScript(self.work.script_text()), Origin::Script),
            Edit::Commit(_) => self.act(Action::Apply(self.shown_file()), Origin::Editor),
            Edit::Replay => self.act(Action::Replay(self.shown_file()), Origin::Editor),
            Edit::Discard(document) => self.discard(&document),
            Edit::Fix(Document::Script, Remedy::Act(action)) => self.act(action, Origin::Script),
            Edit::Fix(_, Remedy::Act(action)) => self.act(action, Origin::Editor),
            Edit::Fix(_, Remedy::Explain(pod, cursor)) => self.explain(pod, cursor),
            Edit::Fix(_, Remedy::ShowImportReport) => self.show(Some(Dialog::ImportReport)),
            Edit::Fix(_, Remedy::Import) => self.act(Action::Import(self.shown_file()), Origin::Page),
            Edit::Fix(document, Remedy::Edit(edits)) => self.repair(document, &edits),
            Edit::OpenFile(name) => self.open_file(name),
            Edit::NewFile(file) => {
                let name = free_name(&file.name, &self.file_names());
                self.start_draft(File { name, text: file.text }, None);
            }
            Edit::RemoveFile => {
                self.screen.dialog = None;
                self.act(Action::RemoveFile(self.shown_file().name), Origin::Editor);
            }
            Edit::GoToLine(document, line) => self.screen.editors.jump = Some((document, line)),
            Edit::Jumped => self.screen.editors.jump = None,
        }
    }

    fn typed(&mut self, document: Document, text: Rc<str>) {
        if self.options.read_only {
            return;
        }
        self.screen.notice.take_if(|(origin, _)| matches!(origin, Origin::Editor | Origin::Script));
        let Document::File(name) = document else { return self.work.type_script(text) };
        let editors = &mut self.screen.editors;
        let written = editors.loaded.as_ref().filter(|file| file.name == name).map(|file| Rc::clone(&file.text));
        (editors.open, editors.previewing) = (Some(name.clone()), true);
        if written.as_ref() == Some(&text) {
            self.work.discard_draft(&name);
        } else {
            self.work.type_file(File { name, text }, written);
        }
        self.look();
    }

    fn discard(&mut self, document: &Document) {
        self.work.revise(|work| match document {
            Document::File(name) => work.discard_draft(name),
            Document::Script | Document::Terminal => work.discard_script_draft(),
        });
        (self.screen.dialog, self.screen.notice) = (None, None);
        self.look();
    }

    fn repair(&mut self, document: Document, edits: &[TextEdit]) {
        let text = if document == Document::Script { self.work.script_text() } else { self.shown_file().text };
        // The offsets mean nothing once the text has changed, and a new check is then on its way.
        if self.screen.editors.check_of(&document).is_some_and(|(_, checked)| *checked == text) {
            self.typed(document, apply_edits(&text, edits).into());
        }
    }

    /// Puts a file in the editor as a draft. A different draft of that name keeps its text, under a free name.
    pub(super) fn start_draft(&mut self, file: File, base: Option<Rc<str>>) {
        // The editor counts a line break as one unit, and the engine's offsets have to agree with it.
        let file = File { text: file.text.replace("\r\n", "\n").into(), ..file };
        match self.work.drafts().file(&file.name) {
            Some(old) if old.text == file.text || Some(&old.text) == old.base.as_ref() => {
                self.work.discard_draft(&file.name)
            }
            _ => self.work.rename_draft(&file.name, free_name(&file.name, &self.file_names())),
        }
        self.work.type_file(file.clone(), base);
        self.screen.dialog = None;
        self.typed(Document::File(file.name), file.text);
        self.reveal_editor();
    }

    /// Shows the files that commands asked for. One that is there already keeps its text.
    pub(super) fn open_tabs(&mut self, tabs: Vec<OpenedTab>) {
        let Some(first) = tabs.first().map(|tab| tab.name.clone()) else { return };
        for tab in tabs {
            if !self.file_names().contains(&tab.name.as_str()) {
                self.work.type_file(File { name: tab.name.clone(), text: "".into() }, None);
            }
            self.screen.editors.addressed.extend(tab.address.is_some().then_some(tab));
        }
        self.open_file(first);
        self.reveal_editor();
    }

    fn reveal_editor(&mut self) {
        self.layout.uncover(Pane::Editor);
        self.effects
            .extend([".files", ".files [aria-selected=true]"].map(|selector| Effect::Reveal(selector.to_owned())));
    }

    fn open_file(&mut self, name: String) {
        self.screen.editors.previewing = self.work.drafts().file(&name).is_some();
        self.screen.editors.open = Some(name);
        self.screen.notice.take_if(|(origin, _)| *origin == Origin::Editor);
        self.layout.uncover(Pane::Editor);
        self.look();
    }

    pub(super) fn jump(&mut self, place: Place) {
        self.screen.editors.open = Some(place.file.clone());
        self.screen.editors.jump = Some((Document::File(place.file), place.line));
        self.reveal_editor();
        self.look();
    }

    /// Brings the editor in line with a new view.
    pub(super) fn files_updated(&mut self) {
        let (editors, view) = (&mut self.screen.editors, &mut self.screen.view);
        if let Some(file) = view.file.take() {
            // Work that opens with a draft shows that, since it is what the user was last doing.
            let drafted = self.work.drafts().files.last().map(|draft| &draft.name);
            editors.open.get_or_insert_with(|| drafted.unwrap_or(&file.name).clone());
            self.work.anchor_draft(&file);
            editors.loaded = Some(file);
        }
        editors.loaded.take_if(|loaded| view.files.iter().all(|file| file.name != loaded.name));
        let Some(open) = editors.open.clone() else { return };
        let lacks_text = view.files.iter().any(|file| file.name == open)
            && editors.loaded.as_ref().is_none_or(|file| file.name != open);
        let is_gone = !self.file_names().contains(&open.as_str());
        if is_gone {
            self.screen.editors.open = None;
        }
        if is_gone || lacks_text {
            self.look();
        }
    }

    pub(super) fn send_checks(&mut self) {
        let File { name, text } = self.shown_file();
        let file = self.options.panels.editor.then_some((Topic::FileCheck, Document::File(name), text));
        let script =
            self.work.drafts().script.as_ref().map(|draft| (Topic::ScriptCheck, Document::Script, draft.text.clone()));
        for (topic, document, text) in script.into_iter().chain(file) {
            let editors = &mut self.screen.editors;
            let check = if topic == Topic::ScriptCheck { &mut editors.script_check } else { &mut editors.file_check };
            if editors.fatal_text.as_ref() != Some(&text)
                && check.ask((document.clone(), text.clone(), self.screen.stamp))
            {
                self.ask(topic, Request::Check { document, text });
            }
        }
    }
}

/// `name`, or the first of `name-2`, `name-3`… that is not taken, with the number before any extension.
pub fn free_name(name: &str, taken: &[&str]) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (2..taken.len() + 2).map(|number| format!("{stem}-{number}{extension}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|free| !taken.contains(&free.as_str())).unwrap_or_default()
}

/// The text after edits that are in order and do not overlap.
pub fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
    let old: Vec<u16> = text.encode_utf16().collect();
    let mut new = Vec::with_capacity(old.len());
    let mut kept_from = 0;
    for edit in edits {
        new.extend(old.get(kept_from..edit.from as usize).unwrap_or_default());
        new.extend(edit.insert.encode_utf16());
        kept_from = edit.to as usize;
    }
    new.extend(old.get(kept_from..).unwrap_or_default());
    String::from_utf16_lossy(&new)
}
