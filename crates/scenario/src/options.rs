//! Flags and operands, for `lab` and the small tools.

use lexopt::{Arg, Parser, ValueExt};

use crate::script::did_you_mean;

/// A flag that a program accepts.
pub(crate) struct Flag {
    pub name: &'static str,
    short: Option<char>,
    pub takes_value: bool,
}

impl Flag {
    /// A flag that is on or off: `--ready` or `--ready=false`.
    pub const fn switch(name: &'static str) -> Flag {
        Flag { name, short: None, takes_value: false }
    }

    pub const fn valued(name: &'static str) -> Flag {
        Flag { name, short: None, takes_value: true }
    }

    pub const fn short(self, letter: char) -> Flag {
        Flag { short: Some(letter), ..self }
    }

    pub fn spelling(&self) -> String {
        format!("--{}", self.name)
    }
}

/// A program's arguments, read.
#[derive(Default)]
pub(crate) struct Options {
    given: Vec<(&'static str, String)>,
    pub operands: Vec<String>,
}

impl Options {
    pub fn parse(args: &[String], flags: &[Flag]) -> Result<Options, String> {
        let describe = |error: lexopt::Error| error.to_string();
        let mut options = Options::default();
        let mut parser = Parser::from_args(args);
        while let Some(arg) = parser.next().map_err(describe)? {
            let (flag, written) = match arg {
                Arg::Value(operand) => {
                    options.operands.push(operand.string().map_err(describe)?);
                    continue;
                }
                Arg::Short(letter) => (flags.iter().find(|flag| flag.short == Some(letter)), format!("-{letter}")),
                Arg::Long(name) => (flags.iter().find(|flag| flag.name == name), format!("--{name}")),
            };
            let flag = flag.ok_or_else(|| unknown_flag(&written, flags))?;
            let value = match flag.takes_value {
                true => Some(parser.value().map_err(describe)?),
                false if written.starts_with("--") => parser.optional_value(),
                false => None,
            };
            let value = value.map_or(Ok("true".to_owned()), ValueExt::string).map_err(describe)?;
            if !flag.takes_value && value != "true" && value != "false" {
                return Err(format!("{written} takes true, false or no value, and not `{value}`"));
            }
            options.given.push((flag.name, value));
        }
        Ok(options)
    }

    /// Every flag that was given, with its value, in order.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.given.iter().map(|(name, value)| (*name, value.as_str()))
    }

    /// Every value of a flag that may be repeated.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.given().filter(move |(given, _)| *given == name).map(|(_, value)| value)
    }

    /// The items of a flag that holds a list with commas, and may be repeated.
    pub fn list<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.values(name).flat_map(|value| value.split(',')).filter(|item| !item.is_empty())
    }

    /// The last value of a flag.
    pub fn value<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.values(name).last()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.value(name) == Some("true")
    }
}

fn unknown_flag(written: &str, flags: &[Flag]) -> String {
    if flags.is_empty() {
        return format!("the flag {written} is not supported, nor any other");
    }
    let spellings: Vec<String> = flags.iter().map(Flag::spelling).collect();
    let suggestion = did_you_mean(written, &spellings.iter().map(String::as_str).collect::<Vec<_>>());
    let supported: Vec<String> = flags
        .iter()
        .map(|flag| flag.short.map_or_else(|| flag.spelling(), |letter| format!("-{letter}|{}", flag.spelling())))
        .collect();
    format!("the flag {written} is not supported.{suggestion} Supported: {}", supported.join(", "))
}
