//! What `message!` expands to.

use std::fmt::Write;

use crate::argument::Count;
use crate::{Argument, Message};

/// A message of the English catalogue.
pub struct Entry {
    pub code: &'static str,
    /// The arguments' names, with a space between them.
    pub names: &'static str,
    pub english: Pattern,
}

type Pattern = &'static [Piece];

/// A part of a pattern. Arguments go by their position.
pub enum Piece {
    Text(&'static str),
    Argument(u8),
    /// The variant whose key is the argument, or else the last. English's `one` has the key `1`.
    Select(u8, &'static [(&'static str, Pattern)]),
}

pub fn count(count: &impl Count) -> Argument {
    count.to_argument()
}

impl Entry {
    /// Takes the arguments out of a slice, so that one copy of this function serves every message.
    #[inline(never)]
    pub fn fill(&'static self, arguments: &mut [Argument]) -> Message {
        let mut english = String::new();
        write(self.english, arguments, &mut english);
        let values = arguments.iter_mut().map(|argument| std::mem::replace(argument, Argument::Number(0)));
        let arguments = self.names.split(' ').map(Into::into).zip(values).collect();
        Message::from_parts(self.code, arguments, english)
    }
}

fn write(pattern: &[Piece], arguments: &[Argument], text: &mut String) {
    for piece in pattern {
        match piece {
            Piece::Text(words) => text.push_str(words),
            Piece::Argument(index) => write_argument(&arguments[usize::from(*index)], text),
            Piece::Select(index, variants) => {
                let mut key = String::new();
                write_argument(&arguments[usize::from(*index)], &mut key);
                if let Some((_, chosen)) = variants.iter().find(|(name, _)| *name == key).or(variants.last()) {
                    write(chosen, arguments, text);
                }
            }
        }
    }
}

fn write_argument(argument: &Argument, text: &mut String) {
    match argument {
        Argument::Text(words) => text.push_str(words),
        Argument::Number(number) => _ = write!(text, "{number}"),
        Argument::Message(message) => text.push_str(message),
    }
}
