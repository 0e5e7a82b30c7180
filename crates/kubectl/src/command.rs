//! The tree of commands, and finding the one that a command line names.

use crate::args::Args;
use crate::command_line::Declared;
use crate::failure::{Failure, quoted};
use crate::flags::{self, Flag};
use crate::session::Session;
use crate::waiter::Outcome;
use crate::{help, verbs};

/// A verb, or a group of them such as `rollout`.
pub struct Command {
    /// The words after `kubectl`, such as `rollout status`.
    pub path: &'static str,
    pub aliases: &'static [&'static str],
    pub summary: &'static str,
    /// What follows the path in a few typical calls, one a line.
    pub examples: &'static str,
    pub flags: &'static [&'static [Flag]],
    pub subcommands: &'static [&'static Command],
    /// Whether it takes a container's command after `--`.
    pub takes_trailing: bool,
    pub run: fn(&Args, &mut Session) -> Outcome,
}

impl Command {
    /// What a command is unless it says otherwise: a group that lists its subcommands.
    pub const GROUP: Command = Command {
        path: "",
        aliases: &[],
        summary: "",
        examples: "",
        flags: &[],
        subcommands: &[],
        takes_trailing: false,
        run: list_subcommands,
    };

    pub fn name(&self) -> &'static str {
        self.path.rsplit(' ').next().unwrap_or_default()
    }

    /// The command as it is typed, such as `kubectl rollout status`.
    pub fn title(&self) -> String {
        format!("kubectl {}", self.path).trim_end().into()
    }

    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> {
        self.flags.iter().copied().flatten().chain(flags::GLOBAL)
    }

    /// The flag that a word such as `-n` or `--namespace` names, if the next word is its value.
    pub fn flag_awaiting_value(&self, word: &str) -> Option<&'static Flag> {
        let is_named = |flag: &&Flag| match word.strip_prefix("--") {
            Some(name) => name == flag.name,
            None => flag.has_letter(word),
        };
        self.flags().find(is_named).filter(|flag| flag.needs_value())
    }

    fn subcommand(&self, word: &str) -> Option<&'static Command> {
        self.subcommands.iter().copied().find(|command| command.name() == word || command.aliases.contains(&word))
    }

    /// The error for a word that names none of this group's commands.
    fn unknown_subcommand(&'static self, word: &str, line: &[String]) -> Failure {
        let typed = format!("{} {word}", self.title());
        let path = typed.strip_prefix("kubectl ").unwrap_or_default();
        if let Some((_, why)) = verbs::NOT_SIMULATED.iter().find(|(paths, _)| paths.contains(&path)) {
            return Failure::not_simulated(&typed, why);
        }
        // A verb that also reads files takes the word for an argument.
        let failure = match self.flag_awaiting_value("-f") {
            Some(_) => Args::parse(self, line).and_then(|args| args.refuse_words()).err(),
            None => None,
        };
        let failure = match failure {
            Some(failure) if word.contains('.') => return failure.hint(&format!("write {} -f {word}", self.title())),
            Some(failure) => failure,
            None => Failure::new(format!("unknown command {} for \"{}\"", quoted(word), self.title())),
        };
        let names: Vec<&str> = self.subcommands.iter().map(|command| command.name()).collect();
        failure
            .suggest(word, &names)
            .note(&format!("Run '{} --help' for the commands that are simulated.", self.title()))
    }
}

/// The command that a line names, and the line without that name. Flags may come before it.
pub fn find(line: &[String]) -> (&'static Command, Vec<String>) {
    let mut command = &verbs::KUBECTL;
    let mut rest = Vec::new();
    let mut words = line.iter();
    while let Some(word) = words.next() {
        if let Some(subcommand) = command.subcommand(word) {
            command = subcommand;
            continue;
        }
        rest.push(word.clone());
        if word == "--" || !word.starts_with('-') {
            break;
        }
        // A flag that comes before its verb is not known yet, so the verbs below say whether it takes a value.
        let mut candidates = command.subcommands.iter().copied().chain([command]);
        if candidates.any(|candidate| candidate.flag_awaiting_value(word).is_some()) {
            rest.extend(words.next().cloned());
        }
    }
    rest.extend(words.cloned());
    (command, rest)
}

/// Reads a command line into its command and arguments.
pub fn parse(line: &[String]) -> Result<Args, Failure> {
    let (command, rest) = find(line);
    // A mistyped verb matters more than the flags that were meant for it.
    if !command.subcommands.is_empty()
        && let Some(word) = first_word(command, &rest)
    {
        return Err(command.unknown_subcommand(word, &rest));
    }
    let mut args = Args::parse(command, &rest)?;
    if !command.takes_trailing {
        args.words.append(&mut args.trailing);
    }
    Ok(args)
}

/// The first word that is neither a flag nor a flag's value, as long as the flags before it are known.
fn first_word<'l>(command: &'static Command, line: &'l [String]) -> Option<&'l str> {
    let mut words = line.iter();
    while let Some(word) = words.next() {
        if !word.starts_with('-') {
            return Some(word);
        }
        if command.flag_awaiting_value(word).is_some() {
            words.next();
        } else if Args::parse(command, std::slice::from_ref(word)).is_err() {
            break;
        }
    }
    None
}

pub fn run(line: &[String], session: &mut Session) -> Outcome {
    let args = parse(line)?;
    if args.is_on("help") {
        session.stdout.push_str(&help::text(args.command));
        return Ok(None);
    }
    (args.command.run)(&args, session)
}

/// `kubectl` alone is a request for help. A group such as `rollout` alone is a mistake.
fn list_subcommands(args: &Args, session: &mut Session) -> Outcome {
    let text = help::text(args.command);
    if !args.command.path.is_empty() {
        return Err(Failure::bare(text.trim_end().into()));
    }
    session.stdout.push_str(&text);
    Ok(None)
}
