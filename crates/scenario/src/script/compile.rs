//! Turns a command's tokens into code: pipelines, and the jumps of its lists, loops and conditions.

use std::iter::Peekable;
use std::rc::Rc;
use std::time::Duration;

use super::code::{Call, Code, Op, Outline, Pipe, is_name};
use super::lexer::{Token, Tokens};
use super::{Errors, Fault, MAX_DEPTH, parse_interval};
use crate::disk::{NULL_DEVICE, file_name};

const MAX_STAGES: usize = 100;

const ONLY_AT_THE_END: &str =
    "`&` can follow only a whole line. Put this command on a line of its own, or `&` after `done`";

/// A whole command of the script.
pub(super) struct Line {
    pub code: Code,
    /// `None` for a lone pipeline.
    pub outline: Option<Outline>,
    pub background: bool,
    /// That of `timeout N { …; }`.
    pub timeout: Option<Duration>,
}

pub(super) fn line(mut tokens: Tokens, start: usize) -> Result<Line, Fault> {
    let background = tokens.pop_if(|(_, last)| matches!(last, Token::Background));
    let is_terminated = matches!(tokens.last(), Some((_, Token::Semicolon)));
    let mut timeout = None;
    if let [(_, Token::Word(_)), (at, interval), (_, Token::Keyword("{")), ..] = &tokens[..] {
        timeout = Some(parse_interval(&interval.text().unwrap_or_default()).map_err(|it| Fault::new(*at, &it))?);
        tokens.drain(..2);
    }
    let is_group = matches!(tokens.first(), Some((_, Token::Keyword("{"))));
    let begins_with_keyword = matches!(tokens.first(), Some((_, Token::Keyword(_))));
    let mut compiler = Compiler::new(tokens, start);
    let is_chain = compiler.chain()?;
    let outline = match compiler.tokens.peek() {
        None if is_group && !is_chain => Some(Outline::Unit),
        None => (is_chain || begins_with_keyword).then_some(Outline::Chain),
        Some(_) => Some(Outline::List { is_terminated }),
    };
    if compiler.end_of_chain()? {
        compiler.list(&[], (start, ""))?;
    }
    match (background.as_ref(), outline) {
        (Some((at, _)), Some(Outline::List { .. })) => return Err(Fault::new(*at, ONLY_AT_THE_END)),
        _ if timeout.is_some() && outline != Some(Outline::Unit) => {
            return Err(Fault::new(start, "`timeout N { …; }` must stand alone on its line"));
        }
        _ => {}
    }
    let timeout = timeout.filter(|limit| !limit.is_zero());
    Ok(Line { code: Rc::new(compiler.ops), outline, background: background.is_some(), timeout })
}

/// The commands in `$(…)` or between backticks.
pub(super) fn substitution(tokens: Tokens, start: usize) -> Result<Code, Fault> {
    let mut compiler = Compiler::new(tokens, start);
    compiler.list(&[], (start, ""))?;
    Ok(Rc::new(compiler.ops))
}

/// The keyword that began a loop, an `if` or a group, with its offset.
type Opener = (usize, &'static str);

struct Compiler {
    tokens: Peekable<std::vec::IntoIter<(usize, Token)>>,
    ops: Vec<Op>,
    start: usize,
    depth: usize,
    open_loops: usize,
}

impl Compiler {
    fn new(tokens: Tokens, start: usize) -> Compiler {
        Compiler { tokens: tokens.into_iter().peekable(), ops: Vec::new(), start, depth: 0, open_loops: 0 }
    }

    fn take(&mut self, is_wanted: fn(&Token) -> bool) -> Option<(usize, Token)> {
        self.tokens.next_if(|(_, token)| is_wanted(token))
    }

    /// Adds a step, and returns its place so that `land` can give it its target.
    fn emit(&mut self, op: Op) -> usize {
        self.ops.push(op);
        self.ops.len() - 1
    }

    /// Has the step at `place` lead to the next one that is added.
    fn land(&mut self, place: usize) {
        let here = self.ops.len();
        if let Some(Op::Jump(to) | Op::JumpIf { to, .. } | Op::Enter { end: to, .. }) = self.ops.get_mut(place) {
            *to = here;
        }
    }

    /// Reads commands up to one of `closers`, and returns which. With none, it reads to the end.
    fn list(&mut self, closers: &[&str], (opened, opener): Opener) -> Result<&'static str, Fault> {
        let known = self.ops.len();
        loop {
            while self.take(|token| matches!(token, Token::LineEnd)).is_some() {}
            match (self.tokens.peek(), closers.last()) {
                (None, None) => return Ok(""),
                (None, Some(closer)) => {
                    return Err(Fault::incomplete(
                        opened,
                        &format!("this `{opener}` has no `{closer}`. Add it after `;` or on a new line"),
                    ));
                }
                (Some(&(at, Token::Keyword(keyword))), _) if closers.contains(&keyword) => {
                    if self.ops.len() == known {
                        return Err(Fault::new(at, &format!("a command must come before `{keyword}`")));
                    }
                    self.tokens.next();
                    return Ok(keyword);
                }
                _ => {}
            }
            self.chain()?;
            self.end_of_chain()?;
        }
    }

    /// Reads the `;` or line end after a command, and says whether anything is left.
    fn end_of_chain(&mut self) -> Result<bool, Fault> {
        match self.tokens.peek() {
            None => return Ok(false),
            Some((_, Token::Keyword("done" | "fi" | "}" | "do" | "then" | "else" | "elif"))) => {}
            Some((_, Token::Semicolon | Token::LineEnd)) => drop(self.tokens.next()),
            Some((at, Token::Background)) => return Err(Fault::new(*at, ONLY_AT_THE_END)),
            Some((at, Token::Word(_) | Token::Assignment(..) | Token::Keyword(_))) => {
                return Err(Fault::new(*at, "`;` or a new line must come before this"));
            }
            Some((at, _)) => {
                let advice = "Write `>> FILE` after the commands inside it, and then read the file";
                return Err(Fault::new(
                    *at,
                    &format!("a loop, an `if` or a group cannot be piped or redirected. {advice}"),
                ));
            }
        }
        Ok(true)
    }

    /// Reads commands that are joined by `&&` and `||`, and says whether there were several.
    fn chain(&mut self) -> Result<bool, Fault> {
        self.command()?;
        let mut has_several = false;
        while let Some((at, operator)) = self.take(|token| matches!(token, Token::And | Token::Or)) {
            let succeeded = matches!(operator, Token::Or);
            if self.tokens.peek().is_none() {
                return Err(Fault::incomplete(
                    at,
                    &format!("a command must follow `{}`", if succeeded { "||" } else { "&&" }),
                ));
            }
            let skip = self.emit(Op::JumpIf { succeeded, to: 0 });
            self.command()?;
            self.land(skip);
            has_several = true;
        }
        Ok(has_several)
    }

    fn command(&mut self) -> Result<(), Fault> {
        let Some((at, Token::Keyword(keyword))) = self.take(|token| matches!(token, Token::Keyword(_))) else {
            return self.pipeline();
        };
        if self.depth == MAX_DEPTH {
            return Err(Fault::new(at, &format!("this is nested more than {MAX_DEPTH} deep, which is the limit")));
        }
        self.depth += 1;
        match keyword {
            "!" => {
                self.command()?;
                self.emit(Op::Not);
            }
            "{" => drop(self.list(&["}"], (at, keyword))?),
            "if" => self.condition((at, keyword))?,
            "for" | "while" | "until" => self.repetition((at, keyword))?,
            _ => return Err(Fault::new(at, &format!("`{keyword}` is out of place. {FORMS}"))),
        }
        self.depth -= 1;
        Ok(())
    }

    fn condition(&mut self, opener: Opener) -> Result<(), Fault> {
        let (mut exits, mut closer) = (Vec::new(), "elif");
        while closer == "elif" {
            self.list(&["then"], opener)?;
            let skip = self.emit(Op::JumpIf { succeeded: false, to: 0 });
            closer = self.list(&["elif", "else", "fi"], opener)?;
            exits.push(self.emit(Op::Jump(0)));
            self.land(skip);
        }
        if closer == "else" {
            self.list(&["fi"], opener)?;
        } else {
            self.emit(Op::Succeed);
        }
        exits.into_iter().for_each(|exit| self.land(exit));
        Ok(())
    }

    fn repetition(&mut self, opener: Opener) -> Result<(), Fault> {
        self.open_loops += 1;
        let mut exits = Vec::new();
        if opener.1 == "for" {
            let enter = self.for_header(opener.0)?;
            exits.push(self.emit(enter));
        } else {
            exits.push(self.emit(Op::Enter { variable: None, words: Vec::new(), end: 0 }));
            self.list(&["do"], opener)?;
            exits.push(self.emit(Op::JumpIf { succeeded: opener.1 == "until", to: 0 }));
        }
        self.list(&["done"], opener)?;
        self.emit(Op::Again);
        exits.into_iter().for_each(|exit| self.land(exit));
        self.emit(Op::Leave);
        self.open_loops -= 1;
        Ok(())
    }

    fn for_header(&mut self, at: usize) -> Result<Op, Fault> {
        let mut words = Vec::new();
        while let Some((_, Token::Word(word))) = self.take(|token| matches!(token, Token::Word(_))) {
            words.push(word);
        }
        self.take(|token| matches!(token, Token::Semicolon));
        while self.take(|token| matches!(token, Token::LineEnd)).is_some() {}
        let message = "write this loop as `for NAME in WORDS; do COMMANDS; done`";
        let variable = match words.as_slice() {
            [name, word, ..] if is_name(&name.sketch()) && word.sketch() == "in" => name.sketch(),
            _ => return Err(Fault::new(at, message)),
        };
        match self.tokens.next() {
            Some((_, Token::Keyword("do"))) => {
                Ok(Op::Enter { variable: Some(variable), words: words.split_off(2), end: 0 })
            }
            Some((at, _)) => Err(Fault::new(at, message)),
            None => Err(Fault::incomplete(at, &format!("this `for` has no `do`: {message}"))),
        }
    }

    fn pipeline(&mut self) -> Result<(), Fault> {
        let new_call = || Call { assignments: Vec::new(), words: Vec::new(), errors: Errors::Shown };
        let (mut pipe, mut call, mut last_pipe) = (Pipe::default(), new_call(), None);
        let start = self.tokens.peek().map_or(self.start, |(at, _)| *at);
        while let Some((at, token)) = self.take(|token| matches!(token, Token::Pipe) || !token.precedes_command()) {
            let refuse = |message| Err(Fault::new(at, message));
            let mut file = || match self.tokens.next() {
                Some((_, Token::Word(name))) if !file_name(&name.sketch()).is_empty() => Ok(name),
                _ => Err(Fault::new(at, "a file name must follow this redirection")),
            };
            match token {
                Token::Word(word) => call.words.push(word),
                Token::Assignment(name, _) if name == "IFS" => {
                    return refuse("`IFS` cannot be changed. Split text with `tr` or `cut`");
                }
                Token::Assignment(name, value) => call.assignments.push((name, value)),
                Token::Pipe if call.words.is_empty() => return refuse("a command must come before `|`"),
                Token::Pipe if pipe.output.is_some() => {
                    return refuse("output that goes to a file cannot also be piped");
                }
                Token::Pipe if pipe.calls.len() + 1 == MAX_STAGES => {
                    return refuse(&format!("this pipeline has more than {MAX_STAGES} commands, which is the limit"));
                }
                Token::Pipe => {
                    pipe.calls.push(std::mem::replace(&mut call, new_call()));
                    last_pipe = Some(at);
                    if let Some((at, Token::Keyword(_))) = self.tokens.peek() {
                        let advice = "Write `for x in $(COMMAND); do …; done`, or use `xargs`";
                        return Err(Fault::new(*at, &format!("only a program can read from a pipe. {advice}")));
                    }
                }
                Token::Read | Token::HereDocument(_) if last_pipe.is_some() => {
                    return refuse("only the first command of a pipeline can read a file or a here-document");
                }
                Token::Read => pipe.input_file = Some(file()?),
                Token::HereDocument(_) if pipe.here_document.is_some() => {
                    return refuse("a command can have only one here-document");
                }
                Token::HereDocument(document) => pipe.here_document = Some(document),
                Token::Write | Token::Append if pipe.output.is_some() || call.errors == Errors::Merged => {
                    return refuse("send output to one file only, and put any `2>&1` after its name");
                }
                Token::Write | Token::Append => pipe.output = Some((file()?, matches!(token, Token::Append))),
                Token::MergeErrors => call.errors = Errors::Merged,
                Token::WriteErrors if file().is_ok_and(|name| file_name(&name.sketch()) == NULL_DEVICE) => {
                    call.errors = Errors::Dropped
                }
                Token::WriteErrors => return refuse("errors can be redirected only with `2>&1` or `2>/dev/null`"),
                _ => return refuse("`;` or a new line must come before this"),
            }
        }
        if call.words.is_empty() && (call.assignments.is_empty() || last_pipe.is_some() || pipe.output.is_some()) {
            return Err(match (last_pipe, self.tokens.peek()) {
                (Some(at), next) => Fault { incomplete: next.is_none(), ..Fault::new(at, "a command must follow `|`") },
                (None, Some((at, _))) if *at == start => Fault::new(start, "a command must come before this"),
                _ if pipe.input_file.is_some() => {
                    Fault::new(start, "this has no command. To read a file, use `cat FILE`")
                }
                _ => Fault::new(start, "this line has no command. To write a file, use `cat > FILE <<'EOF'`"),
            });
        }
        let name = call.words.first().filter(|_| last_pipe.is_none()).map(|word| word.sketch()).unwrap_or_default();
        let op = match name.as_str() {
            "break" | "continue" if self.open_loops == 0 || call.words.len() > 1 => {
                return Err(Fault::new(start, &format!("`{name}` works only in a loop, and without a number")));
            }
            "break" => Op::Break,
            "continue" => Op::Continue,
            _ => {
                pipe.calls.push(call);
                Op::Run(Box::new(pipe))
            }
        };
        self.emit(op);
        Ok(())
    }
}

const FORMS: &str = "Write `for NAME in WORDS; do …; done`, `while COMMAND; do …; done` or `if COMMAND; then …; fi`";
