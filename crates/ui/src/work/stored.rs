//! A slot's record. It stays small however large the work is, so that it can be written at once.
//!
//! A large text is stored as a splice of a [base](super::bases): the record holds only what lies between the start and
//! the end that the two share. Every later release must read a record, so fields are only ever added.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Saved;

const PREVIEW_LINES: usize = 3;
const MOST_PREVIEW_CHARACTERS: usize = 120;

/// What is in a slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    /// When it was saved, in milliseconds since 1970.
    pub saved: i64,
    /// Changes whenever the work does, apart from the moment shown.
    #[serde(default)]
    pub revision: String,
    pub work: Saved,
    #[serde(default)]
    pub splices: Vec<Splice>,
    /// The script's latest commands, if it is spliced.
    pub commands: Option<String>,
}

/// Says that one of the work's texts is only the middle of the real one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    /// Its place in [`Saved::texts`].
    text: usize,
    pub base: String,
    /// How many of the base's first bytes go before it, and how many of its last bytes after.
    head: usize,
    tail: usize,
}

/// A large text that never changes.
#[derive(Clone)]
pub struct Base {
    pub id: String,
    pub text: Rc<str>,
}

impl Stored {
    /// A text of more than `limit` bytes that the record still holds.
    pub fn large_text(&mut self, limit: usize) -> Option<Rc<str>> {
        self.work.texts().into_iter().find(|text| text.len() > limit).cloned()
    }

    /// Cuts each large text down to what differs from one of these bases, if that is small.
    pub fn split(&mut self, bases: &[&Base], limit: usize) {
        for (index, text) in self.work.texts().into_iter().enumerate().filter(|(_, text)| text.len() > limit) {
            let fits = |base: &&Base| {
                let (head, tail) = shared_ends(text, &base.text);
                (text.len() - head - tail <= limit).then(|| Splice { text: index, base: base.id.clone(), head, tail })
            };
            // The newest base is the closest.
            let Some(splice) = bases.iter().rev().find_map(fits) else { continue };
            if index == 0 {
                self.commands = Some(latest_commands(text));
            }
            *text = text[splice.head..text.len() - splice.tail].into();
            self.splices.push(splice);
        }
    }

    /// The record with every text whole, unless one of its bases is not among these or does not fit.
    pub fn joined(&self, bases: &[Base]) -> Option<Stored> {
        let mut whole = Stored { splices: Vec::new(), commands: None, ..self.clone() };
        let mut texts = whole.work.texts();
        for Splice { text, base, head, tail } in &self.splices {
            let (base, text) = (&bases.iter().find(|known| known.id == *base)?.text, texts.get_mut(*text)?);
            **text = if text.is_empty() && *head == base.len() && *tail == 0 {
                Rc::clone(base)
            } else {
                [base.get(..*head)?, text, base.get(base.len().checked_sub(*tail)?..)?].concat().into()
            };
        }
        Some(whole)
    }

    /// The last few commands, which are what sets one piece of work apart.
    pub fn latest_commands(&self) -> String {
        self.commands.clone().unwrap_or_else(|| latest_commands(&self.work.script))
    }
}

fn latest_commands(script: &str) -> String {
    let is_command = |line: &&str| ["kubectl ", "k ", "lab "].iter().any(|program| line.starts_with(program));
    let commands = script.lines().rev().filter(is_command).take(PREVIEW_LINES);
    let mut lines: Vec<String> = commands.map(|line| line.chars().take(MOST_PREVIEW_CHARACTERS).collect()).collect();
    lines.reverse();
    lines.join("\n")
}

/// How many bytes two texts share at their start, and then at their end, in whole characters.
fn shared_ends(text: &str, base: &str) -> (usize, usize) {
    // WebAssembly compares slices a byte at a time, which takes too long for megabytes.
    let is_same = |(own, other): &(&[u8; 8], &[u8; 8])| u64::from_ne_bytes(**own) == u64::from_ne_bytes(**other);
    let is_equal = |(own, other): &(&u8, &u8)| own == other;

    let (own, other) = (text.as_bytes(), base.as_bytes());
    let mut head = 8 * own.as_chunks().0.iter().zip(other.as_chunks().0).take_while(is_same).count();
    head += own[head..].iter().zip(&other[head..]).take_while(is_equal).count();
    while !text.is_char_boundary(head) {
        head -= 1;
    }
    let (own, other) = (&own[head..], &other[head..]);
    let mut tail =
        8 * own.as_rchunks().1.iter().rev().zip(other.as_rchunks().1.iter().rev()).take_while(is_same).count();
    tail +=
        own[..own.len() - tail].iter().rev().zip(other[..other.len() - tail].iter().rev()).take_while(is_equal).count();
    while !text.is_char_boundary(text.len() - tail) {
        tail -= 1;
    }
    (head, tail)
}
