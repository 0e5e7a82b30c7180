//! `xargs`, as GNU's. It starts one program a turn, so the cluster settles between them.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use super::job::{Job, Printed, World};
use crate::script::parser::{Segment, Shape};
use crate::script::{CommandKind, Errors, MAX_EXPANDED_WORDS};

/// The exit code when a program that it started has failed.
const SOME_FAILED: i32 = 123;

const MAX_BYTES: usize = 4 << 20;

#[derive(Clone, Default)]
pub(crate) struct Xargs {
    command: Vec<String>,
    /// The text that `-I` replaces.
    placeholder: Option<String>,
    /// How many entries one command takes, by `-n`, `-L` or `-I`.
    batch: Option<usize>,
    /// Whether an entry is a line, and not a word.
    counts_lines: bool,
    delimiter: Option<char>,
    skips_empty: bool,
    is_verbose: bool,
    /// The input after the last line end or delimiter.
    partial: String,
    entries: VecDeque<Rc<[String]>>,
    /// The words and the bytes that have been read.
    read: (usize, usize),
    is_closed: bool,
    has_run: bool,
    has_failed: bool,
    running: Option<Job>,
}

impl Xargs {
    pub fn parse(args: &[String]) -> Result<Xargs, String> {
        let (mut xargs, mut args) = (Xargs::default(), VecDeque::from(args.to_vec()));
        while let Some(arg) = args.pop_front() {
            if arg == "--" {
                break;
            }
            if !arg.starts_with('-') {
                args.push_front(arg);
                break;
            }
            let (flag, attached) = match arg.starts_with("--") {
                true => arg.split_once('=').unwrap_or((&arg, "")),
                false => arg.split_at_checked(2).unwrap_or((&arg, "")),
            };
            let mut value = || {
                Some(attached.to_owned()).filter(|it| !it.is_empty()).or_else(|| args.pop_front()).unwrap_or_default()
            };
            match flag {
                "-n" | "--max-args" | "-L" | "--max-lines" => {
                    let count = value().parse().ok().filter(|count| *count > 0);
                    xargs.batch = Some(count.ok_or_else(|| format!("{flag} needs a number above 0"))?);
                    xargs.counts_lines = matches!(flag, "-L" | "--max-lines");
                    xargs.placeholder.take_if(|_| count != Some(1) || xargs.counts_lines);
                }
                "-i" | "--replace" if attached.is_empty() => xargs.placeholder = Some("{}".to_owned()),
                "-I" | "-i" | "--replace" => {
                    xargs.placeholder =
                        Some(Some(value()).filter(|it| !it.is_empty()).ok_or("-I needs a text, as in -I{}")?);
                }
                "-d" | "--delimiter" => {
                    let text = value().replace("\\n", "\n").replace("\\t", "\t");
                    xargs.delimiter = Some(text.parse().map_err(|_| "-d needs one character")?);
                }
                "-r" | "--no-run-if-empty" | "-t" | "--verbose" => {
                    *if matches!(flag, "-t" | "--verbose") { &mut xargs.is_verbose } else { &mut xargs.skips_empty } =
                        true;
                    if !attached.is_empty() {
                        args.push_front(format!("-{attached}"));
                    }
                }
                _ => {
                    return Err(format!(
                        "`{flag}` is not supported. Supported: -I TEXT, -n N, -L N, -d CHARACTER, -r, -t"
                    ));
                }
            }
        }
        if xargs.placeholder.is_some() {
            (xargs.batch, xargs.skips_empty) = (Some(1), true);
        }
        xargs.command = if args.is_empty() { vec!["echo".to_owned()] } else { args.into() };
        match xargs.command[0].as_str() {
            "sh" | "bash" | "xargs" | "sleep" | "wait" => {
                Err(format!("it cannot start `{}`. Write `for x in $(COMMAND); do …; done`", xargs.command[0]))
            }
            _ => Ok(xargs),
        }
    }

    /// Takes more input, and gives one program a turn. Returns the exit code at the end.
    pub fn poll(
        &mut self,
        text: &str,
        is_closed: bool,
        world: &mut World,
        printed: &mut Printed,
    ) -> Result<Option<i32>, String> {
        world.is_first_command = false;
        self.read(text, is_closed)?;
        if self.running.is_none() && self.has_batch() {
            let words = self.next_command()?;
            if self.is_verbose {
                printed.announce(&crate::command_line(&words));
            }
            let segment = Segment { words: words.into_iter().map(|word| (0, word)).collect(), errors: Errors::Shown };
            let now = world.cluster.now();
            match (Shape { segments: vec![segment], ..Shape::default() }).understand().map_err(|fault| fault.message)? {
                (CommandKind::Pipeline(pipeline), timeout)
                    if pipeline.stages.iter().all(|it| it.program != crate::Program::Xargs) =>
                {
                    self.running = Some(Job::new(pipeline, timeout.map(|limit| now.plus(limit))));
                }
                _ => return Err("it can start only a program".to_owned()),
            }
        }
        if let Some(job) = &mut self.running
            && let Some(status) = job.poll(world, printed).or(job.is_overdue(world.cluster.now()).then_some(1))
        {
            self.has_failed |= status != 0;
            self.running = None;
        }
        let is_over = self.is_closed && self.running.is_none() && !self.has_batch();
        Ok(is_over.then_some(if self.has_failed { SOME_FAILED } else { 0 }))
    }

    /// The program that it waits for.
    pub fn running(&self) -> Option<&Job> {
        self.running.as_ref()
    }

    /// Whether it could start a program now.
    pub fn is_ready(&self) -> bool {
        self.running.is_none() && self.has_batch()
    }

    fn has_batch(&self) -> bool {
        self.batch.is_some_and(|batch| self.entries.len() >= batch)
            || self.is_closed && (!self.entries.is_empty() || !self.has_run && !self.skips_empty)
    }

    fn next_command(&mut self) -> Result<Vec<String>, String> {
        self.has_run = true;
        let count = self.batch.unwrap_or(usize::MAX).min(self.entries.len());
        let items: Vec<String> = self.entries.drain(..count).flat_map(|entry| entry.to_vec()).collect();
        let Some(placeholder) = &self.placeholder else { return Ok([self.command.clone(), items].concat()) };
        let (line, uses) =
            (items.concat(), self.command.iter().map(|word| word.matches(placeholder).count()).sum::<usize>());
        if uses.saturating_mul(line.len()) > MAX_BYTES {
            return Err(too_much());
        }
        let args = self.command.iter().skip(1).map(|word| word.replace(placeholder, &line));
        Ok(self.command.iter().take(1).cloned().chain(args).collect())
    }

    fn read(&mut self, text: &str, is_closed: bool) -> Result<(), String> {
        self.read.1 += text.len();
        if self.read.1 > MAX_BYTES {
            return Err(too_much());
        }
        self.is_closed = is_closed;
        self.partial.push_str(text);
        let end = self.delimiter.unwrap_or('\n');
        let whole =
            if is_closed { self.partial.len() } else { self.partial.rfind(end).map_or(0, |at| at + end.len_utf8()) };
        let rest = self.partial.split_off(whole);
        for line in mem::replace(&mut self.partial, rest).split_terminator(end) {
            let words =
                if self.delimiter.is_some() { vec![line.to_owned()] } else { split(line, self.placeholder.is_none())? };
            self.read.0 += words.len();
            if self.read.0 > MAX_EXPANDED_WORDS {
                return Err(too_much());
            }
            let size = if self.counts_lines { words.len().max(1) } else { 1 };
            self.entries.extend(words.chunks(size).map(Rc::from));
        }
        Ok(())
    }
}

fn too_much() -> String {
    format!("there are more than {MAX_EXPANDED_WORDS} words or {} MiB, which is the limit", MAX_BYTES >> 20)
}

/// The words of a line, without their quotes and backslashes.
fn split(line: &str, at_blanks: bool) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut characters = line.trim_start_matches([' ', '\t']).chars();
    while let Some(c) = characters.next() {
        match (quote, c) {
            (None, ' ' | '\t') if at_blanks => words.extend(word.take()),
            (None, '\'' | '"') => (quote, _) = (Some(c), word.get_or_insert_default()),
            (None, '\\') => word.get_or_insert_default().extend(characters.next()),
            _ if quote == Some(c) => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    match quote {
        Some(quote) => Err(format!("unmatched {} quote", if quote == '"' { "double" } else { "single" })),
        None => Ok(words.into_iter().chain(word).collect()),
    }
}
