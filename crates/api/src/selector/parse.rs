//! The syntax of `kubectl -l`.

use super::{Operator, Requirement, Selector};
use crate::compact::Sort;
use crate::error::quoted;
use crate::names;

const SYMBOLS: [&str; 9] = ["!=", "==", "!", "=", "(", ")", ",", ">", "<"];

/// The text that is still to be read. The token at its end is `""`.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn peek(&self) -> &'a str {
        let text = self.0.trim_ascii_start();
        let ends_word = |character: char| character.is_ascii_whitespace() || "!=(),><".contains(character);
        let symbol = SYMBOLS.into_iter().find(|symbol| text.starts_with(symbol));
        symbol.unwrap_or_else(|| text.split(ends_word).next().unwrap_or(""))
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.0 = &self.0.trim_ascii_start()[token.len()..];
        token
    }

    fn take_if(&mut self, expected: &str) -> bool {
        self.peek() == expected && self.take() == expected
    }

    fn at_end_of_requirement(&self) -> bool {
        matches!(self.peek(), "" | ",")
    }
}

fn is_word(token: &str) -> bool {
    !token.is_empty() && !SYMBOLS.contains(&token)
}

pub(super) fn selector(text: &str) -> Result<Selector, String> {
    let mut tokens = Tokens(text);
    let mut selector = Selector::everything();
    let starts_requirement = |token| is_word(token) || token == "!";
    match tokens.peek() {
        "" => return Ok(selector),
        first if !starts_requirement(first) => {
            return Err(format!("found '{first}', expected: !, identifier, or 'end of string'"));
        }
        _ => {}
    }
    loop {
        let (requirement, as_equality) =
            requirement(&mut tokens).map_err(|why| format!("unable to parse requirement: {why}"))?;
        selector.push(requirement, as_equality);
        match (tokens.take(), tokens.peek()) {
            ("", _) => return Ok(selector),
            (",", next) if starts_requirement(next) => {}
            (",", next) => return Err(format!("found '{next}', expected: identifier after ','")),
            (other, _) => return Err(format!("found '{other}', expected: ',' or 'end of string'")),
        }
    }
}

/// Reads one requirement, and says whether it was written as an equality.
fn requirement(tokens: &mut Tokens) -> Result<(Requirement, bool), String> {
    let negated = tokens.take_if("!");
    let key = tokens.take();
    if !is_word(key) {
        return Err(format!("found '{key}', expected: identifier"));
    }
    refuse("<nil>", key, &names::label_key(key))?;
    let (operator, values, as_equality) = if negated {
        (Operator::DoesNotExist, Vec::new(), false)
    } else if tokens.at_end_of_requirement() {
        (Operator::Exists, Vec::new(), false)
    } else {
        match tokens.take() {
            "in" => (Operator::In, value_set(tokens)?, false),
            "notin" => (Operator::NotIn, value_set(tokens)?, false),
            "=" | "==" => (Operator::In, single_value(tokens)?, true),
            "!=" => (Operator::NotIn, single_value(tokens)?, true),
            ">" => (Operator::Gt, single_value(tokens)?, false),
            "<" => (Operator::Lt, single_value(tokens)?, false),
            other => return Err(format!("found '{other}', expected: in, notin, =, ==, !=, gt, lt")),
        }
    };
    for (index, value) in values.iter().enumerate() {
        if matches!(operator, Operator::Gt | Operator::Lt) && value.parse::<i64>().is_err() {
            refuse("values[0]", value, &["for 'Gt', 'Lt' operators, the value must be an integer".to_owned()])?;
        }
        refuse(&format!("values[{index}][{key}]"), value, &names::label_value(value))?;
    }
    Ok((Requirement { key: key.to_owned(), operator, values }, as_equality))
}

fn refuse(path: &str, value: &str, problems: &[String]) -> Result<(), String> {
    if problems.is_empty() {
        return Ok(());
    }
    Err(format!("{path}: Invalid value: {}: {}", quoted(value), problems.join("; ")))
}

fn single_value(tokens: &mut Tokens) -> Result<Vec<String>, String> {
    if tokens.at_end_of_requirement() {
        return Ok(vec![String::new()]);
    }
    match tokens.take() {
        value if is_word(value) => Ok(vec![value.to_owned()]),
        other => Err(format!("found '{other}', expected: identifier")),
    }
}

/// Reads `(a,b)`. A value that is left out is the empty string.
fn value_set(tokens: &mut Tokens) -> Result<Vec<String>, String> {
    if !tokens.take_if("(") {
        return Err(format!("found '{}' expected: '('", tokens.peek()));
    }
    let mut values = Vec::new();
    loop {
        let value = if is_word(tokens.peek()) { tokens.take() } else { "" };
        values.push(value.to_owned());
        match tokens.take() {
            "," => {}
            ")" => break,
            other if !value.is_empty() => return Err(format!("found '{other}', expected: ',' or ')'")),
            other if values.len() == 1 => return Err(format!("found '{other}', expected: ',', ')' or identifier")),
            other => return Err(format!("found '{other}', expected: ',', or identifier")),
        }
    }
    values.order();
    values.dedup();
    Ok(values)
}
