//! What `message!` expands to.
//!
//! A call site holds one string and a reference to each argument, since the engine has over a thousand of them. The
//! string is an *entry*: the code and the arguments' names with a space between them, a line break, and the English.
//! In the English, `schedlab-message-macro` marks the gaps with the control characters below.

use std::fmt::Write;

use crate::argument::Count;
use crate::{Argument, Message, ToArgument};

/// Opens a choice. The mark of the argument that chooses follows it, and then the variants.
const CHOICE: u8 = 0x01;
/// Stands between a variant's key and its words. English's `one` has the key `1`.
const WORDS: u8 = 0x02;
/// Stands between two variants.
const OR: u8 = 0x03;
/// Closes a choice. Its last variant is taken when no key matches.
const END: u8 = 0x04;
/// The mark of the first argument. The others follow it, up to the space.
const FIRST_ARGUMENT: u8 = 0x10;

/// Accepts only what can choose a plural form.
#[inline]
pub fn count(count: &impl Count) -> &dyn ToArgument {
    count
}

/// A message with no arguments.
#[inline(never)]
pub fn plain(entry: &'static str) -> Message {
    fill(entry, &[])
}

/// A message with these arguments, in the order of the entry's names.
#[inline(never)]
pub fn fill(entry: &'static str, values: &[&dyn ToArgument]) -> Message {
    let (head, mut pattern) = entry.split_once('\n').unwrap_or_default();
    let mut names = head.split(' ');
    let code = names.next().unwrap_or_default();
    let arguments: Vec<_> = names.zip(values).map(|(name, value)| (name.into(), value.to_argument())).collect();
    let mut english = String::with_capacity(pattern.len());
    write(&mut pattern, &|mark| &arguments[usize::from(mark - FIRST_ARGUMENT)].1, &mut english);
    Message::from_parts(code.into(), arguments, english)
}

/// Takes the words before the next mark, and that mark, off the pattern.
fn take<'a>(pattern: &mut &'a str) -> (&'a str, u8) {
    let is_mark = |byte: u8| byte <= END || (FIRST_ARGUMENT..b' ').contains(&byte);
    let Some(index) = pattern.bytes().position(is_mark) else { return (std::mem::take(pattern), END) };
    let taken = (&pattern[..index], pattern.as_bytes()[index]);
    *pattern = &pattern[index + 1..];
    taken
}

/// Writes to the end of the pattern or of a variant, and returns the mark that ended it.
fn write<'a>(pattern: &mut &str, argument: &dyn Fn(u8) -> &'a Argument, text: &mut String) -> u8 {
    loop {
        let (words, mark) = take(pattern);
        text.push_str(words);
        match mark {
            WORDS | OR | END => return mark,
            CHOICE => write_choice(pattern, argument, text),
            _ => write_argument(argument(mark), text),
        }
    }
}

fn write_choice<'a>(pattern: &mut &str, argument: &dyn Fn(u8) -> &'a Argument, text: &mut String) {
    let mut wanted = String::new();
    write_argument(argument(take(pattern).1), &mut wanted);
    let (mut has_chosen, mut is_last) = (false, false);
    while !is_last {
        let (key, start) = (take(pattern).0, text.len());
        is_last = write(pattern, argument, text) == END;
        if !has_chosen && (is_last || key == wanted) {
            has_chosen = true;
        } else {
            text.truncate(start);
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
