//! A command line, read against the flags that its command declares.

use std::time::Duration;

use schedlab_api::time::parse_duration;

use crate::command::Command;
use crate::command_line::{self, Declared, Fault, Part};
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
        let words: Vec<_> = parts.next().unwrap_or_default().iter().map(|word| spelled_out(word, command)).collect();
        let trailing = parts.next().unwrap_or_default().to_vec();
        let mut args = Args { command, words: Vec::new(), trailing, flags: Vec::new() };
        for part in command_line::parts(&words, &Vec::from_iter(command.flags())) {
            match part.map_err(|fault| args.unreadable(fault))? {
                Part::Operand(word) => args.words.push(word),
                Part::Flag(flag, value) => args.flags.push((flag.name, args.checked(flag, value.as_deref())?)),
            }
        }
        Ok(args)
    }

    fn unreadable(&self, fault: Fault) -> Failure {
        match fault {
            Fault::Unknown(written) => match written.strip_prefix("--") {
                Some(name) => not_simulated("--", name).unwrap_or_else(|| {
                    let names: Vec<&str> = self.command.flags().map(|flag| flag.name).collect();
                    self.bad_flag(&format!("unknown flag: {written}")).suggest(name, &names)
                }),
                None => not_simulated("-", &written[1..]).unwrap_or_else(|| {
                    self.bad_flag(&format!("unknown shorthand flag: '{}' in {written}", &written[1..]))
                }),
            },
            Fault::MissingValue(written) if written.starts_with("--") => {
                self.bad_flag(&format!("flag needs an argument: {written}"))
            }
            Fault::MissingValue(written) => {
                self.bad_flag(&format!("flag needs an argument: '{}' in {written}", &written[1..]))
            }
            Fault::StrayValue(..) => self.bad_flag("a one-letter switch takes no value"),
        }
    }

    fn bad_flag(&self, message: &str) -> Failure {
        Failure::new(format!("{message}\nSee '{} --help' for usage.", self.command.title()))
    }

    fn checked(&self, flag: &Flag, value: Option<&str>) -> Result<String, Failure> {
        let text = value.unwrap_or_default();
        let expected = match flag.takes {
            Takes::Switch => match value {
                None | Some("1" | "t" | "T" | "true" | "True" | "TRUE") => return Ok("true".into()),
                Some("0" | "f" | "F" | "false" | "False" | "FALSE") => return Ok("false".into()),
                Some(_) => "true or false",
            },
            Takes::OptionallyOneOf([bare, ..], _) if value.is_none() => return Ok((*bare).into()),
            Takes::Integer if text.parse::<i64>().is_err() => "a whole number",
            Takes::Duration if parse_duration(text.strip_prefix('-').unwrap_or(text)).is_none() => {
                "a duration with a unit, such as 30s"
            }
            Takes::OneOf(words, refusal) | Takes::OptionallyOneOf(words, refusal) if !words.contains(&text) => {
                let hint = format!("--{} takes {}", flag.name, words.join(", "));
                return Err(Failure::new(refusal.replace("{}", text)).hint(&hint));
            }
            _ => return Ok(text.into()),
        };
        let (short, name) = (flag.short.map(|letter| format!("-{letter}, ")).unwrap_or_default(), flag.name);
        Err(self
            .bad_flag(&format!("invalid argument {} for \"{short}--{name}\" flag: must be {expected}", quoted(text))))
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

    /// Fails in the verb's own words unless `objects` or `-f` names something.
    pub fn require_objects(&self, objects: &[String], message: &str) -> Result<(), Failure> {
        if objects.is_empty() && self.get("filename").is_none() {
            return Err(Failure::new(message).hint("write TYPE NAME, TYPE/NAME or -f FILE"));
        }
        Ok(())
    }

    /// The command line as `--record` saves it: the words, then the flags by their long names.
    pub fn recorded(&self) -> String {
        let flags = self.flags.iter().map(|(name, value)| format!("--{name}={value}"));
        [self.command.title()].into_iter().chain(self.words.iter().cloned()).chain(flags).collect::<Vec<_>>().join(" ")
    }

    /// Splits the words into those that name objects and the changes that follow, such as `key=value` and `key-`.
    pub fn objects_and_changes(&self, noun: &str, marks: &[char]) -> Result<(&[String], &[String]), Failure> {
        // A leading `=` follows no key, so it marks nothing.
        let is_marked =
            |word: &String| marks.iter().any(|mark| word.contains(*mark) && !(*mark == '=' && word.starts_with('=')));
        let is_change = |word: &String| is_marked(word) || (word.ends_with('-') && word != "-");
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

/// Reads `a=b,c=d`. The error is the item that is not a pair.
pub fn pairs(text: &str) -> Result<Vec<(&str, &str)>, &str> {
    let pairs = text.split(',').filter(|pair| !pair.is_empty());
    pairs.map(|pair| pair.split_once('=').filter(|(_, value)| !value.contains('=')).ok_or(pair)).collect()
}

/// Reads the value of a flag such as `--labels`.
pub fn labels(text: &str) -> Result<Vec<(&str, &str)>, Failure> {
    match pairs(text) {
        Ok(labels) if labels.iter().any(|(key, _)| key.is_empty()) => Err("unexpected empty label key".into()),
        Ok(labels) => Ok(labels),
        Err(item) => Err(Failure::new(format!("unexpected label spec: {item}")).hint("write KEY=VALUE,KEY=VALUE")),
    }
}
