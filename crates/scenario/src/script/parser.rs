//! Gives each command's tokens their meaning.

use std::rc::Rc;
use std::time::Duration;

use super::builtins::{self, is_builtin};
use super::code::{Call, Compound, Op, Outline, Pipe, Word};
use super::compile::{self, Line};
use super::lexer::{Lexer, RawCommand};
use super::{Command, CommandKind, Errors, Fault, Pipeline, Program, Redirect, Stage, count_newlines};
use crate::lab;

pub(super) const MAX_COMMANDS: usize = 2_000_000;

/// The most that a script may sleep in all, which keeps every date in a four-digit year.
pub(crate) const MAX_YEARS: u64 = 1000;
pub(crate) const MAX_TIME: Duration = Duration::from_secs(MAX_YEARS * 366 * 86_400);

pub(super) fn parse(text: &str) -> Result<Vec<Command>, Fault> {
    let mut lexer = Lexer::new(text);
    let mut commands = Vec::new();
    let (mut line, mut counted_to) = (1, 0);
    let mut slept = Duration::ZERO;
    while let Some(raw) = lexer.next_command() {
        line += count_newlines(&text[counted_to..raw.range.start]);
        counted_to = raw.range.start;
        let command = parse_command(text, raw, line)?;
        command.check_place(commands.len())?;
        if let CommandKind::Sleep(duration) = command.kind {
            slept += duration;
        }
        if slept > MAX_TIME {
            let message = format!("the script sleeps for more than {MAX_YEARS} years, which is the limit");
            return Err(Fault::new(command.words.start, &message));
        }
        if commands.len() == MAX_COMMANDS {
            let message = format!("the script has more than {MAX_COMMANDS} commands, which is the limit");
            return Err(Fault::new(command.words.start, &message));
        }
        commands.push(command);
    }
    Ok(commands)
}

/// Reads a length of time as `sleep` and `timeout` do: `30`, `0.25`, `5m`, `2h` or `7d`.
pub fn parse_interval(word: &str) -> Result<Duration, String> {
    let (number, unit_seconds) = [('s', 1.0), ('m', 60.0), ('h', 3600.0), ('d', 86_400.0)]
        .into_iter()
        .find_map(|(suffix, seconds)| Some((word.strip_suffix(suffix)?, seconds)))
        .unwrap_or((word, 1.0));
    let Some(number) = number.parse::<f64>().ok().filter(|number| *number >= 0.0) else {
        return Err(format!("`{word}` is not a length of time. Write seconds, as in 30 or 0.5, or add m, h or d"));
    };
    // The cast saturates.
    let duration = Duration::from_millis((number * unit_seconds * 1000.0).round() as u64);
    if duration > MAX_TIME {
        return Err(format!("`{word}` is more than {MAX_YEARS} years, which is the limit"));
    }
    Ok(duration)
}

/// The words between two pipes, each with its offset.
pub(crate) struct Segment {
    pub words: Vec<(usize, String)>,
    pub errors: Errors,
}

/// A pipeline whose words are known, though not yet their meaning.
#[derive(Default)]
pub(crate) struct Shape {
    pub segments: Vec<Segment>,
    pub here_document: Option<Rc<str>>,
    pub input_file: Option<String>,
    pub output: Option<Redirect>,
    pub background: bool,
}

impl Shape {
    /// The shape of a pipeline that has nothing to expand and is no business of the shell's.
    fn of_literal(pipe: &Pipe, background: bool) -> Option<Shape> {
        let is_own = |call: &Call| {
            !call.assignments.is_empty() || call.words.first().is_some_and(|first| is_builtin(&first.sketch()))
        };
        if pipe.calls.iter().any(is_own) || !pipe.words().all(Word::is_literal) {
            return None;
        }
        let segment = |call: &Call| Segment {
            words: call.words.iter().map(|word| (word.span.start, word.sketch())).collect(),
            errors: call.errors,
        };
        let Pipeline { here_document, input_file, output, .. } = pipe.redirections();
        Some(Shape {
            segments: pipe.calls.iter().map(segment).collect(),
            here_document,
            input_file,
            output,
            background,
        })
    }

    /// What it does, and its `timeout`.
    pub(crate) fn understand(mut self) -> Result<(CommandKind, Option<Duration>), Fault> {
        let timeout = take_timeout(&mut self)?;
        Ok((classify(self, timeout.is_some())?, timeout.filter(|limit| !limit.is_zero())))
    }
}

fn parse_command(text: &str, raw: RawCommand, line: usize) -> Result<Command, Fault> {
    let RawCommand { range, words, tokens, fault } = raw;
    if let Some(fault) = fault {
        // In `case $x in a)`, the `case` is the cause, and not the parenthesis.
        let advice = tokens.first().and_then(|(_, first)| builtins::refusal(&first.text()?));
        return Err(advice.map_or(fault, |advice| Fault::new(words.start, &advice)));
    }
    let Line { code, outline, background, timeout } = compile::line(tokens, words.start)?;
    let literal = match code.as_slice() {
        [Op::Run(pipe)] if outline.is_none() => Shape::of_literal(pipe, background),
        _ => None,
    };
    let (kind, timeout) = match literal {
        Some(shape) => shape.understand()?,
        None => {
            let outline = outline.unwrap_or(if is_ready_at_once(&code, &text[range.clone()]) {
                Outline::Unit
            } else {
                Outline::Chain
            });
            let compound = Compound::new(code, text[words.start..range.end].trim_end(), outline);
            compound.pipes().into_iter().try_for_each(check_early)?;
            (CommandKind::Compound(Rc::new(compound)), timeout)
        }
    };
    let head = join_continuations(&text[words.clone()]).into();
    Ok(Command { line, range, words, head, background, timeout, kind })
}

/// Whether a lone pipeline starts a program without running anything first, so that a `timeout` before it covers all.
fn is_ready_at_once(code: &[Op], written: &str) -> bool {
    let [Op::Run(pipe)] = code else { return false };
    let starts_program =
        |call: &Call| call.assignments.is_empty() && call.program().is_some() && call.command()[0].is_literal();
    pipe.calls.iter().all(starts_program) && !written.contains("$(") && !written.contains('`')
}

/// Refuses what is sure to be refused when it runs, so that a mistake in a branch that is seldom taken still shows.
fn check_early(pipe: &Pipe) -> Result<(), Fault> {
    for call in &pipe.calls {
        let Some((name, args)) = call.command().split_first().filter(|(name, _)| name.is_literal()) else { continue };
        let (at, name) = (name.span.start, name.sketch());
        let args: Vec<(usize, String)> = args.iter().map(|word| (word.span.start, word.sketch())).collect();
        let is_literal = call.words.iter().all(Word::is_literal);
        match name.as_str() {
            "lab" if args.first().is_some_and(|(_, verb)| verb == "use") => {
                return Err(Fault::new(
                    at,
                    "`lab use kubernetes` must stand alone on the first line, without variables",
                ));
            }
            _ if is_builtin(&name)
                && (pipe.calls.len() > 1 || pipe.output.is_some() || call.words.len() > args.len() + 1) =>
            {
                return Err(Fault::new(
                    at,
                    &format!("`{name}` must stand alone, without `timeout`, a pipe or a redirection"),
                ));
            }
            _ if is_builtin(&name) => {}
            "sleep" if pipe.calls.len() == 1 => {}
            "lab" if !is_literal && call.command().iter().take(2).any(|word| !word.is_literal()) => {}
            "lab"
                if !is_literal
                    && (args.first().is_some_and(|(_, verb)| verb == "expect")
                        || call.command().get(2).is_some_and(|word| !word.is_literal())) => {}
            _ => drop(read_stage(Segment {
                words: [(at, name)].into_iter().chain(args).collect(),
                errors: call.errors,
            })?),
        }
    }
    Shape::of_literal(pipe, false).map_or(Ok(()), |shape| shape.understand().map(drop))
}

fn join_continuations(written: &str) -> String {
    let mut head = String::new();
    let mut continued = true;
    for line in written.lines() {
        if !continued {
            head.push('\n');
        }
        let line = if continued { line.trim_start() } else { line };
        continued = line.ends_with('\\');
        head.push_str(line.strip_suffix('\\').unwrap_or(line));
    }
    head
}

fn take_timeout(shape: &mut Shape) -> Result<Option<Duration>, Fault> {
    let Some(Segment { words, .. }) = shape.segments.first_mut() else { return Ok(None) };
    match words.as_slice() {
        [(_, program), (at, interval), _, ..] if program == "timeout" => {
            let limit = parse_interval(interval).map_err(|message| Fault::new(*at, &message))?;
            words.drain(..2);
            Ok(Some(limit))
        }
        [(at, program), ..] if program == "timeout" => {
            Err(Fault::new(*at, "`timeout` needs seconds and a command, as in `timeout 60 kubectl get pods -w`"))
        }
        _ => Ok(None),
    }
}

fn classify(shape: Shape, has_timeout: bool) -> Result<CommandKind, Fault> {
    let Shape { segments, here_document, input_file, output, background } = shape;
    let is_plain = !background && !has_timeout && input_file.is_none();
    if let (true, [Segment { words, .. }]) = (is_plain, segments.as_slice())
        && let [(at, program), operands @ ..] = words.as_slice()
    {
        match (program.as_str(), operands, &output, &here_document) {
            ("sleep", [], None, None) => return Err(Fault::new(*at, "`sleep` needs seconds, as in `sleep 30`")),
            ("sleep", _, None, None) => return sum_intervals(operands).map(CommandKind::Sleep),
            ("wait", [], None, None) => return Ok(CommandKind::Wait),
            ("cat", [], Some(_), None) => {
                return Err(Fault::new(*at, "`cat` has nothing to write. Add <<'EOF', the file's lines, and then EOF"));
            }
            ("cat", [], Some(Redirect { file, append: false }), Some(text)) => {
                return Ok(CommandKind::WriteFile { name: file.clone(), text: Rc::clone(text) });
            }
            _ => {}
        }
    }
    let mut stages = Vec::with_capacity(segments.len());
    for segment in segments {
        stages.push(read_stage(segment)?);
    }
    Ok(CommandKind::Pipeline(Rc::new(Pipeline { stages, here_document, input_file, output })))
}

fn sum_intervals(operands: &[(usize, String)]) -> Result<Duration, Fault> {
    operands.iter().try_fold(Duration::ZERO, |sum, (at, word)| {
        parse_interval(word).map(|interval| sum + interval).map_err(|message| Fault::new(*at, &message))
    })
}

fn read_stage(segment: Segment) -> Result<Stage, Fault> {
    let mut words = segment.words.into_iter();
    let (at, name) = words.next().unwrap_or_default();
    let Some(program) = Program::named(&name) else {
        let message = match name.as_str() {
            "sleep" => "`sleep` must stand alone, without `&`, `timeout`, a pipe or a redirection",
            "wait" => {
                "`wait` must stand alone on its line; it waits for every background command. Did you mean `kubectl wait`?"
            }
            "timeout" => "`timeout` can stand only at the start of a pipeline",
            _ => &builtins::refusal(&name).unwrap_or_else(|| Program::unknown(&name)),
        };
        return Err(Fault::new(at, message));
    };
    let first_argument = words.as_slice().first().map_or(at, |(at, _)| *at);
    let args: Vec<String> = words.map(|(_, word)| word).collect();
    if program == Program::Lab {
        lab::check_syntax(&args).map_err(|message| Fault::new(first_argument, &message))?;
    }
    Ok(Stage { program, args, errors: segment.errors })
}
