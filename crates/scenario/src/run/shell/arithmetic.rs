//! `$((…))`: whole numbers of 64 bits, which wrap around as bash's do.

use super::Variables;
use crate::script::MAX_DEPTH;

/// Each with its precedence. Longer spellings come before their prefixes.
const OPERATORS: [(&str, u8); 14] = [
    ("||", 1),
    ("&&", 2),
    ("==", 3),
    ("!=", 3),
    ("<=", 4),
    (">=", 4),
    ("<", 4),
    (">", 4),
    ("+", 5),
    ("-", 5),
    ("**", 7),
    ("*", 6),
    ("/", 6),
    ("%", 6),
];

const SUPPORTED: &str = "only whole numbers, variables, ( ), + - * / % **, comparisons, !, && and || are supported. \
                         To count, write `i=$((i + 1))`";

pub(super) fn evaluate(text: &str, variables: &Variables) -> Result<i64, String> {
    let mut reader = Reader { rest: text.trim(), variables };
    let value = match reader.rest {
        "" => Ok(0),
        _ if text.contains("++") => Err(SUPPORTED.to_owned()),
        _ => reader.expression(0, 0),
    };
    let value = value.and_then(|value| if reader.rest.is_empty() { Ok(value) } else { Err(SUPPORTED.to_owned()) });
    value.map_err(|problem| format!("$(({})): {problem}", text.chars().take(60).collect::<String>()))
}

struct Reader<'a> {
    rest: &'a str,
    variables: &'a Variables,
}

impl Reader<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expression(&mut self, weakest: u8, depth: usize) -> Result<i64, String> {
        let mut left = self.operand(depth)?;
        while let Some((operator, strength)) =
            OPERATORS.into_iter().find(|(it, _)| self.rest.starts_with(it)).filter(|(_, strength)| *strength >= weakest)
        {
            self.eat(operator);
            let right = self.expression(strength + u8::from(operator != "**"), depth + 1)?;
            left = match operator {
                "/" | "%" if right == 0 => return Err("division by 0".to_owned()),
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.wrapping_div(right),
                "%" => left.wrapping_rem(right),
                _ => left.wrapping_pow(right.try_into().map_err(|_| "the exponent is negative or too large")?),
            };
        }
        Ok(left)
    }

    fn operand(&mut self, depth: usize) -> Result<i64, String> {
        if depth > MAX_DEPTH {
            return Err(format!("this is nested more than {MAX_DEPTH} deep, which is the limit"));
        }
        let is_decrement =
            self.rest.strip_prefix("--").is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        if is_decrement {
            return Err(SUPPORTED.to_owned());
        }
        if self.eat("(") {
            let value = self.expression(0, depth + 1)?;
            return if self.eat(")") { Ok(value) } else { Err(SUPPORTED.to_owned()) };
        }
        if let Some(sign) = ["-", "+", "!"].into_iter().find(|sign| self.eat(sign)) {
            let value = self.operand(depth + 1)?;
            return Ok(match sign {
                "-" => value.wrapping_neg(),
                "!" => (value == 0).into(),
                _ => value,
            });
        }
        let word = self.rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
        self.eat(word);
        match word.chars().next() {
            None => Err(SUPPORTED.to_owned()),
            Some('0'..='9') => {
                number(word).ok_or_else(|| format!("`{word}` is not a number; one that begins with 0 is octal"))
            }
            Some(_) => match self.variables.read(word)?.trim() {
                "" => Ok(0),
                value => number(value).ok_or_else(|| format!("`{word}` does not hold a whole number")),
            },
        }
    }
}

fn number(text: &str) -> Option<i64> {
    match text.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => i64::from_str_radix(text, if text.trim_start_matches('-').starts_with('0') { 8 } else { 10 }).ok(),
    }
}
