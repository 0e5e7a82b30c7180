//! Share just this question: a scenario that is shrunk to what gives one answer, and the link that asks for it.

use schedlab_message::{Message, message};
use serde::{Deserialize, Serialize};

use crate::saved_link::CHAT_LIMIT;
use crate::{CellName, Subject};

/// The link's key for the subject that Why opens on.
const KEY: &str = "&why=";

/// What the page wants to share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Asked {
    Why(Subject),
    /// A cell of the drill that was last run.
    Cell(CellName),
}

/// How large a cluster is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub nodes: u32,
    pub workloads: u32,
}

/// A link whose script has been run, and gave the same answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SmallLink {
    /// Without the `#`.
    pub fragment: String,
    pub script: String,
    /// The answer, in the words that the receiver reads.
    pub answer: Vec<Message>,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shrunk {
    pub with_own_names: SmallLink,
    /// `None` if no run with neutral names gave the same answer.
    pub with_neutral_names: Option<SmallLink>,
    pub before: Size,
    pub after: Size,
    /// The search reached its limit of work, so less might do.
    pub was_cut_short: bool,
}

/// How a search stands after a slice of work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Search {
    /// With the smallest cluster so far that gives the same answer.
    Working(Size),
    Done(Box<Shrunk>),
    /// Why there is no link.
    Failed(Message),
}

impl Size {
    fn words(self) -> Message {
        let (nodes, workloads) =
            (message!("question-nodes", count = self.nodes), message!("question-workloads", count = self.workloads));
        schedlab_message::list(&[nodes, workloads])
    }

    /// Says that a search has come down to this size. It is zero until the search has begun.
    pub fn progress(self) -> Message {
        let size = (self != Size::default()).then(|| message!("question-so-far", size = self.words()));
        schedlab_message::sentences(&Vec::from_iter([message!("question-working")].into_iter().chain(size)))
    }
}

impl Shrunk {
    /// The link with these names, or why there is none.
    pub fn link(&self, has_neutral_names: bool) -> Result<&SmallLink, Message> {
        match has_neutral_names {
            true => self.with_neutral_names.as_ref().ok_or_else(|| message!("question-no-neutral-names")),
            false => Ok(&self.with_own_names),
        }
    }

    /// Says what is left, and leads to the answer.
    pub fn summary(&self) -> Message {
        match self.before == self.after {
            true => message!("question-all-kept", before = self.before.words()),
            false => message!("question-shrunk", before = self.before.words(), after = self.after.words()),
        }
    }

    /// What the sender of a URL of this length must know.
    pub fn warnings(&self, length: usize) -> Vec<Message> {
        let mut warnings = Vec::from_iter(self.was_cut_short.then(|| message!("question-cut-short")));
        warnings.extend((length > CHAT_LIMIT).then(|| message!("question-too-long", length, limit = CHAT_LIMIT)));
        warnings
    }
}

/// A link's fragment that also opens Why on a subject. The key goes before the script, which must stay last.
pub fn asking(fragment: &str, Subject { kind, namespace, name }: &Subject) -> String {
    let slash = if namespace.is_empty() { "" } else { "/" };
    fragment.replacen("&script=", &format!("{KEY}{namespace}{slash}{kind}/{name}&script="), 1)
}

/// The subject that a link opens Why on.
pub fn asked_in(fragment: &str) -> Option<Subject> {
    let (rest, name) = fragment.split_once(KEY)?.1.split('&').next()?.rsplit_once('/')?;
    let (namespace, kind) = rest.split_once('/').unwrap_or(("default", rest));
    Some(Subject::new(kind, namespace, name))
}
