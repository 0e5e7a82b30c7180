//! Drafts of the files and of the script. A draft stays until it is applied or the user discards it.

use std::rc::Rc;

use schedlab_protocol::{Action, Checked, Document, File, Place, Remedy, Request, TextEdit, View};

use super::{Origin, State};
use crate::message::{Edit, Effect, Question};

/// What the editor holds when the scenario has no file yet.
const BLANK_FILE: &str = "pod.yaml";

/// While the clock plays, the open file is checked against the cluster after this many views.
const VIEWS_BETWEEN_CHECKS: u32 = 20;

/// The engine's latest word on one editor's text.
#[derive(Default)]
struct Check {
    text: Rc<str>,
    result: Rc<Checked>,
    wanted: bool,
    /// Checking this text crashed the engine, so it is not tried again.
    fatal: bool,
}

/// The state of the file editor and the script editor.
#[derive(Default)]
pub struct Editors {
    pub drafts: Vec<File>,
    pub script_draft: Option<Rc<str>>,
    /// The tab that the user chose.
    pub(super) open: Option<String>,
    /// The file that the engine sent last, as it is at the cursor.
    loaded: Option<File>,
    /// The draft lights the nodes, since it was touched later than the selection.
    pub(super) previewing: bool,
    /// A line to show, as soon as its file is in the editor.
    pub jump: Option<(Document, u32)>,
    file_check: Check,
    script_check: Check,
    checking: bool,
}

impl Editors {
    /// The file in the editor, with the user's changes.
    pub fn shown(&self) -> File {
        let drafted = self.open.as_deref().and_then(|name| self.draft(name));
        let loaded = self.loaded.as_ref().map(|file| self.draft(&file.name).unwrap_or(file));
        let file = drafted.or(loaded).or(self.drafts.first());
        file.cloned().unwrap_or_else(|| File { name: BLANK_FILE.into(), text: "".into() })
    }

    pub fn draft(&self, name: &str) -> Option<&File> {
        self.drafts.iter().find(|draft| draft.name == name)
    }

    /// The names for the tabs: the scenario's files, then the drafts of new ones.
    pub fn names<'a>(&'a self, view: &'a View) -> Vec<&'a str> {
        let mut names: Vec<&str> = view.files.iter().map(|file| file.name.as_str()).collect();
        for draft in &self.drafts {
            if !names.contains(&draft.name.as_str()) {
                names.push(&draft.name);
            }
        }
        names
    }

    /// The latest check of a document, and the text that its offsets refer to.
    pub fn checked(&self, document: &Document) -> (&Rc<Checked>, &Rc<str>) {
        let check = if *document == Document::Script { &self.script_check } else { &self.file_check };
        (&check.result, &check.text)
    }

    fn check_mut(&mut self, document: &Document) -> &mut Check {
        if *document == Document::Script { &mut self.script_check } else { &mut self.file_check }
    }

    pub(super) fn preview(&self) -> Option<File> {
        self.draft(&self.shown().name).filter(|_| self.previewing).cloned()
    }

    pub(super) fn known_digest(&self, view: &View) -> Option<u64> {
        let loaded = self.loaded.as_ref().filter(|file| self.open.as_ref() == Some(&file.name))?;
        view.files.iter().find(|file| file.name == loaded.name).map(|file| file.digest)
    }

    /// Drops the draft that an action has written into the script, unless the user has typed on since.
    pub(super) fn committed(&mut self, action: &Action) {
        match action {
            Action::Apply(file) | Action::Replace(file) | Action::Replay(file) => {
                self.drafts.retain(|draft| draft != file);
            }
            Action::SetScript(script) => drop(self.script_draft.take_if(|draft| draft == script)),
            _ => {}
        }
    }

    /// Gives back drafts, but never over newer ones.
    pub(super) fn restore(&mut self, drafts: Vec<File>) {
        for draft in drafts {
            if self.draft(&draft.name).is_none() {
                self.drafts.push(draft);
            }
        }
    }

    fn set_draft(&mut self, file: File) {
        let unchanged = self.loaded.as_ref() == Some(&file);
        self.open = Some(file.name.clone());
        match self.drafts.iter_mut().find(|draft| draft.name == file.name) {
            _ if unchanged => self.drafts.retain(|draft| draft.name != file.name),
            Some(draft) => *draft = file,
            None => self.drafts.push(file),
        }
    }
}

impl State {
    /// The script in its editor, with the user's changes.
    pub fn script_text(&self) -> Rc<str> {
        self.editors.script_draft.as_ref().unwrap_or(&self.scenario.script).clone()
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Typed(document, text) => self.typed(document, text),
            Edit::Commit(Document::Script) => self.act(Action::SetScript(self.script_text()), Origin::Script),
            Edit::Commit(_) => self.act(Action::Apply(self.editors.shown()), Origin::Editor),
            Edit::Replay => self.act(Action::Replay(self.editors.shown()), Origin::Editor),
            Edit::Discard(document) => self.discard(&document),
            Edit::Fix(Document::Script, Remedy::Act(action)) => self.act(action, Origin::Script),
            Edit::Fix(_, Remedy::Act(action)) => self.act(action, Origin::Editor),
            Edit::Fix(document, Remedy::Edit(edits)) => self.repair(document, &edits),
            Edit::OpenFile(name) => self.open_file(name),
            Edit::NewFile(file) => {
                let name = free_name(&file.name, &self.editors.names(&self.view));
                self.start_draft(File { name, text: file.text });
            }
            Edit::RemoveFile => {
                self.dialog = None;
                self.act(Action::RemoveFile(self.editors.shown().name), Origin::Editor);
            }
            Edit::GoToLine(document, line) => self.editors.jump = Some((document, line)),
            Edit::Jumped => self.editors.jump = None,
        }
    }

    fn typed(&mut self, document: Document, text: Rc<str>) {
        if self.options.read_only {
            return;
        }
        self.editors.check_mut(&document).wanted = true;
        self.notice.take_if(|(origin, _)| matches!(origin, Origin::Editor | Origin::Script));
        if let Document::File(name) = document {
            self.editors.set_draft(File { name, text });
            self.editors.previewing = true;
            self.look();
        } else {
            self.editors.script_draft = (text != self.scenario.script).then_some(text);
        }
        self.edited();
    }

    fn discard(&mut self, document: &Document) {
        match document {
            Document::File(name) => {
                // Undo brings a discarded draft back.
                let discarded = self.editors.drafts.extract_if(.., |draft| draft.name == *name).collect();
                self.remember(discarded);
            }
            _ => self.editors.script_draft = None,
        }
        self.dialog = None;
        self.notice = None;
        self.edited();
        self.look();
    }

    fn repair(&mut self, document: Document, edits: &[TextEdit]) {
        let text = if document == Document::Script { self.script_text() } else { self.editors.shown().text };
        // The offsets mean nothing once the text has changed, and a new check is then on its way.
        if *self.editors.checked(&document).1 == text {
            self.typed(document, apply_edits(&text, edits).into());
        }
    }

    /// Puts a file in the editor as a draft. A different draft of that name keeps its text, under a free name.
    pub(super) fn start_draft(&mut self, file: File) {
        let spare_name = free_name(&file.name, &self.editors.names(&self.view));
        if let Some(old) = self.editors.drafts.iter_mut().find(|old| old.name == file.name && old.text != file.text) {
            old.name = spare_name;
        }
        self.dialog = None;
        // The editor counts a line break as one unit, and the engine's offsets have to agree with it.
        self.typed(Document::File(file.name), file.text.replace("\r\n", "\n").into());
        self.reveal_editor();
    }

    fn reveal_editor(&mut self) {
        self.effects.extend([".files", ".files [aria-selected=true]"].map(Effect::Reveal));
    }

    fn open_file(&mut self, name: String) {
        self.editors.previewing = self.editors.draft(&name).is_some();
        self.editors.open = Some(name);
        self.notice.take_if(|(origin, _)| *origin == Origin::Editor);
        self.look();
    }

    pub(super) fn jump(&mut self, place: Place) {
        self.editors.open = Some(place.file.clone());
        self.editors.jump = Some((Document::File(place.file), place.line));
        self.reveal_editor();
        self.look();
    }

    /// Brings the editor in line with a new view.
    pub(super) fn files_updated(&mut self, action: &Action) {
        let editors = &mut self.editors;
        if let Some(file) = self.view.file.take() {
            editors.open.get_or_insert_with(|| file.name.clone());
            editors.loaded = Some(file);
        }
        editors.loaded.take_if(|loaded| self.view.files.iter().all(|file| file.name != loaded.name));
        let names = editors.names(&self.view);
        let open_file_is_gone = editors.open.as_deref().is_some_and(|open| !names.contains(&open));
        let is_frame = self.clock.is_playing() && matches!(action, Action::Advance(_));
        if !is_frame || self.view.revision.is_multiple_of(VIEWS_BETWEEN_CHECKS) {
            editors.file_check.wanted |= editors.file_check.text != editors.shown().text || *action != Action::Look;
        }
        editors.script_check.wanted |=
            editors.script_draft.as_ref().is_some_and(|draft| *draft != editors.script_check.text);
        if open_file_is_gone {
            editors.open = None;
            self.look();
        }
    }

    pub(super) fn send_check(&mut self) {
        if self.editors.checking || !self.has_view || self.steps.halted.is_some() {
            return;
        }
        let (document, text) = if self.editors.script_check.wanted {
            (Document::Script, self.script_text())
        } else if self.editors.file_check.wanted && self.options.panels.editor {
            let File { name, text } = self.editors.shown();
            (Document::File(name), text)
        } else {
            return;
        };
        let check = self.editors.check_mut(&document);
        check.wanted = false;
        if !(check.fatal && check.text == text) {
            self.editors.checking = true;
            let request = Request::Check { document: document.clone(), text: text.clone() };
            self.effects.push(Effect::Ask(Question::Check(document, text), request));
        }
    }

    pub(super) fn checked(&mut self, document: Document, text: Rc<str>, result: Option<Checked>) {
        self.editors.checking = false;
        let check = self.editors.check_mut(&document);
        check.fatal = result.is_none();
        let result = result.unwrap_or_default();
        // An equal result keeps its identity, so that the editor does not close a tooltip that is being read.
        if check.text != text || *check.result != result {
            (check.text, check.result) = (text, Rc::new(result));
        }
        if check.fatal {
            self.look();
        }
    }
}

/// `name`, or the first of `name-2`, `name-3`… that is not taken, with the number before any extension.
pub(super) fn free_name(name: &str, taken: &[&str]) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = (2..taken.len() + 2).map(|number| format!("{stem}-{number}{extension}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|free| !taken.contains(&free.as_str())).unwrap_or_default()
}

/// The text after edits that are in order and do not overlap.
pub(super) fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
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
