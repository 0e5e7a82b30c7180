//! Reads an edited script again, but only around the edit, so that a click costs the same in a script of any length.

use std::time::Duration;

use super::parser::{MAX_COMMANDS, MAX_TIME};
use super::{Command, CommandKind, Script, ScriptError, count_newlines};

impl Script {
    /// What [`Script::parse`] makes of `new`, given that this script was read from `old`.
    pub fn revised(&self, old: &str, new: &str) -> Result<Script, ScriptError> {
        self.splice(old, new).map_or_else(|| Script::parse(new), Ok)
    }

    /// `None` if the whole text must be read, as it must to place an error.
    fn splice(&self, old: &str, new: &str) -> Option<Script> {
        let (head, tail) = common_ends(old.as_bytes(), new.as_bytes());
        // An unchanged command on each side is read too. If both come out as they were, the edit has not reached them.
        let before = self.commands.partition_point(|command| command.range.end <= head).checked_sub(1)?;
        let after = self.commands.partition_point(|command| command.range.start < old.len() - tail);
        let (first, moved) = (&self.commands[before], &self.commands[after..]);
        let (start, growth) = (first.range.start, new.len().wrapping_sub(old.len()));
        let end = moved.first().map_or(new.len(), |last| last.range.end.wrapping_add(growth));
        let piece = new.get(start..end)?;
        let mut read = Script::parse(piece).ok()?.commands;
        read.iter_mut().for_each(|command| command.shift(start, first.line - 1));
        let is_same = |read: &Command, known: &Command| read.range == known.range && read.same_as(known);
        if !is_same(read.first()?, first) {
            return None;
        }
        let lines = count_newlines(piece).wrapping_sub(count_newlines(old.get(start..end.wrapping_sub(growth))?));
        let mut moved = moved.to_vec();
        moved.iter_mut().for_each(|command| command.shift(growth, lines));
        if let Some(last) = moved.first() {
            read.pop().filter(|read| is_same(read, last))?;
        }
        let added = read.get(1..)?;
        // A compound command's code holds offsets of its own, and braces draw on a limit for the whole script.
        let is_compound = |command: &Command| matches!(command.kind, CommandKind::Compound(_));
        if added.iter().chain(&moved).any(is_compound) || added.iter().any(|command| command.head.contains('{')) {
            return None;
        }
        let commands = [&self.commands[..=before], added, &moved].concat();
        let sleeps =
            commands.iter().map(|it| if let CommandKind::Sleep(length) = it.kind { length } else { Duration::ZERO });
        (commands.len() <= MAX_COMMANDS && sleeps.sum::<Duration>() <= MAX_TIME).then_some(Script { commands })
    }
}

impl Command {
    /// The amounts wrap around, so that they can be negative.
    fn shift(&mut self, bytes: usize, lines: usize) {
        self.line = self.line.wrapping_add(lines);
        for offset in [&mut self.range.start, &mut self.range.end, &mut self.words.start, &mut self.words.end] {
            *offset = offset.wrapping_add(bytes);
        }
    }
}

/// Lengths that two texts have in common at their starts, and then at the ends of the rest. They count whole words of
/// eight bytes, since WebAssembly would otherwise compare a byte at a time.
fn common_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    let is_same = |(old, new): &(&[u8; 8], &[u8; 8])| u64::from_ne_bytes(**old) == u64::from_ne_bytes(**new);
    let head = 8 * old.as_chunks().0.iter().zip(new.as_chunks().0).take_while(is_same).count();
    let (old, new) = (old[head..].as_rchunks().1, new[head..].as_rchunks().1);
    (head, 8 * old.iter().rev().zip(new.iter().rev()).take_while(is_same).count())
}
