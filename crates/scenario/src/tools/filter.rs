//! The programs that read text a line at a time: `cat`, `grep`, `sed`, `cut`, `tr`, `wc -l`, `sort`, `uniq`, `head`
//! and `tail`.

use std::collections::VecDeque;
use std::mem;

use schedlab_api::limits::MAX_FILE_BYTES;

use super::cut::Cut;
use super::grep::Grep;
use super::sed::Sed;
use super::sort::Sort;
use super::too_much_text;
use super::tr::Tr;
use crate::options::{Flag, Options};
use crate::run::{Printed, Process};
use crate::script::{Program, count_newlines};

/// `sort`, `tail` and `grep -B` spend memory on each line, however short it is.
const MAX_LINES: usize = 10_000_000;

/// What each line costs beyond its bytes, counted as so many more.
const BYTES_PER_LINE: usize = 10;

/// A program in mid-stream.
#[derive(Clone)]
pub(crate) struct Filter {
    /// Input that cannot be dealt with yet: an unfinished line, or everything in the case of `sort`.
    held: String,
    state: State,
}

#[derive(Clone)]
enum State {
    Cat,
    Grep(Grep),
    Sed(Sed),
    Cut(Cut),
    Tr(Tr),
    Count {
        lines: usize,
        suffix: String,
    },
    Sort(Sort),
    Uniq {
        shows_counts: bool,
        only_repeated: bool,
        previous: String,
        repeats: usize,
    },
    Head {
        left: usize,
    },
    Tail {
        wanted: usize,
        lines: VecDeque<String>,
    },
    /// `tail -n +N`
    Skip {
        left: usize,
    },
}

impl From<Sed> for Filter {
    fn from(sed: Sed) -> Filter {
        Filter { held: String::new(), state: State::Sed(sed) }
    }
}

impl Filter {
    /// Leaves it waiting for its input, if there is any to come.
    pub(super) fn reading_input(self, has_input: bool) -> Result<Process, String> {
        match self.state {
            _ if has_input => Ok(Process::Filter(Box::new(self))),
            State::Tr(_) => Err("there is nothing to read. Add `< FILE`, or pipe a command into this one".to_owned()),
            _ => Err("there is nothing to read. Name a file, or pipe a command into this one".to_owned()),
        }
    }

    /// The filter, and the files that it is to read in place of its input.
    pub fn parse(program: Program, args: &[String]) -> Result<(Filter, Vec<String>), String> {
        let (state, options) = match program {
            Program::Grep => Grep::parse(args).map(|(grep, options)| (State::Grep(grep), options))?,
            Program::Sort => Sort::parse(args).map(|(sort, options)| (State::Sort(sort), options))?,
            Program::Cut => Cut::parse(args).map(|(cut, options)| (State::Cut(cut), options))?,
            Program::Tr => (State::Tr(Tr::parse(args)?), Options::default()),
            Program::Wc => parse_wc(args)?,
            Program::Uniq => parse_uniq(args)?,
            Program::Head | Program::Tail => parse_head_or_tail(program, args)?,
            _ => (State::Cat, Options::parse(args, &[])?),
        };
        Ok((Filter { held: String::new(), state }, options.operands))
    }

    /// Takes more input, and returns the exit code once the program has ended.
    pub fn feed(&mut self, text: &str, is_closed: bool, printed: &mut Printed) -> Result<Option<i32>, String> {
        if !is_closed && self.held.len() + text.len() > MAX_FILE_BYTES {
            return Err(too_much_text());
        }
        let ready = match self.state {
            State::Sort(_) if !is_closed => 0,
            _ if is_closed => text.len(),
            _ => text.rfind('\n').map_or(0, |newline| newline + 1),
        };
        let (whole_lines, unfinished) = text.split_at(ready);
        if is_closed || ready > 0 {
            let lines = mem::take(&mut self.held) + whole_lines;
            self.state.read(&lines, printed)?;
        }
        self.held.push_str(unfinished);
        let has_ended = match &mut self.state {
            State::Sed(sed) if is_closed => sed.finish(printed).map(|()| true)?,
            State::Sed(sed) => sed.has_quit,
            state => is_closed || matches!(state, State::Head { left: 0 }),
        };
        Ok(has_ended.then(|| self.state.end(&mut printed.stdout)))
    }
}

impl State {
    fn read(&mut self, text: &str, printed: &mut Printed) -> Result<(), String> {
        let line_count = count_newlines(text);
        if line_count > MAX_LINES {
            return Err(format!("the input has more than {MAX_LINES} lines, which is the limit"));
        }
        printed.bytes_handled += line_count * BYTES_PER_LINE;
        if let State::Sort(sort) = self {
            sort.write_sorted(text, &mut printed.stdout);
            return Ok(());
        }
        for line in text.split_inclusive('\n') {
            let content = line.strip_suffix('\n').unwrap_or(line);
            match self {
                State::Grep(grep) => grep.read_line(content, printed)?,
                State::Sed(sed) => sed.read_line(line, printed)?,
                State::Cut(cut) => cut.read_line(content, &mut printed.stdout),
                State::Tr(tr) => tr.read(line, &mut printed.stdout),
                State::Count { lines, .. } => *lines += line.len() - content.len(),
                State::Uniq { previous, repeats, .. } if *repeats > 0 && previous == content => *repeats += 1,
                State::Uniq { .. } => self.start_group(content, &mut printed.stdout),
                State::Head { left: 0 } | State::Sort(_) => break,
                State::Head { left } => {
                    printed.stdout.push_str(line);
                    *left -= 1;
                }
                State::Tail { wanted, lines } => {
                    lines.push_back(line.to_owned());
                    if lines.len() > *wanted {
                        lines.pop_front();
                    }
                }
                State::Cat | State::Skip { left: 0 } => printed.stdout.push_str(line),
                State::Skip { left } => *left -= 1,
            }
        }
        Ok(())
    }

    /// Prints the group of equal lines that `uniq` has been counting, and begins another.
    fn start_group(&mut self, line: &str, stdout: &mut String) {
        let State::Uniq { shows_counts, only_repeated, previous, repeats } = self else { return };
        if *repeats > usize::from(*only_repeated) {
            let count = if *shows_counts { format!("{repeats:>7} ") } else { String::new() };
            stdout.extend([count.as_str(), previous, "\n"]);
        }
        line.clone_into(previous);
        *repeats = 1;
    }

    fn end(&mut self, stdout: &mut String) -> i32 {
        match self {
            State::Grep(grep) => return grep.end(stdout),
            State::Count { lines, suffix } => stdout.push_str(&format!("{lines}{suffix}\n")),
            State::Uniq { .. } => self.start_group("", stdout),
            State::Tail { lines, .. } => stdout.extend(lines.iter().map(String::as_str)),
            State::Sed(_) | State::Cut(_) | State::Tr(_) => {}
            State::Cat | State::Sort(_) | State::Head { .. } | State::Skip { .. } => {}
        }
        0
    }
}

fn parse_wc(args: &[String]) -> Result<(State, Options), String> {
    let options = Options::parse(args, &[Flag::switch("lines").short('l')])?;
    if !options.is_on("lines") {
        return Err("only lines can be counted. Write `wc -l`".to_owned());
    }
    let suffix = options.operands.first().map(|name| format!(" {name}")).unwrap_or_default();
    Ok((State::Count { lines: 0, suffix }, options))
}

fn parse_uniq(args: &[String]) -> Result<(State, Options), String> {
    let options = Options::parse(args, &[Flag::switch("count").short('c'), Flag::switch("repeated").short('d')])?;
    let (shows_counts, only_repeated) = (options.is_on("count"), options.is_on("repeated"));
    Ok((State::Uniq { shows_counts, only_repeated, previous: String::new(), repeats: 0 }, options))
}

fn parse_head_or_tail(program: Program, args: &[String]) -> Result<(State, Options), String> {
    let options = Options::parse(&spell_out_number(args, "--lines"), &[Flag::valued("lines").short('n')])?;
    let written = options.value("lines").unwrap_or("10");
    let count = parse_count(written)?;
    let state = match program {
        Program::Head => State::Head { left: count },
        _ if written.starts_with('+') => State::Skip { left: count.saturating_sub(1) },
        _ => State::Tail { wanted: count, lines: VecDeque::new() },
    };
    Ok((state, options))
}

/// Turns a first argument such as the `-3` of `head -3` into the flag that it stands for.
pub(super) fn spell_out_number(args: &[String], flag: &str) -> Vec<String> {
    let mut args = args.to_vec();
    if let Some(first) = args.first_mut()
        && let Some(number) = first.strip_prefix('-').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    {
        *first = format!("{flag}={number}");
    }
    args
}

/// Reads a count of lines. Its range is the same on every target.
pub(super) fn parse_count(written: &str) -> Result<usize, String> {
    match written.parse::<u32>() {
        Ok(count) => Ok(count as usize),
        Err(_) => Err(format!("`{written}` is not a whole number from 0 to {}", u32::MAX)),
    }
}
