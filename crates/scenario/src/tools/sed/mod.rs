//! `sed`: substitution, and the commands that print, delete and add lines.

mod parse;

use std::rc::Rc;

use schedlab_api::limits::MAX_FILE_BYTES;

use super::files::expand;
use super::pattern::{MAX_STEPS, NAMEABLE, Syntax, work_limit};
use super::{Filter, too_much_text};
use crate::disk::{Disk, static_pod_advice};
use crate::options::{Flag, Options};
use crate::run::{Printed, Process};
use parse::{Action, Address, Command, Piece, Script, Substitution};

const FLAGS: &[Flag] = &[
    Flag::valued("expression").short('e'),
    Flag::switch("quiet").short('n'),
    Flag::switch("regexp-extended").short('E'),
    Flag::valued("in-place").short('i'),
];

/// Where a command's range stands.
#[derive(Clone, Copy)]
enum Range {
    Waiting,
    /// Since this line.
    Open(u64),
    /// It began at a line number, so it cannot begin again.
    Spent,
}

#[derive(Clone)]
pub(super) struct Sed {
    script: Rc<Script>,
    is_quiet: bool,
    /// One for each command.
    ranges: Vec<Range>,
    /// Whether the script uses `$`, so that a line must wait until the next one shows that it is not the last.
    looks_ahead: bool,
    waiting_line: Option<String>,
    line_number: u64,
    /// Whether the last thing printed was a line that had no line end.
    owes_line_end: bool,
    pub has_quit: bool,
    steps: usize,
}

pub(super) fn start(
    args: &[String],
    has_input: bool,
    disk: &mut Disk,
    printed: &mut Printed,
) -> Result<Process, String> {
    let options = Options::parse(&spell_out(args), FLAGS)?;
    let mut expressions: Vec<&str> = options.values("expression").collect();
    let mut paths = options.operands.as_slice();
    if expressions.is_empty() {
        let (script, rest) = paths.split_first().ok_or("a script is missing, as in `sed 's/old/new/' FILE`")?;
        expressions.push(script);
        paths = rest;
    }
    let syntax = if options.is_on("regexp-extended") { Syntax::Extended } else { Syntax::Basic };
    let mut sed = Sed::new(parse::parse(&expressions, syntax)?, options.is_on("quiet"));
    let backup_suffix = options.value("in-place");
    match backup_suffix {
        Some(_) if paths.is_empty() => return Err("no input files".to_owned()),
        Some(suffix) if suffix.contains('*') => return Err("a `*` in the suffix of -i is not supported".to_owned()),
        None if paths.is_empty() || paths == ["-"] => return Filter::from(sed).reading_input(has_input),
        _ => {}
    }
    let mut exit_code = 0;
    for path in paths {
        let Ok(names) = expand(path, false, disk, printed) else {
            printed.stderr.push_str(&format!("sed: can't read {path}: No such file or directory\n"));
            printed.stderr.extend(static_pod_advice(path).map(|advice| advice + "\n"));
            exit_code = 2;
            continue;
        };
        for name in names {
            let text = disk.read(&name)?;
            printed.bytes_handled += text.len();
            match backup_suffix {
                _ if sed.has_quit => {}
                None => text.split_inclusive('\n').try_for_each(|line| sed.read_line(line, printed))?,
                Some(suffix) => {
                    let edited = sed.edit(&text, printed)?;
                    disk.write(&format!("{name}{suffix}"), text)?;
                    disk.write(&name, edited.into())?;
                }
            }
        }
    }
    sed.finish(printed).map(|()| Process::Exited(exit_code))
}

/// Rewrites `-r`, and `-i`, whose value is optional. macOS writes `-i ''` for no value.
fn spell_out(args: &[String]) -> Vec<String> {
    let mut spelled = Vec::new();
    let mut args = args.iter().peekable();
    while let Some(arg) = args.next() {
        let letters = arg.strip_prefix('-').filter(|letters| !letters.starts_with('-')).unwrap_or_default();
        let (switches, rest) = letters.split_at(letters.find(|c| !"nEr".contains(c)).unwrap_or(letters.len()));
        spelled.extend(switches.chars().map(|letter| if letter == 'n' { "-n" } else { "-E" }.to_owned()));
        if let Some(suffix) = rest.strip_prefix('i').or((arg == "--in-place").then_some("")) {
            args.next_if(|next| suffix.is_empty() && next.is_empty());
            spelled.extend(["--in-place".to_owned(), suffix.to_owned()]);
        } else if letters.is_empty() {
            spelled.push(arg.clone());
        } else if !rest.is_empty() {
            spelled.push(format!("-{rest}"));
        }
    }
    spelled
}

impl Sed {
    fn new(script: Script, is_quiet: bool) -> Sed {
        let is_last = |address: &Option<Address>| matches!(address, Some(Address::Last));
        Sed {
            is_quiet,
            ranges: vec![Range::Waiting; script.commands.len()],
            looks_ahead: script.commands.iter().any(|command| is_last(&command.from) || is_last(&command.to)),
            script: Rc::new(script),
            waiting_line: None,
            line_number: 0,
            owes_line_end: false,
            has_quit: false,
            steps: 0,
        }
    }

    /// The new text of one file, whose lines are counted on their own.
    fn edit(&mut self, text: &str, printed: &mut Printed) -> Result<String, String> {
        self.ranges.fill(Range::Waiting);
        (self.line_number, self.owes_line_end) = (0, false);
        text.split_inclusive('\n').try_for_each(|line| self.read_line(line, printed))?;
        self.finish(printed)?;
        printed.bytes_handled += printed.stdout.len();
        Ok(std::mem::take(&mut printed.stdout))
    }

    /// Takes a line, with its line end if it has one.
    pub fn read_line(&mut self, line: &str, printed: &mut Printed) -> Result<(), String> {
        if !self.looks_ahead {
            return self.run(line, false, printed);
        }
        self.waiting_line.replace(line.to_owned()).map_or(Ok(()), |earlier| self.run(&earlier, false, printed))
    }

    pub fn finish(&mut self, printed: &mut Printed) -> Result<(), String> {
        self.waiting_line.take().map_or(Ok(()), |last| self.run(&last, true, printed))
    }

    fn run(&mut self, line: &str, is_last: bool, printed: &mut Printed) -> Result<(), String> {
        if self.has_quit {
            return Ok(());
        }
        self.line_number += 1;
        let (script, steps_before, stdout) = (Rc::clone(&self.script), self.steps, &mut printed.stdout);
        let has_end = line.ends_with('\n');
        let mut text = line.strip_suffix('\n').unwrap_or(line).to_owned();
        let mut appended = Vec::new();
        let (mut next, mut is_deleted) = (0, false);
        while let Some(command) = script.commands.get(next).filter(|_| !is_deleted && !self.has_quit) {
            let index = next;
            next += 1;
            self.steps += 10;
            if self.steps > MAX_STEPS {
                return Err(work_limit());
            }
            let is_selected = self.selects(index, command, &text, is_last)? != command.is_negated;
            match &command.action {
                Action::Block(end) if !is_selected => next = *end,
                _ if !is_selected => {}
                Action::Block(_) => {}
                Action::Substitute(substitution) => {
                    if self.substitute(substitution, &mut text)? && substitution.prints {
                        self.print(&text, has_end, stdout)?;
                    }
                }
                Action::Delete => is_deleted = true,
                Action::Print => self.print(&text, has_end, stdout)?,
                Action::Quit => self.has_quit = true,
                Action::Number => self.print(&self.line_number.to_string(), true, stdout)?,
                Action::Append(added) => appended.push(added),
                Action::Insert(added) => self.print(added, true, stdout)?,
                Action::Change(added) => {
                    is_deleted = true;
                    if !matches!(self.ranges[index], Range::Open(_)) {
                        self.print(added, true, stdout)?;
                    }
                }
            }
        }
        if !is_deleted && !self.is_quiet {
            self.print(&text, has_end, stdout)?;
        }
        printed.bytes_handled += (self.steps - steps_before) / 2;
        appended.into_iter().try_for_each(|added| self.print(added, true, stdout))
    }

    fn print(&mut self, text: &str, has_end: bool, stdout: &mut String) -> Result<(), String> {
        let owed = std::mem::replace(&mut self.owes_line_end, !has_end);
        stdout.extend([if owed { "\n" } else { "" }, text, if has_end { "\n" } else { "" }]);
        if stdout.len() > MAX_FILE_BYTES { Err(too_much_text()) } else { Ok(()) }
    }

    fn selects(&mut self, index: usize, command: &Command, text: &str, is_last: bool) -> Result<bool, String> {
        let Some(from) = &command.from else { return Ok(true) };
        let Some(to) = &command.to else { return self.is_at(from, text, is_last) };
        let now = self.line_number;
        let since = match (self.ranges[index], from) {
            (Range::Spent, _) => return Ok(false),
            (Range::Open(since), _) => since,
            (Range::Waiting, Address::Line(first)) if *first > now => return Ok(false),
            (Range::Waiting, Address::Line(0)) => 0,
            (Range::Waiting, Address::Line(_)) => now,
            (Range::Waiting, _) if self.is_at(from, text, is_last)? => now,
            (Range::Waiting, _) => return Ok(false),
        };
        let last_line = match to {
            Address::Line(last) => Some(*last),
            Address::Further(count) => Some(since.saturating_add(*count)),
            Address::Matching(_) if since == now => None,
            _ => self.is_at(to, text, is_last)?.then_some(now),
        };
        let (closed, is_first) = match from {
            Address::Line(first) => (Range::Spent, *first == now),
            _ => (Range::Waiting, since == now),
        };
        self.ranges[index] = if last_line.is_some_and(|last| last <= now) { closed } else { Range::Open(since) };
        Ok(is_first || last_line.is_none_or(|last| now <= last))
    }

    fn is_at(&mut self, address: &Address, text: &str, is_last: bool) -> Result<bool, String> {
        Ok(match address {
            Address::Line(number) | Address::Further(number) => *number == self.line_number,
            Address::Last => is_last,
            Address::Matching(index) => {
                let found = self.script.patterns[*index].pattern.find(text, false, &mut self.steps);
                !found.ok_or_else(work_limit)?.is_empty()
            }
        })
    }

    /// Returns whether anything was replaced.
    fn substitute(&mut self, substitution: &Substitution, text: &mut String) -> Result<bool, String> {
        let Substitution { pattern, replacement, occurrence, is_global, .. } = substitution;
        let grouped = &self.script.patterns[*pattern];
        let uses_groups = replacement.iter().any(|piece| matches!(piece, Piece::Group(1..)));
        let mut result = String::new();
        let (mut copied, mut count, mut previous_end) = (0, 0, None);
        for found in grouped.pattern.find(text, true, &mut self.steps).ok_or_else(work_limit)? {
            let start = found.as_ptr().addr() - text.as_ptr().addr();
            let end = start + found.len();
            // An empty match right after another does not count.
            if previous_end.replace(end) == Some(end) {
                continue;
            }
            count += 1;
            if count < *occurrence || count > *occurrence && !is_global {
                continue;
            }
            let groups = match uses_groups {
                true => grouped.groups(text, start, end, &mut self.steps).ok_or_else(work_limit)?,
                false => [found; NAMEABLE],
            };
            result.push_str(&text[copied..start]);
            copied = end;
            self.steps += replacement.len();
            for piece in replacement {
                match piece {
                    Piece::Character(c) => result.push(*c),
                    Piece::Group(group) => result.push_str(groups[*group]),
                }
                if result.len() > MAX_FILE_BYTES {
                    return Err(too_much_text());
                }
            }
            if self.steps > MAX_STEPS {
                return Err(work_limit());
            }
        }
        *text = result + &text[copied..];
        self.steps += text.len() / 4;
        Ok(count >= *occurrence)
    }
}
