//! Everything that can happen to the page, and everything that it can ask of the browser.

use std::rc::Rc;

use schedlab_message::Message;
use schedlab_protocol::lesson::Chapter;
use schedlab_protocol::question::Asked;
use schedlab_protocol::{
    Action, CellName, Click, Cursor, Document, File, MemoryUse, NodeFilter, Place, PodName, Remedy, Request, Response,
    Severity, ShareQuery, Subject, Tab, Window,
};

use crate::lesson::{Course, Examination, Inquiry};
use crate::work::bases::Transfer;
use crate::work::keeper::{Errand, Report};
use crate::work::{Address, Wanted};

/// The reducer's one input.
#[derive(Clone)]
pub enum Event {
    /// Do something to the scenario or its clock.
    Act(Action),
    /// The same from a form, which stays open with the error if the engine refuses.
    Submit(Action),
    /// The engine's answer, or the reason why it gave none.
    Answered(Question, Result<Response, Message>),
    /// The open form would now make this click.
    Preview(Click),
    Cancel,
    /// Do again what failed.
    Retry,
    Undo,
    Redo,

    TogglePlay,
    SetSpeed(i64),
    /// Real time has reached this many milliseconds.
    Tick(i64),
    /// The timeline was grabbed or let go.
    Scrubbing(bool),

    Look(Look),
    Edit(Edit),
    Prompt(Prompt),
    Learn(Learn),
    Write(Write),
    WhatIf(WhatIf),
    /// Try fixes for what Why explains, on a cluster that is too large for that to happen unasked.
    TryFixes,
    /// Go to the line of YAML that something is about.
    Jump(Place),
    /// Open a pod in Why, at this moment unless the clock is past it.
    Explain(PodName, Cursor),
    /// Point out a node's taint, or its label with this key.
    Spotlight {
        node: String,
        subject: String,
    },
    ShowConsole(Console),
    /// Give a panel this size, or its usual one back if it has it.
    Resize(Pane, Size),
    Show(Option<Dialog>),
    Notify(Severity, Message),
    DismissNotice,

    /// The user chose other work in the page.
    Open(Wanted),
    /// The tab has loaded, or has moved to another entry of its history.
    Navigated(Address),
    Kept(Box<Report>),
    /// Another tab has written to storage.
    StorageChanged,
    /// A large text has been written or read.
    Transferred(Transfer),
    /// The page has started, and has time to put old saves in order.
    Tidy,
    Rename(String),
    Delete(String),
    Restore(String),
    /// Ask for the link that this purpose needs.
    Share(Sharing),
    /// Make the link again, with other choices.
    ShareWith(ShareQuery),
    CopyLink,
    Copied(bool),
    /// Copy the lead of an answer.
    CopyLead(String),
    LeadCopied(String, bool),
    PickFiles,
    FileArrived(File),
    /// So many percent of this large file have been read. `None` ends that.
    DumpProgressed(String, Option<u8>),
    /// A large dump has been cut down.
    DumpArrived(File),
    DownloadScript,
    DownloadFile,
    /// Download the script as a link would hold it.
    DownloadShared,
    ToggleTheme,
    /// By its tag.
    ChooseLanguage(String),
    /// Whether its catalogue came.
    LanguageChosen(bool),
    /// Save now, if anything is unsaved.
    Save,
    /// The same, as the page is hidden or about to go.
    Leaving,
    StartTour,
    EndTour,
}

/// A change in what the page is looking at.
#[derive(Clone)]
pub enum Look {
    Select(Option<PodName>),
    /// Open anything in Why.
    Ask(Subject),
    SearchNodes(String),
    FilterNodes(NodeFilter),
    GroupBy(Option<String>),
    OpenNode(Option<String>),
    Groups(Window),
    Pending(Window),
    /// Show the workloads, or with `None` the nodes.
    Workloads(Option<Window>),
    Zoom(u32),
    /// The workloads that the What if grid shows.
    Columns(Window),
    Tab(Tab),
    Rows(Window),
    SearchRows(String),
    /// Why shows the nodes as they are now, not as they were at the scheduler's attempt.
    Now(bool),
    EarlierOutput,
}

/// Something done in one of the two editors.
#[derive(Clone)]
pub enum Edit {
    /// The editor's text is now this.
    Typed(Document, Rc<str>),
    /// Apply the file now, or run the script.
    Commit(Document),
    Replay,
    Discard(Document),
    Fix(Document, Remedy),
    OpenFile(String),
    /// Start a draft, under a free name like this file's.
    NewFile(File),
    RemoveFile,
    GoToLine(Document, u32),
    /// The editor has moved to the line that it was asked to show.
    Jumped,
}

/// Something that happens in a lesson. A part of it is named by its snippet's key.
#[derive(Clone)]
pub enum Learn {
    Chapters(Result<Rc<Vec<Chapter>>, Message>),
    /// The lesson with this id has been downloaded, or could not be.
    Arrived(String, Result<Rc<Course>, Message>),
    Guess {
        question: String,
        label: String,
    },
    Run(String),
    Skip,
    StartOver,
    /// Keep the scenario, and close the lesson.
    Leave,
}

/// Something that happens in the lesson editor.
#[derive(Clone)]
pub enum Write {
    /// Open the editor on its draft, or on this text in the draft's place.
    Open(Option<Rc<str>>),
    /// What the browser had stored: the draft, and the one that it replaced. Then the text that `Open` came with.
    Loaded(Vec<String>, Option<Rc<str>>),
    Stored(bool),
    Typed(Rc<str>),
    StartFromScenario,
    BringBack,
    Examined(Rc<Examination>),
    Rehearse,
    ShareWith(ShareQuery),
    CopyLink,
    Download,
    /// `None` once the editor has moved there.
    GoToLine(Option<u32>),
}

/// Something done in the What if tab.
#[derive(Clone)]
pub enum WhatIf {
    /// Drill the moment that is shown.
    Start,
    /// The same, losing together the nodes with each value of this label.
    GroupBy(String),
    Cancel,
    Resume,
    Search(String),
    /// Show or hide a cell's cause and fix.
    Detail(CellName),
    /// Open a cell's fault as a scenario.
    Open(CellName),
    /// Go back from that scenario to the work that was drilled.
    Return,
}

/// One of the page's four panels.
#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Nodes,
    Editor,
    Explanations,
    Commands,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Size {
    #[default]
    Usual,
    Collapsed,
    Maximised,
}

/// Something done at the terminal's prompt.
#[derive(Clone)]
pub enum Prompt {
    Typed(String),
    Enter,
    Earlier,
    Later,
    /// Complete the word that ends this text, which is the prompt's up to the caret.
    Complete(String),
    Interrupt,
    Clear,
}

/// The tabs of the dark panel.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Console {
    #[default]
    Terminal,
    Script,
}

/// What a link is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Copy,
    Embed,
}

/// The menu, form or dialog that is open. There is never more than one.
#[derive(Clone, PartialEq)]
pub enum Dialog {
    MainMenu,
    Languages,
    Releases,
    Gates,
    FileMenu,
    Snippets,
    NodeMenu(String),
    /// For the pod that Why explains.
    PodMenu,
    Memory {
        pod: PodName,
        old: MemoryUse,
    },
    AddNode,
    Taint {
        node: String,
        old: Option<String>,
    },
    Label {
        node: String,
        old: Option<String>,
    },
    Capacity {
        node: String,
        old: String,
    },
    Share,
    Figure,
    Question(Asked),
    Embed,
    Import,
    ImportReport,
    EarlierWork,
    Rename,
    Lessons,
    LessonEditor,
    Keys,
}

/// What a response is the answer to.
#[derive(Clone, PartialEq)]
pub enum Question {
    Step,
    /// A question about the work that was open at this turn.
    Aside(u32, Topic),
}

/// What is asked between steps.
#[derive(Clone, PartialEq)]
pub enum Topic {
    FileCheck,
    ScriptCheck,
    /// With the prompt's text up to the caret.
    Complete(String),
    Preview,
    /// A link for the dialog. It is copied at once if it is the first, and holds nothing private.
    Share {
        purpose: Sharing,
        is_first: bool,
    },
    /// An embed's link to the full playground.
    WayOut,
    Fixes,
    Search,
    Grid,
    Fault,
}

/// What the reducer asks of the browser.
#[derive(PartialEq)]
pub enum Effect {
    Ask(Question, Request),
    Keep(Box<Errand>),
    FetchLesson(String),
    FetchChapters,
    /// Answered by [`Write::Loaded`], which gets this text back.
    LoadLessonDrafts(Option<Rc<str>>),
    StoreLessonDrafts(Rc<str>, Option<Rc<str>>),
    Examine(Inquiry),
    ReportToHost {
        has_failed: bool,
    },
    CopyLink(String),
    CopyLead(String),
    Download(File),
    PickFiles,
    StopReadingDump,
    ToggleTheme,
    /// By its tag.
    ChooseLanguage(String),
    /// Scroll to the first match of a selector.
    Reveal(String),
    /// The same for a pod, if the user is looking at the nodes.
    Follow(String),
    /// The same for a block of the lesson.
    ShowStep {
        index: usize,
        takes_focus: bool,
    },
    Focus(&'static str),
    /// Select the prompt's text, so that typing replaces it.
    SelectPrompt,
}
