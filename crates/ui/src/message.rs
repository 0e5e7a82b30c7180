//! Everything that can happen to the page, and everything that it can ask of the browser.

use std::rc::Rc;

use schedlab_protocol::{
    Action, Document, File, NodeFilter, Place, PodName, Remedy, Request, Response, Severity, Tab, Window,
};

use crate::lesson::LessonMessage;
use crate::work::Work;

/// The reducer's one input.
#[derive(Clone)]
pub enum Message {
    /// Do something to the scenario or its clock.
    Act(Action),
    /// The same from a form, which stays open with the error if the engine refuses.
    Submit(Action),
    /// The engine's answer, or the reason why it gave none.
    Answered(Question, Result<Response, String>),
    Cancel,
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
    Lesson(LessonMessage),
    /// Go to the line of YAML that something is about.
    Jump(Place),
    /// Point out a node's taint, or its label with this key.
    Spotlight {
        node: String,
        subject: String,
    },
    ShowConsole(Console),
    Show(Option<Dialog>),
    Notify(Severity, String),
    DismissNotice,

    /// Leave the present work in its own save, and start on a script.
    Open {
        title: String,
        script: Rc<str>,
    },
    /// Go back to earlier work.
    Resume(String),
    Resumed(Work),
    Forget(String),
    OpenLink(String),
    /// Ask for the link that this purpose needs.
    Share(Sharing),
    Copied(bool),
    PickFiles,
    FileArrived(File),
    DownloadScript,
    DownloadFile,
    ToggleTheme,
    /// Save now, if anything is unsaved.
    Save,
    Saved(bool),
    StartTour,
    EndTour,
}

/// A change in what the page is looking at.
#[derive(Clone)]
pub enum Look {
    Select(Option<PodName>),
    SearchNodes(String),
    FilterNodes(NodeFilter),
    GroupBy(Option<String>),
    OpenNode(Option<String>),
    Groups(Window),
    Pending(Window),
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
    /// An embed's link to the full playground.
    Playground,
}

/// The menu, form or dialog that is open. There is never more than one.
#[derive(Clone, PartialEq)]
pub enum Dialog {
    MainMenu,
    FileMenu,
    Snippets,
    NodeMenu(String),
    AddNode,
    Taint { node: String, old: Option<String> },
    Label { node: String, old: Option<String> },
    Capacity { node: String, old: String },
    Share,
    Embed,
    Import,
    EarlierWork,
    Lessons,
    Keys,
}

/// What a response is the answer to.
#[derive(Clone, PartialEq)]
pub enum Question {
    Step,
    Check(Document, Rc<str>),
    /// With the prompt's text up to the caret.
    Complete(String),
    Share(Sharing),
}

/// What the reducer asks of the browser.
#[derive(PartialEq)]
pub enum Effect {
    Ask(Question, Request),
    Save(Work),
    /// Later saves go to a place of their own.
    StartNewWork,
    Resume(String),
    Forget(String),
    /// Fetch the lesson with this id.
    OpenLesson(String),
    /// Take a link out of the address bar. An open lesson keeps its own address there.
    ClearFragment,
    CopyLink(String),
    Download(File),
    PickFiles,
    ToggleTheme,
    /// Scroll to the first match of a selector.
    Reveal(&'static str),
    /// Select the prompt's text, so that typing replaces it.
    SelectPrompt,
}
