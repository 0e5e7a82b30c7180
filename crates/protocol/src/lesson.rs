//! A lesson as the page draws it, and what the page asks the engine about one.

use std::rc::Rc;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::prose::{Node, Role, Snippet};
use crate::{Cursor, Severity, ShareQuery};

/// Lessons under one heading of the menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chapter {
    pub title: String,
    pub language: String,
    /// The title of the chapter whose place it takes for readers of its language.
    pub translates: Option<String>,
    pub listings: Vec<Listing>,
}

/// The menu for a reader of this language: each chapter, or its translation.
pub fn menu_in<'a>(chapters: &'a [Chapter], language: &str) -> Vec<&'a Chapter> {
    let own = |original: &'a Chapter| {
        let suits = |other: &&Chapter| {
            other.translates.as_ref() == Some(&original.title) && other.language.eq_ignore_ascii_case(language)
        };
        chapters.iter().find(suits).unwrap_or(original)
    };
    chapters.iter().filter(|chapter| chapter.translates.is_none()).map(own).collect()
}

/// A lesson as the index lists it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// Its file's path without `.md`, escaped as a browser escapes a fragment.
    pub id: String,
    pub file: String,
    pub title: String,
    pub language: String,
}

/// A lesson's file without its `.md`, which may be in any case. Other files have none.
pub fn lesson_stem(file: &str) -> Option<&str> {
    let (stem, extension) = file.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("md").then_some(stem)
}

/// Whether a link's fragment holds a whole lesson. Such a fragment is also the lesson's id, which no file can have.
pub fn is_lesson_link(fragment: &str) -> bool {
    let has = |key: &str| fragment.split('&').any(|field| field.starts_with(key));
    has("v=") && has("lesson=") && !has("script=")
}

/// The id of the lesson in a file. A file's name has no ASCII character that needs escaping.
pub fn lesson_id(file: &str) -> String {
    let escape = |byte: u8| if byte.is_ascii() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    lesson_stem(file).unwrap_or(file).bytes().map(escape).collect()
}

/// The id of the lesson that a link in `folder` leads to, unless it climbs out of the lessons.
pub fn follow_link(mut folder: &str, mut address: &str) -> Option<String> {
    while let Some(rest) = address.strip_prefix("../") {
        (folder, address) = (folder.strip_suffix('/')?.trim_end_matches(|c| c != '/'), rest);
    }
    Some(lesson_id(&[folder, address].concat()))
}

/// A lesson, ready to be drawn or played.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub title: String,
    pub setup: Snippet,
    /// All that follows the title.
    pub blocks: Vec<Block>,
}

impl Lesson {
    /// The set-up and then every other snippet, in the order in which they are played.
    pub fn snippets(&self) -> Vec<Snippet> {
        let later = self.blocks.iter().flat_map(Block::snippets).filter(|snippet| snippet.role != Role::Setup);
        [&self.setup].into_iter().chain(later).cloned().collect()
    }
}

/// One part of a lesson.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Prose(Node),
    /// The learner predicts what `run` will do, and then finds out.
    Question {
        prompt: Vec<Node>,
        choices: Vec<Choice>,
        run: Snippet,
        explanation: Vec<Node>,
    },
    Goal {
        statement: Vec<Node>,
        test: Snippet,
        /// Hints and solutions, each a fold.
        help: Vec<Node>,
    },
}

/// One answer to a question.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: Vec<Node>,
    pub correct: bool,
}

impl Block {
    /// Its commands, in the order in which they are played: a goal comes after its solution.
    pub fn snippets(&self) -> Vec<&Snippet> {
        match self {
            Block::Prose(node) => node.snippets().collect(),
            Block::Question { run, explanation, .. } => {
                [run].into_iter().chain(explanation.iter().flat_map(Node::snippets)).collect()
            }
            Block::Goal { test, help, .. } => help.iter().flat_map(Node::snippets).chain([test]).collect(),
        }
    }
}

/// The commands of a Run button, and how to tell whether they did what the lesson says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonRun {
    pub commands: String,
    /// They go in at the script's end, or here if that is later.
    pub not_before: Cursor,
    /// The lesson's own way to this point. A command that fails after it is meant to fail.
    pub reference: String,
    /// Scripts that succeed afterwards if the lesson's explanation is true.
    pub checks: Vec<String>,
}

/// One of a lesson's goals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// Its place in the lesson, from 0. It comes back in the status, so that a late answer ticks no other goal.
    pub number: u32,
    /// Commands that all succeed, on a copy of the cluster, when the goal is met.
    pub script: Rc<str>,
}

/// How a goal stands at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalStatus {
    pub number: u32,
    pub state: GoalState,
    /// What stands in the way, if anything does.
    pub found: Option<Message>,
}

/// Whether a goal is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GoalState {
    Met,
    /// Only a little time has to pass.
    Coming,
    Unmet,
    /// Commands lie after the cursor. Rewinding to before a fault does not fix it, so nothing is checked.
    Rewound,
}

/// A question about a whole lesson. The engine reads no Markdown, so it is given the [`Lesson::snippets`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LessonQuery {
    /// Answered by `Unpacked`, or by `Failed` if the link cannot be opened.
    Unpack(String),
    /// Answered by `Link`, or by `Remarks` if a command cannot be read.
    Share { text: Rc<str>, snippets: Vec<Snippet>, query: ShareQuery },
    /// Answered by `Remarks`: whether each goal fails before its solution and passes after it.
    Rehearse(Vec<Snippet>),
}

/// What a lesson's author is told about one of its lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// From 1.
    pub line: usize,
    pub severity: Severity,
    pub text: Message,
}
