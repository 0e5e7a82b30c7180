//! The scenario's files: the editor's tabs, and the lines that an explanation points at.

use std::cell::OnceCell;
use std::rc::Rc;

use schedlab_api::Object;
use schedlab_api::yaml::{self, Document, Node};
use schedlab_protocol::lines::Changes;
use schedlab_protocol::why::Source;
use schedlab_protocol::{Draft, File, FileTab, Place, Viewport};
use schedlab_scenario::CommandKind;
use schedlab_scenario::import::is_packed;
use schedlab_session::{Session, written_file};

use crate::convert::count;
use crate::workload_tabs::WorkloadTabs;

/// Longer than a manifest that someone edits by hand, and shorter than the dump of a real cluster.
const MAX_SHORT_FILE_BYTES: usize = 128 << 10;

/// The files, with what is worth remembering about each from one view to the next.
#[derive(Default)]
pub(crate) struct Files {
    files: Vec<CachedFile>,
    workloads: WorkloadTabs,
    /// How many of `files` the script writes. The rest are the tabs of workloads.
    own_count: usize,
}

struct CachedFile {
    name: String,
    text: Rc<str>,
    /// False for a file that the script only writes after the cursor.
    exists: bool,
    digest: u64,
    documents: OnceCell<Vec<Document>>,
}

/// Where an object was written down.
pub(crate) struct Manifest<'a> {
    lines: Lines<'a>,
    node: Node<'a>,
    /// The path from the object to its pod, such as `spec.template.`.
    template_path: String,
}

/// Points into a file as the editor shows it, which is with the user's draft if there is one.
pub(crate) struct Lines<'a> {
    file: &'a str,
    to_draft: Option<Changes<'a>>,
}

impl<'a> Lines<'a> {
    pub(crate) fn of(file: &'a str, text: &'a str, drafts: &'a [Draft]) -> Lines<'a> {
        let draft = drafts.iter().find(|draft| draft.name == file);
        Lines { file, to_draft: draft.map(|draft| Changes::between(text, &draft.text)) }
    }

    /// Where a line of the file is in the editor.
    pub(crate) fn place(&self, line: usize) -> Place {
        let line = self.to_draft.as_ref().map_or(line, |changes| changes.follow(line));
        Place { file: self.file.to_owned(), line: count(line) }
    }
}

impl Files {
    /// Takes the files at the session's cursor in order of first writing, then those that are only written later.
    pub(crate) fn refresh(&mut self, session: &Session, viewport: &Viewport) {
        let (existing, next) = (session.run().files(), session.run().next_command());
        let mut unlisted = existing.clone();
        let mut previous = std::mem::take(&mut self.files);
        previous.reverse();
        let mut announced = schedlab_scenario::Files::new();
        for (index, command) in session.script().commands().iter().enumerate() {
            match (written_file(command).and_then(|name| unlisted.remove_entry(name)), &command.kind) {
                (Some((name, text)), _) => self.shelve(name, text, true, &mut previous),
                (None, CommandKind::WriteFile { name, text }) if index >= next && !existing.contains_key(name) => {
                    if announced.insert(name.clone(), Rc::clone(text)).is_none() {
                        self.shelve(name.clone(), Rc::clone(text), false, &mut previous);
                    }
                }
                (None, _) => {}
            }
        }
        // Loops and programs such as `cp` wrote these.
        for (name, text) in unlisted {
            self.shelve(name, text, true, &mut previous);
        }
        self.own_count = self.files.len();
        for File { name, text } in self.workloads.files(session.run(), viewport, self.files.is_empty()) {
            if !announced.contains_key(&name) {
                self.shelve(name, text, true, &mut previous);
            }
        }
    }

    /// `previous` is the last view's list, reversed: the files keep their order, so the one wanted is usually last.
    fn shelve(&mut self, name: String, text: Rc<str>, exists: bool, previous: &mut Vec<CachedFile>) {
        if is_packed(&text) {
            return;
        }
        let known = previous.pop().filter(|file| Rc::ptr_eq(&file.text, &text) || file.text == text);
        let (digest, documents) =
            known.map_or_else(|| (digest(&text), OnceCell::new()), |file| (file.digest, file.documents));
        self.files.push(CachedFile { name, text, exists, digest, documents });
    }

    pub(crate) fn tabs(&self) -> Vec<FileTab> {
        self.files.iter().map(|file| FileTab { name: file.name.clone(), digest: file.digest }).collect()
    }

    /// The files at the cursor that are short enough to read again whenever the cluster changes.
    pub(crate) fn short_files(&self) -> Vec<File> {
        let short =
            self.files[..self.own_count].iter().filter(|file| file.exists && file.text.len() <= MAX_SHORT_FILE_BYTES);
        short.map(|file| File { name: file.name.clone(), text: Rc::clone(&file.text) }).collect()
    }

    /// The file in the editor, unless the page has its text already.
    pub(crate) fn open_file(&self, viewport: &Viewport) -> Option<File> {
        let file = self.files.iter().find(|file| viewport.file.as_ref().is_none_or(|name| *name == file.name))?;
        (viewport.known_digest != Some(file.digest))
            .then(|| File { name: file.name.clone(), text: Rc::clone(&file.text) })
    }

    /// Finds the object in the files at the cursor. Of several, the file that was first written last is taken.
    pub(crate) fn manifest<'a>(
        &'a self,
        source: &Source,
        namespace: &str,
        drafts: &'a [Draft],
    ) -> Option<Manifest<'a>> {
        let candidates = self.files.iter().rev().filter(|file| file.exists && file.text.contains(&source.name));
        for file in candidates {
            let documents = file.documents.get_or_init(|| yaml::load_prefix(&file.text).0);
            for manifest in documents.iter().flat_map(schedlab_assist::manifests) {
                let (kind, object) = (&manifest.kind, manifest.value);
                if kind.name == source.kind
                    && object.name() == source.name
                    && ["", namespace].contains(&object.namespace())
                {
                    let template_path =
                        kind.template_pointer()?.split('/').skip(1).flat_map(|key| [key, "."]).collect();
                    return Some(Manifest {
                        lines: Lines::of(&file.name, &file.text, drafts),
                        node: manifest.node,
                        template_path,
                    });
                }
            }
        }
        None
    }
}

impl Manifest<'_> {
    /// The line of a pod's field, such as `spec.tolerations[0]`, or of the nearest thing above it that is written.
    pub(crate) fn place(&self, field: &str) -> Place {
        let span = self.node.nearest(&format!("{}{field}", self.template_path)).0.span();
        self.lines.place(span.line)
    }
}

/// FNV-1a.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
