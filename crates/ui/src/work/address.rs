//! How the browser's history names a piece of work.

use schedlab_protocol::lesson::is_lesson_link;
use serde::{Deserialize, Serialize};

/// A listed lesson's fragment is this, then the lesson's id.
const LESSON_PREFIX: &str = "lesson=";

/// An entry in the tab's history. Only the fragment shows in the address bar; the rest is the entry's state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Address {
    /// Without the `#`.
    pub fragment: String,
    /// The id of a save.
    pub work: Option<String>,
    pub sample: Option<Sample>,
}

/// A scenario that comes with the page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sample {
    Tour,
    Blank,
}

/// A way to name the work that is to be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    /// A save, by its id.
    Saved(String),
    /// This tab's last save, or else the latest of any tab.
    Latest,
    /// The latest save of the lesson with this id, or else its beginning.
    Lesson(String),
    /// A share link's fragment.
    Link(String),
    Sample(Sample),
}

/// What opening some work does to the tab's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// The user chose it in the page, so Back must return from it.
    Push,
    /// The browser has gone to it already.
    Replace,
    /// It only stands in for an address that cannot be opened.
    Stay,
}

impl Address {
    pub fn of_link(fragment: &str) -> Address {
        Address { fragment: fragment.to_owned(), ..Address::default() }
    }

    pub fn of_lesson(id: &str) -> Address {
        Address::of_link(&[if is_lesson_link(id) { "" } else { LESSON_PREFIX }, id].concat())
    }

    /// The id of the lesson that it names or holds. A lesson from a link is its own id, so a save holds all of it, and
    /// no two lessons share one.
    pub fn lesson(&self) -> Option<&str> {
        if is_lesson_link(&self.fragment) { Some(&self.fragment) } else { self.fragment.strip_prefix(LESSON_PREFIX) }
    }

    /// What it may stand for, the best first. The last is always there to be had.
    pub fn wishes(&self) -> Vec<Wanted> {
        let mut wishes = Vec::from_iter(self.work.clone().map(Wanted::Saved));
        match (self.lesson(), self.sample) {
            (Some(id), _) => wishes.push(Wanted::Lesson(id.to_owned())),
            _ if !self.fragment.is_empty() => wishes.push(Wanted::Link(self.fragment.clone())),
            (_, Some(sample)) => wishes.push(Wanted::Sample(sample)),
            (None, None) => wishes.extend([Wanted::Latest, Wanted::Sample(Sample::Tour)]),
        }
        wishes
    }
}
