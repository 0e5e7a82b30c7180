//! `grep`.

use std::collections::VecDeque;
use std::rc::Rc;

use super::filter::{parse_count, spell_out_number};
use super::pattern::{Extent, Pattern, Syntax, work_limit};
use crate::options::{Flag, Options};
use crate::run::Printed;

const FLAGS: &[Flag] = &[
    Flag::valued("after-context").short('A'),
    Flag::valued("before-context").short('B'),
    Flag::valued("context").short('C'),
    Flag::switch("extended-regexp").short('E'),
    Flag::switch("fixed-strings").short('F'),
    Flag::valued("regexp").short('e'),
    Flag::switch("ignore-case").short('i'),
    Flag::switch("invert-match").short('v'),
    Flag::switch("word-regexp").short('w'),
    Flag::switch("line-regexp").short('x'),
    Flag::switch("count").short('c'),
    Flag::switch("only-matching").short('o'),
    Flag::switch("line-number").short('n'),
    Flag::switch("quiet").short('q'),
];

#[derive(Clone, Copy, PartialEq)]
enum Report {
    Lines,
    Matches,
    Count,
    Nothing,
}

#[derive(Clone)]
pub(super) struct Grep {
    pattern: Rc<Pattern>,
    inverts: bool,
    report: Report,
    numbers_lines: bool,
    before: usize,
    after: usize,
    /// Whether `--` goes between groups of lines that are not adjacent.
    separates_groups: bool,
    line_number: usize,
    selected: usize,
    last_shown: usize,
    after_left: usize,
    recent: VecDeque<String>,
    steps: usize,
}

impl Grep {
    pub fn parse(args: &[String]) -> Result<(Grep, Options), String> {
        let mut options = Options::parse(&spell_out_number(args, "--context"), FLAGS)?;
        let mut patterns: Vec<String> = options.values("regexp").map(str::to_owned).collect();
        if patterns.is_empty() {
            if options.operands.is_empty() {
                return Err("a pattern is missing, as in `grep Running`".to_owned());
            }
            patterns.push(options.operands.remove(0));
        }
        let syntax = first_on(&options, &[("fixed-strings", Syntax::Fixed), ("extended-regexp", Syntax::Extended)]);
        let extent = first_on(&options, &[("line-regexp", Extent::Line), ("word-regexp", Extent::Word)]);
        let reports = [("quiet", Report::Nothing), ("count", Report::Count), ("only-matching", Report::Matches)];
        let pattern = Pattern::compile(
            &patterns.join("\n"),
            syntax.unwrap_or(Syntax::Basic),
            extent.unwrap_or(Extent::Anywhere),
            options.is_on("ignore-case"),
        )?;
        let context = |flag| options.value(flag).or(options.value("context")).map(parse_count).transpose();
        let (before, after) = (context("before-context")?, context("after-context")?);
        let grep = Grep {
            pattern: Rc::new(pattern),
            inverts: options.is_on("invert-match"),
            report: first_on(&options, &reports).unwrap_or(Report::Lines),
            numbers_lines: options.is_on("line-number"),
            before: before.unwrap_or(0),
            after: after.unwrap_or(0),
            separates_groups: before.or(after).is_some(),
            line_number: 0,
            selected: 0,
            last_shown: 0,
            after_left: 0,
            recent: VecDeque::new(),
            steps: 0,
        };
        Ok((grep, options))
    }

    pub fn read_line(&mut self, line: &str, printed: &mut Printed) -> Result<(), String> {
        let steps_before = self.steps;
        let Some(matches) = self.pattern.find(line, self.report == Report::Matches, &mut self.steps) else {
            return Err(work_limit());
        };
        printed.bytes_handled += (self.steps - steps_before) / 2;
        self.line_number += 1;
        let stdout = &mut printed.stdout;
        if matches.is_empty() == self.inverts {
            self.selected += 1;
            self.after_left = self.after;
            while let Some(earlier) = self.recent.pop_front() {
                self.show(self.line_number - self.recent.len() - 1, '-', &earlier, &[], stdout);
            }
            self.show(self.line_number, ':', line, &matches, stdout);
        } else if self.after_left > 0 {
            self.after_left -= 1;
            self.show(self.line_number, '-', line, &[], stdout);
        } else if self.before > 0 {
            if self.recent.len() == self.before {
                self.recent.pop_front();
            }
            self.recent.push_back(line.to_owned());
        }
        Ok(())
    }

    fn show(&mut self, number: usize, mark: char, line: &str, matches: &[&str], stdout: &mut String) {
        let texts = match self.report {
            Report::Lines => &[line],
            Report::Matches => matches,
            Report::Count | Report::Nothing => return,
        };
        if self.separates_groups && self.last_shown > 0 && number > self.last_shown + 1 {
            stdout.push_str("--\n");
        }
        self.last_shown = number;
        for text in texts.iter().filter(|text| self.report == Report::Lines || !text.is_empty()) {
            if self.numbers_lines {
                stdout.push_str(&format!("{number}{mark}"));
            }
            stdout.extend([text, "\n"]);
        }
    }

    pub fn end(&self, stdout: &mut String) -> i32 {
        if self.report == Report::Count {
            stdout.push_str(&format!("{}\n", self.selected));
        }
        (self.selected == 0).into()
    }
}

/// The choice that goes with the first of these flags that is on.
fn first_on<T: Copy>(options: &Options, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(flag, _)| options.is_on(flag)).map(|(_, choice)| *choice)
}
