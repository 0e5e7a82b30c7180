//! Gives each command's tokens their meaning.

use std::rc::Rc;
use std::time::Duration;

use super::lexer::{Lexer, RawCommand, Token};
use super::{Command, CommandKind, Errors, Fault, Pipeline, Program, Redirect, Stage, count_newlines};
use crate::disk::{NULL_DEVICE, file_name};
use crate::lab;

const MAX_COMMANDS: usize = 2_000_000;
const MAX_STAGES: usize = 100;

/// The most that a script may sleep in all, which keeps every date in a four-digit year.
const MAX_YEARS: u64 = 1000;
const MAX_TIME: Duration = Duration::from_secs(MAX_YEARS * 366 * 86_400);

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
struct Segment {
    words: Vec<(usize, String)>,
    errors: Errors,
}

/// A command with its operators understood, and its words not yet.
#[derive(Default)]
struct Shape {
    segments: Vec<Segment>,
    input_file: Option<String>,
    output: Option<Redirect>,
    background: bool,
}

fn parse_command(text: &str, raw: RawCommand, line: usize) -> Result<Command, Fault> {
    let RawCommand { range, words, tokens, here_document, fault } = raw;
    if let Some(fault) = fault {
        // In `for n in 1 2; do`, the loop is the cause, and not the semicolon.
        return Err(match tokens.first() {
            Some((at, Token::Word(word))) if matches!(word.as_str(), "for" | "while" | "until" | "if") => {
                Fault::new(*at, &Program::unknown(word))
            }
            _ => fault,
        });
    }
    let mut shape = read_shape(tokens, words.start)?;
    let timeout = take_timeout(&mut shape)?;
    let background = shape.background;
    let kind = classify(shape, here_document.map(Rc::from), timeout.is_some())?;
    let head = join_continuations(&text[words.clone()]).into();
    Ok(Command { line, range, words, head, background, timeout: timeout.filter(|limit| !limit.is_zero()), kind })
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

fn read_shape(tokens: Vec<(usize, Token)>, start: usize) -> Result<Shape, Fault> {
    let mut shape = Shape::default();
    let mut segment = Segment { words: Vec::new(), errors: Errors::Shown };
    let mut last_pipe = None;
    let mut tokens = tokens.into_iter();
    while let Some((at, token)) = tokens.next() {
        let refuse = |message| Err(Fault::new(at, message));
        let mut file = || match tokens.next() {
            Some((_, Token::Word(name))) if !file_name(&name).is_empty() => Ok(file_name(&name).to_owned()),
            _ => Err(Fault::new(at, "a file name must follow this redirection")),
        };
        match token {
            _ if shape.background => return refuse("nothing may follow `&`. Put this on a line of its own"),
            Token::Word(word) => segment.words.push((at, word)),
            Token::Background => shape.background = true,
            Token::Pipe if segment.words.is_empty() => return refuse("a command must come before `|`"),
            Token::Pipe if shape.output.is_some() => return refuse("output that goes to a file cannot also be piped"),
            Token::Pipe if shape.segments.len() + 1 == MAX_STAGES => {
                return refuse(&format!("this pipeline has more than {MAX_STAGES} commands, which is the limit"));
            }
            Token::Pipe => {
                shape
                    .segments
                    .push(std::mem::replace(&mut segment, Segment { words: Vec::new(), errors: Errors::Shown }));
                last_pipe = Some(at);
            }
            Token::Read | Token::HereDocument if last_pipe.is_some() => {
                return refuse("only the first command of a pipeline can read a file or a here-document");
            }
            Token::Read => shape.input_file = Some(file()?),
            Token::HereDocument => {}
            Token::Write | Token::Append if shape.output.is_some() || segment.errors == Errors::Merged => {
                return refuse("send output to one file only, and put any `2>&1` after its name");
            }
            Token::Write | Token::Append => {
                shape.output = Some(Redirect { file: file()?, append: token == Token::Append })
            }
            Token::MergeErrors => segment.errors = Errors::Merged,
            Token::WriteErrors if file().is_ok_and(|name| name == NULL_DEVICE) => segment.errors = Errors::Dropped,
            Token::WriteErrors => return refuse("errors can be redirected only with `2>&1` or `2>/dev/null`"),
        }
    }
    if segment.words.is_empty() {
        return Err(match last_pipe {
            Some(at) => Fault::incomplete(at, "a command must follow `|`"),
            None => Fault::new(start, "this line has no command. To write a file, use `cat > FILE <<'EOF'`"),
        });
    }
    shape.segments.push(segment);
    Ok(shape)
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

fn classify(shape: Shape, here_document: Option<Rc<str>>, has_timeout: bool) -> Result<CommandKind, Fault> {
    let Shape { segments, input_file, output, background } = shape;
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
            "wait" => "`wait` must stand alone; it waits for every background command. Did you mean `kubectl wait`?",
            "timeout" => "`timeout` can stand only at the start of a line",
            _ => &Program::unknown(&name),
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
