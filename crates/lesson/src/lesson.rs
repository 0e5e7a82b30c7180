//! Finds a lesson's parts in its Markdown: the title, the set-up, the questions and the goals.

use std::iter::Peekable;
use std::vec;

use schedlab_message::{Message, message};
use schedlab_protocol::lesson::{Block, Choice, Lesson};
use schedlab_protocol::prose::{Node, Role, Snippet, Tag, plain_text};

use crate::LessonError;
use crate::markdown::{self, Located};

const VERSION: &str = "1";

/// The limits are some twenty times what a long lesson needs.
pub const MAX_LESSON_BYTES: usize = 256 << 10;
const MAX_SNIPPETS: usize = 500;

type Remaining = Peekable<vec::IntoIter<Located>>;

/// Reads a lesson's Markdown. The commands in it are read only when it is played.
pub fn read_lesson(text: &str) -> Result<Lesson, LessonError> {
    if text.len() > MAX_LESSON_BYTES {
        let message = message!("author-too-large", limit = MAX_LESSON_BYTES >> 10);
        return Err(LessonError::new(1, message));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    check_version(&text)?;
    let nodes = markdown::parse(&text)?;
    let snippets = || nodes.iter().flat_map(|located| located.node.snippets());
    if let Some(extra) = snippets().nth(MAX_SNIPPETS) {
        return Err(at_fence(extra, message!("author-too-many-blocks", limit = MAX_SNIPPETS)));
    }
    let setup = only_setup(snippets())?;
    let mut remaining = nodes.into_iter().peekable();
    let title = match remaining.next() {
        Some(Located { node: Node::Element { tag: Tag::H1, children }, .. }) => plain_text(&children),
        other => {
            let line = other.map_or(1, |first| first.line);
            return Err(LessonError::new(line, message!("author-no-title")));
        }
    };
    let mut blocks = Vec::new();
    while let Some(Located { line, node }) = remaining.next() {
        let block = match node {
            Node::Script(test) if test.role == Role::Goal => read_goal(test, &mut blocks, &mut remaining)?,
            list if is_question(&list) => read_question(line, &list, &mut blocks, &mut remaining)?,
            node => Block::Prose(node),
        };
        check_placement(&block)?;
        blocks.push(block);
    }
    Ok(Lesson { title, setup, blocks })
}

fn check_version(text: &str) -> Result<(), LessonError> {
    let first_line = text.lines().next().unwrap_or_default().trim();
    let message = match markdown::comment(first_line).and_then(|words| words.trim().strip_prefix("schedlab lesson ")) {
        Some(VERSION) => return Ok(()),
        Some(version) => message!("author-lesson-version", version, own = VERSION),
        None => message!("author-not-a-lesson", own = VERSION),
    };
    Err(LessonError::new(1, message))
}

fn only_setup<'a>(snippets: impl Iterator<Item = &'a Snippet>) -> Result<Snippet, LessonError> {
    let mut setups = snippets.filter(|snippet| snippet.role == Role::Setup);
    match (setups.next(), setups.next()) {
        (Some(setup), None) => Ok(setup.clone()),
        (_, Some(second)) => Err(at_fence(second, message!("author-second-setup"))),
        (None, _) => Err(LessonError::new(1, message!("author-no-setup"))),
    }
}

/// A goal is a paragraph, a `sh goal` block, and the folds that follow.
fn read_goal(test: Snippet, blocks: &mut Vec<Block>, remaining: &mut Remaining) -> Result<Block, LessonError> {
    let statement = take_paragraph(blocks).ok_or_else(|| at_fence(&test, message!("author-no-statement")))?;
    let mut help = Vec::new();
    while let Some(fold) = remaining.next_if(|next| matches!(next.node, Node::Fold { .. })) {
        help.push(fold.node);
    }
    Ok(Block::Goal { statement, test, help })
}

/// A list with boxes is a question only if it has an answer, so that a plain checklist stays possible.
fn is_question(node: &Node) -> bool {
    matches!(node, Node::Element { tag: Tag::Ul, .. }) && contains(node, &Node::Correct)
}

/// A question is a paragraph, a list of choices, a `sh run` block, and perhaps a fold that explains.
fn read_question(
    line: usize,
    list: &Node,
    blocks: &mut Vec<Block>,
    remaining: &mut Remaining,
) -> Result<Block, LessonError> {
    let fault = |message| LessonError::new(line, message);
    let prompt = take_paragraph(blocks).ok_or_else(|| fault(message!("author-no-question")))?;
    let choices: Vec<Choice> = list.children().iter().map(read_choice).collect();
    let run = match remaining.next() {
        Some(Located { node: Node::Script(run), .. }) if run.role == Role::Run => run,
        _ => return Err(fault(message!("author-no-answer"))),
    };
    let fold = remaining.next_if(|next| matches!(next.node, Node::Fold { .. }));
    let explanation = fold.map(|fold| fold.node.children().to_vec()).unwrap_or_default();
    Ok(Block::Question { prompt, choices, run, explanation })
}

fn read_choice(item: &Node) -> Choice {
    // Markdown wraps the items of a list in paragraphs when there are blank lines between them.
    let content = item.children().iter().flat_map(|child| match child {
        Node::Element { tag: Tag::P, children } => children.as_slice(),
        other => std::slice::from_ref(other),
    });
    let label = content.filter(|node| !matches!(node, Node::Checkbox | Node::Correct)).cloned().collect();
    Choice { label, correct: contains(item, &Node::Correct) }
}

fn contains(node: &Node, wanted: &Node) -> bool {
    node.descendants().any(|descendant| descendant == wanted)
}

fn take_paragraph(blocks: &mut Vec<Block>) -> Option<Vec<Node>> {
    match blocks.pop()? {
        Block::Prose(Node::Element { tag: Tag::P, children }) => Some(children),
        _ => None,
    }
}

/// Refuses a goal that would never be checked, and a solution that solves nothing.
fn check_placement(block: &Block) -> Result<(), LessonError> {
    let own_test = if let Block::Goal { test, .. } = block { Some(test) } else { None };
    for snippet in block.snippets() {
        if snippet.role == Role::Goal && own_test != Some(snippet) {
            return Err(at_fence(snippet, message!("author-nested-goal")));
        }
        if snippet.role == Role::Solution && own_test.is_none() {
            return Err(at_fence(snippet, message!("author-stray-solution")));
        }
    }
    Ok(())
}

fn at_fence(snippet: &Snippet, message: Message) -> LessonError {
    LessonError::new(snippet.line - 1, message)
}
