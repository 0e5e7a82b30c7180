//! A command line, read against the flags that its command declares.

use std::time::Duration;

use lexopt::{Arg, Parser};
use schedlab_api::time::parse_duration;

use crate::command::Command;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag, Takes};

/// The words and flags of a command line. Every flag's value has been checked against its type.
#[derive(Clone)]
pub struct Args {
    pub command: &'static Command,
    /// The words that are not flags, without the command's name.
    pub words: Vec<String>,
    /// The words after `--`.
    pub trailing: Vec<String>,
    flags: Vec<(&'static str, String)>,
}

impl Args {
    pub fn parse(command: &'static Command, line: &[String]) -> Result<Args, Failure> {
        let mut parts = line.splitn(2, |word| word == "--");
        let mut parser =
            Parser::from_args(parts.next().unwrap_or_default().iter().map(|word| spelled_out(word, command)));
        let trailing = parts.next().unwrap_or_default().to_vec();
        let mut args = Args { command, words: Vec::new(), trailing, flags: Vec::new() };
        while let Some(arg) = parser.next().map_err(|_| args.misuse("a one-letter switch takes no value"))? {
            let (flag, is_long) = match arg {
                Arg::Value(word) => {
                    args.words.push(word.to_string_lossy().into_owned());
                    continue;
                }
                Arg::Long(name) => (args.long_flag(name)?, true),
                Arg::Short(letter) => (args.short_flag(letter)?, false),
            };
            let value = if flag.needs_value() {
                Some(parser.value().map_err(|_| args.misuse(&format!("flag needs an argument: --{}", flag.name)))?)
            } else if is_long {
                parser.optional_value()
            } else {
                None
            };
            let value = args.checked(flag, value.as_ref().map(|value| value.to_string_lossy()).as_deref())?;
            args.flags.push((flag.name, value));
        }
        Ok(args)
    }

    fn long_flag(&self, name: &str) -> Result<&'static Flag, Failure> {
        self.command.flags().find(|flag| flag.name == name).ok_or_else(|| {
            not_simulated("--", name).unwrap_or_else(|| {
                let names: Vec<&str> = self.command.flags().map(|flag| flag.name).collect();
                self.misuse(&format!("unknown flag: --{name}")).suggest(name, &names)
            })
        })
    }

    fn short_flag(&self, letter: char) -> Result<&'static Flag, Failure> {
        self.command.flags().find(|flag| flag.short == Some(letter)).ok_or_else(|| {
            not_simulated("-", &letter.to_string())
                .unwrap_or_else(|| self.misuse(&format!("unknown shorthand flag: '{letter}' in -{letter}")))
        })
    }

    fn checked(&self, flag: &Flag, value: Option<&str>) -> Result<String, Failure> {
        let text = value.unwrap_or_default();
        let expected = match flag.takes {
            Takes::Switch => match value {
                None | Some("1" | "t" | "T" | "true" | "True" | "TRUE") => return Ok("true".into()),
                Some("0" | "f" | "F" | "false" | "False" | "FALSE") => return Ok("false".into()),
                Some(_) => "true or false".into(),
            },
            Takes::OptionallyOneOf([bare, ..]) if value.is_none() => return Ok((*bare).into()),
            Takes::Integer if text.parse::<i64>().is_err() => "a whole number".into(),
            Takes::Duration if parse_duration(text.strip_prefix('-').unwrap_or(text)).is_none() => {
                "a duration with a unit, such as 30s".into()
            }
            Takes::OneOf(words) | Takes::OptionallyOneOf(words) if !words.contains(&text) => {
                format!("one of {}", words.join(", "))
            }
            _ => return Ok(text.into()),
        };
        Err(self.misuse(&format!("invalid argument {} for \"--{}\" flag: must be {expected}", quoted(text), flag.name)))
    }

    /// An error in how the command was called, with a pointer to its help.
    pub fn misuse(&self, message: &str) -> Failure {
        Failure::new(format!("{message}\nSee '{} -h' for help and examples", self.command.title()))
    }

    /// The same command line without one of its flags.
    pub fn without(&self, name: &str) -> Args {
        let mut args = self.clone();
        args.flags.retain(|(flag, _)| *flag != name);
        args
    }

    /// Every value given for a flag.
    pub fn all(&self, name: &str) -> Vec<&str> {
        self.flags.iter().filter(|(flag, _)| *flag == name).map(|(_, value)| value.as_str()).collect()
    }

    /// Every value given for a flag that also takes a list with commas.
    pub fn list(&self, name: &str) -> Vec<&str> {
        self.all(name).into_iter().flat_map(|value| value.split(',')).filter(|value| !value.is_empty()).collect()
    }

    /// The last value given for a flag.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).pop()
    }

    /// The last value given for a flag, or nothing.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn required(&self, name: &str) -> Result<&str, Failure> {
        self.get(name).ok_or_else(|| Failure::new(format!("required flag(s) \"{name}\" not set")))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    /// Whether a switch that is on by default was turned off.
    pub fn is_off(&self, name: &str) -> bool {
        self.get(name) == Some("false")
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        self.get(name)?.parse().ok()
    }

    /// The `--timeout`. A negative one means a week, as it does to `kubectl wait`.
    pub fn timeout(&self) -> Option<Duration> {
        match self.get("timeout")? {
            negative if negative.starts_with('-') => Some(Duration::from_secs(7 * 24 * 60 * 60)),
            text => parse_duration(text),
        }
    }

    /// The one word that names what to create.
    pub fn name(&self) -> Result<&str, Failure> {
        match self.words.as_slice() {
            [name] => Ok(name),
            words => Err(self.misuse(&format!("exactly one NAME is required, got {}", words.len()))),
        }
    }

    pub fn refuse_words(&self) -> Result<(), Failure> {
        match self.words.as_slice() {
            [] => Ok(()),
            words => Err(self.misuse(&format!("Unexpected args: [{}]", words.join(" ")))),
        }
    }

    /// The command line as `--record` saves it: the words, then the flags by their long names.
    pub fn recorded(&self) -> String {
        let flags = self.flags.iter().map(|(name, value)| format!("--{name}={value}"));
        [self.command.title()].into_iter().chain(self.words.iter().cloned()).chain(flags).collect::<Vec<_>>().join(" ")
    }

    /// Splits the words into those that name objects and the changes that follow, such as `key=value` and `key-`.
    pub fn objects_and_changes(&self, noun: &str, marks: &[char]) -> Result<(&[String], &[String]), Failure> {
        let is_change = |word: &String| word.contains(marks) || (word.ends_with('-') && word != "-");
        let (objects, changes) = self.words.split_at(self.words.iter().position(is_change).unwrap_or(self.words.len()));
        match changes.iter().find(|word| !is_change(word)) {
            Some(word) => Err(format!("all resources must be specified before {noun} changes: {word}").into()),
            None => Ok((objects, changes)),
        }
    }
}

/// Turns `-w=false` into `--watch=false`, since the parser cannot tell it from a run of one-letter switches.
fn spelled_out(word: &str, command: &Command) -> String {
    let (letter, value) = word.split_once('=').unwrap_or_default();
    match command.flags().find(|flag| flag.has_letter(letter) && !flag.needs_value()) {
        Some(flag) => format!("--{}={value}", flag.name),
        None => word.into(),
    }
}

fn not_simulated(dashes: &str, name: &str) -> Option<Failure> {
    let (_, why) = flags::NOT_SIMULATED.iter().find(|(names, _)| names.contains(&name))?;
    Some(Failure::not_simulated(&format!("the flag {dashes}{name}"), why))
}

/// Reads `a=b,c=d`, as flags such as `--labels` take it.
pub fn pairs(text: &str) -> Result<Vec<(&str, &str)>, Failure> {
    let pairs = text.split(',').filter(|pair| !pair.is_empty());
    pairs
        .map(|pair| {
            let parts = pair.split_once('=').filter(|(key, value)| !key.is_empty() && !value.contains('='));
            parts.ok_or_else(|| Failure::new(format!("invalid argument syntax {pair}, expected <key>=<value>")))
        })
        .collect()
}
