//! A lesson's text as a tree. There is no way to put HTML in it, so whatever draws it can only make these elements.

use serde::{Deserialize, Serialize};

/// A piece of a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Text {
        text: String,
    },
    Element {
        tag: Tag,
        children: Vec<Node>,
    },
    NumberedList {
        start: u64,
        children: Vec<Node>,
    },
    /// A link to a web page, or to a file in the lesson's folder or below it.
    Link {
        address: String,
        local: bool,
        children: Vec<Node>,
    },
    /// A picture in the lesson's folder or below it.
    Image {
        path: String,
        description: String,
    },
    /// `<details>`: text that stays folded until it is asked for.
    Fold {
        summary: String,
        children: Vec<Node>,
    },
    Script(Snippet),
    /// The `[ ]` that makes a list item one of a question's choices.
    Checkbox,
    /// The `<!-- correct -->` in one of them.
    Correct,
}

/// The elements that carry nothing but their content, under their names in HTML.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tag {
    H1,
    H2,
    H3,
    P,
    Blockquote,
    Pre,
    Code,
    Ul,
    Li,
    Em,
    Strong,
    Del,
    Table,
    Tr,
    Th,
    Td,
    Br,
    Hr,
    Span,
}

/// Commands in a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snippet {
    pub role: Role,
    /// The lesson's line on which the text begins.
    pub line: usize,
    pub text: String,
    /// Names it in a learner's saved progress. It depends on the commands alone, so the text around them can change.
    pub key: String,
}

/// What a snippet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Builds the cluster that the lesson starts on.
    Setup,
    /// Has a Run button.
    Run,
    /// Is tried on a copy of the cluster, to see whether the learner has reached a goal.
    Goal,
    /// One way to reach a goal.
    Solution,
    /// Is never shown. It is tried like a goal when the lesson is played, to keep the prose honest.
    Check,
}

impl Node {
    pub fn text(text: &str) -> Node {
        Node::Text { text: text.to_owned() }
    }

    pub fn element(tag: Tag, children: Vec<Node>) -> Node {
        Node::Element { tag, children }
    }

    /// What it contains.
    pub fn children(&self) -> &[Node] {
        match self {
            Node::Element { children, .. }
            | Node::NumberedList { children, .. }
            | Node::Link { children, .. }
            | Node::Fold { children, .. } => children,
            _ => &[],
        }
    }

    /// Itself and all that it contains, in the order of the text.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(node.children().iter().rev());
            Some(node)
        })
    }

    /// The commands in it, in the order of the text.
    pub fn snippets(&self) -> impl Iterator<Item = &Snippet> {
        self.descendants().filter_map(|node| if let Node::Script(snippet) = node { Some(snippet) } else { None })
    }
}

/// The words of some nodes, without their formatting.
pub fn plain_text(nodes: &[Node]) -> String {
    let texts = nodes.iter().flat_map(Node::descendants);
    texts.filter_map(|node| if let Node::Text { text } = node { Some(text.as_str()) } else { None }).collect()
}
