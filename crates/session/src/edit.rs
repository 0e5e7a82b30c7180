//! What the user does at the cursor, as edits of the script.
//!
//! Edits change as little text as they can, so comments and layout survive. Each needs a session whose work is done,
//! and leaves it with work to do. One that fails changes nothing.

use std::ops::Range;
use std::time::Duration;

use schedlab_api::Time;
use schedlab_scenario::{Command, CommandKind, Cursor, Script, ScriptError, seconds, write_file_command};

use crate::seek::sleeps_for_a_while;
use crate::{Goal, Session};

/// `timeout 0` sets no limit, so a command that is interrupted as it starts gets this long.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(1);

impl Session {
    /// Puts `commands` in at the cursor, and sets out for just after the start of the last. Returns their indexes.
    ///
    /// What came after the cursor keeps its place in time: the `sleep` in progress is split. A command that is blocked
    /// gets an `&`, and so does a loop that sleeps. An error's line and column are those in `commands`.
    pub fn insert(&mut self, commands: &str) -> Result<Range<usize>, ScriptError> {
        let inserted = Script::parse(commands)?;
        let count = inserted.commands().len();
        let next = self.first_open_place();
        if next > 0 || self.run().cursor() > Cursor::end_of(Time::ZERO) {
            inserted.check_as_sequel()?;
        }
        if count == 0 {
            return Ok(next..next);
        }
        let now = self.run().cursor().at;
        let mut edit = Edit::default();
        let mut first = next;
        let mut gap = self.end_of_started_commands();
        let (mut assignments, mut after) = (String::new(), String::new());
        let elapsed = match (self.run().free_since(), self.blocked_command()) {
            (Some(since), _) => {
                let elapsed = now.since(since);
                match self.script().commands().get(next) {
                    Some(Command { kind: CommandKind::Sleep(length), words, .. }) if !elapsed.is_zero() => {
                        edit.replace(words.clone(), format!("sleep {}", seconds(length.saturating_sub(elapsed))));
                    }
                    None => gap = self.text().len(),
                    Some(_) => {}
                }
                elapsed
            }
            (None, Some((index, command, elapsed))) => {
                if command.kind == CommandKind::Wait {
                    (first, gap) = (index, command.range.start);
                } else {
                    edit.send_to_background(command);
                    assignments = self.run().assignments_so_far();
                    after = self.hold_future(index).unwrap_or_else(|| "wait\n".to_owned());
                    after += &self.assignments_for_later(index, command);
                }
                elapsed
            }
            (None, None) => Duration::ZERO,
        };
        first += usize::from(!elapsed.is_zero()) + usize::from(!assignments.is_empty());
        edit.insert_lines(self.text(), gap, &[&sleep_line(elapsed), &assignments, commands, &after]);
        self.apply(edit)?;
        // Time passes through `a && sleep 9 && b` as it does through those three lines.
        let sleeps = inserted.commands().last().is_some_and(sleeps_for_a_while);
        self.seek(if sleeps { Goal::Finish(first + count - 1) } else { Goal::Start(first + count - 1) });
        Ok(first..first + count)
    }

    /// Gives the blocked command an `&` if it holds up later commands, so that they keep their times. It is for a
    /// command that has just been put into the past.
    pub fn release_future(&mut self) -> Result<(), ScriptError> {
        let (mut edit, mut goal) = (Edit::default(), None);
        if let Some((index, command, _)) = self.blocked_command()
            && index + 1 < self.script().commands().len()
            && command.kind != CommandKind::Wait
        {
            edit.send_to_background(command);
            let assignments = self.run().assignments_so_far();
            if !assignments.is_empty()
                && self.run().blocked().last().is_some_and(|it| it.started == self.run().cursor().at)
            {
                edit.insert_lines(self.text(), command.range.end, &[&assignments]);
                goal = Some(Goal::Start(index + 1));
            } else if !assignments.is_empty() {
                // Its variables would be lost, so it holds the later commands up after all.
                return Ok(());
            }
        }
        self.apply(edit)?;
        goal.into_iter().for_each(|goal| self.seek(goal));
        Ok(())
    }

    /// Ends the blocked command at the cursor, or else the newest one in the background, by giving it a `timeout`.
    ///
    /// Commands that were waiting behind one that never ends, such as the rest of a paste, then run.
    pub fn interrupt(&mut self) -> Result<(), ScriptError> {
        let Some(blocked) = self.run().blocked().pop() else { return Ok(()) };
        let Some(command) = self.script().commands().get(blocked.command) else { return Ok(()) };
        let cursor = self.run().cursor();
        let mut elapsed = cursor.at.since(blocked.started);
        let mut edit = Edit::default();
        if command.kind == CommandKind::Wait {
            edit.replace(command.words.clone(), format!("sleep {}", seconds(elapsed)));
        } else {
            elapsed = elapsed.max(SHORTEST_TIMEOUT);
            edit.limit(self.text(), command, elapsed);
        }
        let mut goal = Goal::Cursor(cursor.max(Cursor { at: blocked.started.plus(elapsed), step: 0 }));
        match self.hold_future(blocked.command) {
            _ if blocked.background => {}
            Some(sleep) => edit.insert_lines(self.text(), command.range.end, &[&sleep]),
            None => goal = Goal::Start(self.script().commands().len() - 1),
        }
        self.apply(edit)?;
        self.seek(goal);
        Ok(())
    }

    /// Gives the file this text where the script last wrote it before the cursor, or else where it first does, and
    /// sets out for the same cursor. Returns the index of the command that writes it, unless the script never does.
    pub fn rewrite_file(&mut self, name: &str, text: &str) -> Result<Option<usize>, ScriptError> {
        let next = self.run().next_command();
        let mut writers =
            self.script().commands().iter().enumerate().filter(|(_, command)| written_file(command) == Some(name));
        let last_before = writers.clone().take_while(|(index, _)| *index < next).last();
        let Some((mut index, command)) = last_before.or_else(|| writers.next()) else { return Ok(None) };
        let mut cursor = self.run().cursor();
        let mut edit = Edit::default();
        let written = write_file_command(name, text);
        if matches!(command.kind, CommandKind::WriteFile { .. }) {
            edit.replace(command.range.clone(), written);
        } else {
            // The command may do more than write the file, so it stays and is overruled.
            edit.insert_lines(self.text(), command.range.end, &[&written]);
            let ended = self.run().transcript().entry(index).and_then(|entry| entry.finished);
            cursor.step += u32::from(ended == Some(cursor.at));
            index += 1;
        }
        self.apply(edit)?;
        self.seek(Goal::Cursor(cursor));
        Ok(Some(index))
    }

    /// Removes the commands after the cursor that [`crate::Future::broken_commands`] lists.
    pub fn discard_broken(&mut self) -> Result<(), ScriptError> {
        let mut edit = Edit::default();
        for entry in self.future().broken_commands(self.run().next_command()) {
            if let Some(command) = self.script().commands().get(entry.command) {
                edit.replace(command.range.clone(), String::new());
            }
        }
        self.apply(edit)
    }

    /// Removes everything after the cursor.
    pub fn discard_future(&mut self) -> Result<(), ScriptError> {
        let mut edit = Edit::default();
        if self.first_open_place() < self.script().commands().len() {
            edit.replace(self.end_of_started_commands()..self.text().len(), String::new());
        }
        self.apply(edit)
    }

    /// A script that ends at the cursor, with nothing left waiting: each blocked command has a `timeout` that ends it.
    pub fn text_until_cursor(&self) -> String {
        let (now, mut edit) = (self.run().cursor().at, Edit::default());
        let rest = self.run().free_since().map_or(Duration::ZERO, |since| now.since(since));
        for blocked in self.run().blocked() {
            let Some(command) = self.script().commands().get(blocked.command) else { continue };
            let elapsed = now.since(blocked.started);
            if command.kind == CommandKind::Wait {
                edit.replace(command.words.clone(), format!("sleep {}", seconds(elapsed)));
                continue;
            }
            edit.limit(self.text(), command, elapsed.max(SHORTEST_TIMEOUT));
        }
        let started = self.text().get(..self.end_of_started_commands()).unwrap_or_default();
        edit.insert_lines(started, started.len(), &[&sleep_line(rest)]);
        edit.applied_to(started)
    }

    /// The index of the first command that has not started. A `lab use kubernetes` always counts as started.
    fn first_open_place(&self) -> usize {
        self.run().next_command().max(self.script().release().is_some().into())
    }

    /// The offset after the last command that has started. Comments before the first command stay before everything.
    fn end_of_started_commands(&self) -> usize {
        let commands = self.script().commands();
        match self.first_open_place().checked_sub(1) {
            Some(last) => commands.get(last).map(|command| command.range.end),
            None => commands.first().map(|command| command.range.start),
        }
        .unwrap_or(self.text().len())
    }

    /// The command that holds the script up, with its index and how long it has waited.
    fn blocked_command(&self) -> Option<(usize, &Command, Duration)> {
        let blocked = self.run().blocked().pop().filter(|blocked| !blocked.background)?;
        let elapsed = self.run().cursor().at.since(blocked.started);
        Some((blocked.command, self.script().commands().get(blocked.command)?, elapsed))
    }

    /// The lines that keep later commands at their times once the one at index `blocked` no longer holds them up, or
    /// `None` if they have no times because it is not known to end.
    fn hold_future(&self, blocked: usize) -> Option<String> {
        if blocked + 1 == self.script().commands().len() {
            return Some(String::new());
        }
        let finished = self.future().run().transcript().entry(blocked)?.finished?;
        Some(sleep_line(finished.since(self.run().cursor().at)))
    }

    /// The line that gives later commands the variables that the blocked one was yet to set, if they may read any.
    fn assignments_for_later(&self, blocked: usize, command: &Command) -> String {
        let is_needed = self.text().get(command.range.end..).is_some_and(|later| later.contains('$'));
        let ended = self.future().run().transcript().entry(blocked).filter(|_| is_needed);
        ended.map(|ended| self.run().assignments_to_come(ended)).unwrap_or_default()
    }

    fn apply(&mut self, edit: Edit) -> Result<(), ScriptError> {
        self.set_script(edit.applied_to(self.text()).into())
    }
}

fn sleep_line(length: Duration) -> String {
    if length.is_zero() { String::new() } else { format!("sleep {}\n", seconds(length)) }
}

/// The file that a command writes, with `cat` or by a redirection.
pub fn written_file(command: &Command) -> Option<&str> {
    match &command.kind {
        CommandKind::WriteFile { name, .. } => Some(name),
        _ => match command.pipelines() {
            [only] => only.output.as_ref().map(|redirect| redirect.file.as_str()),
            _ => None,
        },
    }
}

/// The length of the `timeout N ` that `words` begin with, if they do.
fn timeout_prefix_length(words: &str) -> usize {
    let is_gap = |c: char| c.is_whitespace() || c == '\\';
    let Some(rest) = words.strip_prefix("timeout") else { return 0 };
    words.len() - rest.trim_start_matches(is_gap).trim_start_matches(|c| !is_gap(c)).trim_start_matches(is_gap).len()
}

/// Replacements in a text, in order of position. They must not overlap.
#[derive(Default)]
struct Edit(Vec<(Range<usize>, String)>);

impl Edit {
    fn replace(&mut self, range: Range<usize>, replacement: String) {
        let position = self.0.partition_point(|(other, _)| other.end <= range.start);
        self.0.insert(position, (range, replacement));
    }

    fn send_to_background(&mut self, command: &Command) {
        let ((open, close), Range { start, end }) = (command.brackets(false), command.words.clone());
        self.replace(start..start, open.to_owned());
        self.replace(end..end, format!("{close} &"));
    }

    /// Gives a command of `text` this `timeout`, in place of any that it has.
    fn limit(&mut self, text: &str, command: &Command, limit: Duration) {
        let ((open, close), Range { start, end }) = (command.brackets(true), command.words.clone());
        let old = if open.is_empty() { timeout_prefix_length(text.get(start..end).unwrap_or_default()) } else { 0 };
        self.replace(start..start + old, format!("timeout {} {open}", seconds(limit)));
        match command.background && !close.is_empty() {
            true => self.replace(end - 1..end - 1, format!("{close} ")),
            false => self.replace(end..end, close.to_owned()),
        }
    }

    /// Inserts each piece as whole lines at `offset`, which is at the start of a line or at the end of `text`.
    fn insert_lines(&mut self, text: &str, offset: usize, pieces: &[&str]) {
        let follows_open_line = text.get(..offset).is_some_and(|before| !before.is_empty() && !before.ends_with('\n'));
        let mut lines = if follows_open_line { "\n" } else { "" }.to_owned();
        for piece in pieces.iter().filter(|piece| !piece.is_empty()) {
            lines.push_str(piece.trim_start_matches('\u{feff}'));
            if !piece.ends_with('\n') {
                lines.push('\n');
            }
        }
        self.replace(offset..offset, lines);
    }

    fn applied_to(self, text: &str) -> String {
        let mut edited = String::with_capacity(text.len());
        let mut copied_to = 0;
        for (range, replacement) in self.0 {
            edited.push_str(text.get(copied_to..range.start).unwrap_or_default());
            edited.push_str(&replacement);
            copied_to = range.end;
        }
        edited + text.get(copied_to..).unwrap_or_default()
    }
}
