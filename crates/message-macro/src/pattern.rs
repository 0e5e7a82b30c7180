//! Turns a Fluent pattern into the marked text that `schedlab_message::internal` describes and fills in.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const CHOICE: char = '\x01';
const WORDS: char = '\x02';
const OR: &str = "\x03";
const END: char = '\x04';
const ARGUMENTS: std::ops::Range<char> = '\x10'..' ';

/// Compiles one message, and notes how it uses the caller's arguments.
pub(crate) struct Compiler<'a> {
    names: &'a [String],
    used: BTreeSet<usize>,
    counts: BTreeSet<usize>,
}

impl<'a> Compiler<'a> {
    pub fn new(names: &'a [String]) -> Self {
        Compiler { names, used: BTreeSet::new(), counts: BTreeSet::new() }
    }

    /// An argument that the message never mentions.
    pub fn unused(&self) -> Option<&String> {
        (0..self.names.len()).find(|index| !self.used.contains(index)).map(|index| &self.names[index])
    }

    /// Whether the message chooses a plural form by this argument.
    pub fn is_count(&self, index: usize) -> bool {
        self.counts.contains(&index)
    }

    pub fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let pieces = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => words(value),
            PatternElement::Placeable { expression } => self.placeable(expression),
        });
        pieces.collect()
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                words(&fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            Expression::Inline(variable) => mark(self.variable(variable)?).map(String::from),
            Expression::Select { selector, variants } => {
                let index = self.variable(selector)?;
                let mut variants = Vec::from_iter(variants);
                variants.sort_by_key(|variant| variant.default);
                let mut compiled = Vec::new();
                for variant in variants {
                    let (key, is_count) = match variant.key {
                        VariantKey::Identifier { name: "one" } => ("1", true),
                        VariantKey::Identifier { name } => (name, false),
                        VariantKey::NumberLiteral { value } => (value, true),
                    };
                    self.counts.extend(is_count.then_some(index));
                    compiled.push(format!("{key}{WORDS}{}", self.pattern(&variant.value)?));
                }
                Ok(format!("{CHOICE}{}{}{END}", mark(index)?, compiled.join(OR)))
            }
        }
    }

    fn variable(&mut self, expression: &InlineExpression<&str>) -> Result<usize, String> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("an English message may hold only text, variables, and choices by a variable".to_owned());
        };
        let index = self.names.iter().position(|name| name == id.name);
        let index = index.ok_or_else(|| format!("the message needs `{}`", id.name))?;
        self.used.insert(index);
        Ok(index)
    }
}

fn words(text: &str) -> Result<String, String> {
    if text.contains(|character| character <= END || ARGUMENTS.contains(&character)) {
        return Err("a message may not hold a control character".to_owned());
    }
    Ok(text.to_owned())
}

fn mark(argument: usize) -> Result<char, String> {
    { ARGUMENTS }.nth(argument).ok_or_else(|| format!("a message may have {} arguments at most", ARGUMENTS.count()))
}
