//! Turns a Go template's text into nodes.

use schedlab_api::Value;

use super::{Expression, Keyword, Node};

/// How deep blocks, declarations, brackets and pipes may nest. Running a template recurses as deep.
const MAX_NESTING: usize = 32;

pub fn template(text: &str) -> Result<Vec<Node>, String> {
    match (Parser { rest: text }).nodes(0)? {
        (nodes, None) => Ok(nodes),
        (_, Some(words)) => Err(format!("unexpected {{{{{}}}}}", words.join(" "))),
    }
}

fn deeper(depth: usize) -> Result<usize, String> {
    if depth < MAX_NESTING { Ok(depth + 1) } else { Err(format!("the template nests more than {MAX_NESTING} deep")) }
}

type Words<'t> = Vec<&'t str>;

struct Parser<'t> {
    rest: &'t str,
}

impl<'t> Parser<'t> {
    /// Reads up to the end of the text, or to an `else` or `end`, whose words it returns.
    fn nodes(&mut self, mut depth: usize) -> Result<(Vec<Node>, Option<Words<'t>>), String> {
        let mut nodes = Vec::new();
        while let Some((text, action)) = self.rest.split_once("{{") {
            let trimmed = action.strip_prefix("- ");
            nodes.push(Node::Text(if trimmed.is_some() { text.trim_end() } else { text }.into()));
            self.rest = trimmed.unwrap_or(action);
            let words = self.words()?;
            nodes.push(match words.as_slice() {
                ["else" | "end", ..] => return Ok((nodes, Some(words))),
                [keyword @ ("if" | "with" | "range"), rest @ ..] => self.block(keyword, rest, deeper(depth)?)?,
                [name, ":=", rest @ ..] => {
                    depth = deeper(depth)?;
                    Node::Declare((*name).into(), pipeline(rest, depth)?)
                }
                _ => Node::Print(pipeline(&words, depth)?),
            });
        }
        nodes.push(Node::Text(std::mem::take(&mut self.rest).into()));
        Ok((nodes, None))
    }

    fn block(&mut self, keyword: &str, words: &[&str], depth: usize) -> Result<Node, String> {
        let (variables, subject) = words.split_at(words.iter().position(|word| *word == ":=").map_or(0, |at| at + 1));
        let variables = variables.iter().filter(|word| word.starts_with('$')).map(|word| (*word).into()).collect();
        let (body, ending) = self.nodes(depth)?;
        let otherwise = match ending.as_deref() {
            Some(["end"]) => Vec::new(),
            Some(["else", keyword @ ("if" | "with"), rest @ ..]) => vec![self.block(keyword, rest, deeper(depth)?)?],
            Some(["else"]) => match self.nodes(depth)? {
                (nodes, Some(ending)) if ending == ["end"] => nodes,
                _ => return Err("expected {{end}}".into()),
            },
            _ => return Err("expected {{end}}".into()),
        };
        let keyword = match keyword {
            "if" => Keyword::If,
            "with" => Keyword::With,
            _ => Keyword::Range,
        };
        Ok(Node::Block { keyword, variables, subject: pipeline(subject, depth)?, body, otherwise })
    }

    /// Reads an action's words, and its closing braces.
    fn words(&mut self) -> Result<Words<'t>, String> {
        let mut words = Vec::new();
        loop {
            let rest = self.rest.trim_start();
            if let Some(after) = rest.strip_prefix("}}").or(rest.strip_prefix("-}}").map(str::trim_start)) {
                self.rest = after;
                return Ok(words);
            }
            let length = match rest.chars().next() {
                Some(')') if rest.starts_with(").") => word_length(&rest[1..]).map(|length| length + 1),
                Some('(' | ')' | '|' | ',') => Some(1),
                Some(':') if rest.starts_with(":=") => Some(2),
                Some('"') => crate::jsonpath::split_outside_quotes(&rest[1..], '"').map(|(inside, _)| inside.len() + 2),
                _ => {
                    rest.find(|next: char| next.is_whitespace() || "()|,:}".contains(next)).filter(|length| *length > 0)
                }
            };
            let (word, after) = rest.split_at(length.ok_or("unclosed action")?);
            words.push(word);
            self.rest = after;
        }
    }
}

fn word_length(text: &str) -> Option<usize> {
    text.find(|next: char| next.is_whitespace() || "()|,:}".contains(next)).filter(|length| *length > 0)
}

/// Reads `a | f b`, in which each command's value is the last argument of the next.
fn pipeline(mut words: &[&str], depth: usize) -> Result<Expression, String> {
    let expression = commands(&mut words, depth)?;
    if words.is_empty() { Ok(expression) } else { Err("unexpected right paren".into()) }
}

fn commands(words: &mut &[&str], mut depth: usize) -> Result<Expression, String> {
    let mut piped = None;
    loop {
        depth = deeper(depth)?;
        let mut operands = Vec::new();
        while let [word, rest @ ..] = *words
            && !word.starts_with(['|', ')'])
        {
            *words = rest;
            if *word == "(" {
                let inside = commands(words, depth)?;
                let (closing, rest) = words.split_first().ok_or("unclosed left paren")?;
                *words = rest;
                // The closing bracket may carry fields, as in `(index .items 0).kind`.
                let keys = closing.split('.').skip(1).map(|key| Expression::Constant(key.into()));
                operands.push(Expression::Call("index".into(), [inside].into_iter().chain(keys).collect()));
            } else {
                operands.push(operand(word)?);
            }
        }
        let mut operands = operands.into_iter().chain(piped.take());
        let command = match (operands.next().ok_or("missing value for command")?, operands.collect::<Vec<_>>()) {
            (only, arguments) if arguments.is_empty() => only,
            (Expression::Call(function, none), arguments) if none.is_empty() => Expression::Call(function, arguments),
            _ => return Err("can't give argument to non-function".into()),
        };
        match words.strip_prefix(&["|"]) {
            Some(rest) => (*words, piped) = (rest, Some(command)),
            None => return Ok(command),
        }
    }
}

fn operand(word: &str) -> Result<Expression, String> {
    if word.starts_with(['.', '$']) {
        let mut parts = word.split('.').map(String::from);
        return Ok(Expression::Path(parts.next().unwrap_or_default(), parts.filter(|key| !key.is_empty()).collect()));
    }
    match serde_json::from_str::<Value>(word) {
        Ok(constant) => Ok(Expression::Constant(constant)),
        Err(_) if super::functions::NAMES.contains(&word) => Ok(Expression::Call(word.into(), Vec::new())),
        Err(_) => Err(format!("{word} is not one of the functions here: {}", super::functions::NAMES.join(", "))),
    }
}
