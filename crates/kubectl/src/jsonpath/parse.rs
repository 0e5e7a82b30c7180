//! Turns a template's text into pieces and steps.

use schedlab_api::Value;

use super::{Comparison, Piece, Step};

/// How deep ranges may nest, and filters within filters.
const MAX_NESTING: usize = 32;

pub fn template(text: &str) -> Result<Vec<Piece>, String> {
    let mut open_ranges: Vec<(Vec<Step>, Vec<Piece>)> = Vec::new();
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let Some(inside) = rest.strip_prefix('{') else {
            let (literal, after) = rest.split_at(rest.find('{').unwrap_or(rest.len()));
            pieces.push(Piece::Print(vec![Step::Literal(literal.into())]));
            rest = after;
            continue;
        };
        let (action, after) = split_outside_quotes(inside, '}').ok_or("unclosed action")?;
        rest = after;
        let action = action.trim_matches(' ');
        if action == "end" {
            match open_ranges.pop() {
                Some((over, outer)) => pieces = close_range(over, pieces, outer),
                None => pieces.push(Piece::Print(vec![Step::Mistake("not in range, nothing to end".into())])),
            }
        } else if let Some(over) = action.strip_prefix("range").filter(|over| !over.starts_with(char::is_alphanumeric))
        {
            check_nesting(open_ranges.len())?;
            open_ranges.push((steps(over, 0)?, std::mem::take(&mut pieces)));
        } else {
            pieces.push(Piece::Print(steps(action, 0)?));
        }
    }
    // kubectl lets the last `{end}` be left out.
    while let Some((over, outer)) = open_ranges.pop() {
        pieces = close_range(over, pieces, outer);
    }
    Ok(pieces)
}

fn close_range(over: Vec<Step>, body: Vec<Piece>, mut outer: Vec<Piece>) -> Vec<Piece> {
    outer.push(Piece::Range(over, body));
    outer
}

fn check_nesting(depth: usize) -> Result<(), String> {
    if depth < MAX_NESTING { Ok(()) } else { Err(format!("the template nests more than {MAX_NESTING} deep")) }
}

/// The text before and after the first `wanted` that is neither quoted nor escaped.
pub(crate) fn split_outside_quotes(text: &str, wanted: char) -> Option<(&str, &str)> {
    let mut quote = None;
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            _ if quote.is_none() && character == wanted => return Some((&text[..at], &text[at + 1..])),
            '\\' => drop(characters.next()),
            _ if quote == Some(character) => quote = None,
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ => {}
        }
    }
    None
}

fn steps(text: &str, depth: usize) -> Result<Vec<Step>, String> {
    check_nesting(depth)?;
    let mut steps = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        rest = if let Some(after) = rest.strip_prefix([' ', '\t', '@', '$']) {
            after
        } else if let Some(after) = rest.strip_prefix("..") {
            if matches!(steps.last(), Some(Step::Descend)) {
                return Err("invalid multiple recursive descent".into());
            }
            steps.push(Step::Descend);
            field(after, &mut steps)
        } else if let Some(after) = rest.strip_prefix('.') {
            field(after, &mut steps)
        } else if let Some(after) = rest.strip_prefix("[?(") {
            let (test, after) = split_outside_quotes(after, ')').ok_or("unterminated filter")?;
            steps.push(filter(test, depth + 1)?);
            after.strip_prefix(']').ok_or("unclosed array expect ]")?
        } else if let Some(after) = rest.strip_prefix('[') {
            let (inside, after) = after.split_once(']').ok_or("unterminated array")?;
            if inside.contains(',') {
                let choices = inside.split(',').map(|choice| subscript(choice.trim(), depth + 1));
                steps.push(Step::Union(choices.collect::<Result<_, _>>()?));
            } else {
                steps.extend(subscript(inside, depth + 1)?);
            }
            after
        } else if let Some(after) = rest.strip_prefix(['"', '\'']) {
            let (inside, after) = split_outside_quotes(after, first).ok_or("unterminated quoted string")?;
            steps.push(Step::Literal(unescape(inside)?.into()));
            after
        } else if first.is_alphanumeric() || matches!(first, '-' | '+' | '_') {
            let (word, after) = rest.split_at(rest.find(|next| next != '.' && ends_word(next)).unwrap_or(rest.len()));
            steps.push(constant(word).map_or_else(Step::Mistake, Step::Literal));
            after
        } else {
            return Err(format!("unrecognized character in action: U+{:04X} '{first}'", u32::from(first)));
        };
    }
    Ok(steps)
}

fn ends_word(character: char) -> bool {
    " \t\r\n.,[]$@{}".contains(character)
}

/// Reads a field's name, in which a backslash makes the next character part of the name, and returns what follows.
fn field<'t>(text: &'t str, steps: &mut Vec<Step>) -> &'t str {
    let mut name = String::new();
    let mut characters = text.chars();
    while !characters.as_str().starts_with(ends_word) {
        match characters.next() {
            Some('\\') => name.extend(characters.next()),
            Some(character) => name.push(character),
            None => break,
        }
    }
    match name.as_str() {
        "" => {}
        "*" => steps.push(Step::Wildcard),
        _ => steps.push(Step::Field(name)),
    }
    characters.as_str()
}

fn subscript(text: &str, depth: usize) -> Result<Vec<Step>, String> {
    // A quoted key is read as a path, so its dots need escaping too. People trip on this in real kubectl.
    if let Some(key) = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        return steps(&format!(".{key}"), depth);
    }
    let invalid = || format!("invalid array index {text}");
    let bound = |bound: &str| if bound.is_empty() { Ok(None) } else { bound.parse().map(Some).map_err(|_| invalid()) };
    let bounds: Vec<&str> = if text == "*" { vec!["", ""] } else { text.split(':').collect() };
    Ok(vec![match bounds.as_slice() {
        [index] => Step::Index(bound(index)?.unwrap_or(0)),
        [start, end] => Step::Slice { start: bound(start)?, end: bound(end)?, step: None },
        [start, end, step] => Step::Slice { start: bound(start)?, end: bound(end)?, step: bound(step)? },
        _ => return Err(invalid()),
    }])
}

fn filter(test: &str, depth: usize) -> Result<Step, String> {
    const SIGNS: [char; 4] = ['!', '<', '>', '='];
    let Some(at) = test.find(SIGNS) else {
        return Ok(Step::Filter { left: steps(test, depth)?, comparison: None });
    };
    let (left, rest) = test.split_at(at);
    let right = rest.trim_start_matches(SIGNS);
    let comparison = match rest.strip_suffix(right).unwrap_or(rest) {
        "==" => Comparison::Equal,
        "!=" => Comparison::NotEqual,
        "<" => Comparison::Less,
        "<=" => Comparison::LessOrEqual,
        ">" => Comparison::Greater,
        ">=" => Comparison::GreaterOrEqual,
        other => return Err(format!("unrecognized filter operator {other}")),
    };
    Ok(Step::Filter { left: steps(left, depth)?, comparison: Some((comparison, steps(right, depth)?)) })
}

fn constant(word: &str) -> Result<Value, String> {
    let value = serde_json::from_str::<Value>(word.strip_prefix('+').unwrap_or(word)).ok();
    value.filter(|value| value.is_number() || value.is_boolean()).ok_or(format!("unrecognized identifier {word}"))
}

fn unescape(text: &str) -> Result<String, String> {
    let mut out = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        out.push(match character {
            '\\' => match characters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some('r') => '\r',
                Some(same @ ('\\' | '"' | '\'')) => same,
                _ => return Err(format!("unquote string \"{text}\" error invalid syntax")),
            },
            _ => character,
        });
    }
    Ok(out)
}
