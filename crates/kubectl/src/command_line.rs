//! Splits a command line into flags and operands, for kubectl, `lab` and the small tools.
//!
//! Each of them declares its own flags, checks their values and words its own errors.

use std::ffi::OsString;

use lexopt::{Arg, Parser};

/// What the reader must know of a flag.
pub trait Declared {
    /// Its name, without the dashes.
    fn name(&self) -> &str;
    /// Its short form, if it has one.
    fn letter(&self) -> Option<char>;
    /// Whether the next word is its value. Any other flag gets a value only as `--name=value`.
    fn needs_value(&self) -> bool;
}

/// One part of a command line.
pub enum Part<'f, F> {
    /// A word that is no flag and no flag's value. Every word after `--` is one.
    Operand(String),
    /// A flag, and its value if it was given one.
    Flag(&'f F, Option<String>),
}

/// Why a command line cannot be read. Each holds the flag as it was written, such as `-n` or `--namespace`.
pub enum Fault {
    /// No such flag was declared.
    Unknown(String),
    /// The line ends where the flag's value should be.
    MissingValue(String),
    /// A one-letter switch is followed by `=` and this value.
    StrayValue(String, String),
}

/// The parts of a command line, in order.
pub fn parts<'f, F: Declared>(words: &[String], flags: &[&'f F]) -> impl Iterator<Item = Result<Part<'f, F>, Fault>> {
    let mut parser = Parser::from_args(words);
    std::iter::from_fn(move || next_part(&mut parser, flags).transpose())
}

fn next_part<'f, F: Declared>(parser: &mut Parser, flags: &[&'f F]) -> Result<Option<Part<'f, F>>, Fault> {
    let text = |word: OsString| word.to_string_lossy().into_owned();
    let (flag, written) = match parser.next() {
        Ok(Some(Arg::Value(operand))) => return Ok(Some(Part::Operand(text(operand)))),
        Ok(Some(Arg::Long(name))) => (flags.iter().find(|flag| flag.name() == name), format!("--{name}")),
        Ok(Some(Arg::Short(letter))) => (flags.iter().find(|flag| flag.letter() == Some(letter)), format!("-{letter}")),
        Err(lexopt::Error::UnexpectedValue { option, value }) => return Err(Fault::StrayValue(option, text(value))),
        // `Parser::next` documents no other error.
        Ok(None) | Err(_) => return Ok(None),
    };
    let Some(flag) = flag else { return Err(Fault::Unknown(written)) };
    let value = if flag.needs_value() {
        Some(parser.value().map_err(|_| Fault::MissingValue(written))?)
    } else if written.starts_with("--") {
        parser.optional_value()
    } else {
        None
    };
    Ok(Some(Part::Flag(flag, value.map(text))))
}
