//! Flags and operands, for `lab` and the small tools.

use schedlab_kubectl::command_line::{self, Declared, Fault, Part};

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

impl Declared for Flag {
    fn name(&self) -> &str {
        self.name
    }

    fn letter(&self) -> Option<char> {
        self.short
    }

    fn needs_value(&self) -> bool {
        self.takes_value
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
        let mut options = Options::default();
        for part in command_line::parts(args, &Vec::from_iter(flags)) {
            match part.map_err(|fault| describe(fault, flags))? {
                Part::Operand(operand) => options.operands.push(operand),
                Part::Flag(flag, value) => {
                    let value = value.unwrap_or_else(|| "true".to_owned());
                    if !flag.takes_value && value != "true" && value != "false" {
                        return Err(format!("{} takes true, false or no value, and not `{value}`", flag.spelling()));
                    }
                    options.given.push((flag.name, value));
                }
            }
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

fn describe(fault: Fault, flags: &[Flag]) -> String {
    match fault {
        Fault::Unknown(written) => unknown_flag(&written, flags),
        Fault::MissingValue(written) => format!("missing argument for option '{written}'"),
        Fault::StrayValue(written, value) => format!("unexpected argument for option '{written}': {value:?}"),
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
