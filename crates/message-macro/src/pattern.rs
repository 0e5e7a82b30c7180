//! Turns a Fluent pattern into the pieces that `schedlab-message` fills in.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use proc_macro2::TokenStream;
use quote::quote;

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

    pub fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<TokenStream, String> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            pieces.push(match element {
                PatternElement::TextElement { value } => quote!(Text(#value)),
                PatternElement::Placeable { expression } => self.placeable(expression)?,
            });
        }
        Ok(quote!(&[#(::schedlab_message::internal::Piece::#pieces),*]))
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Result<TokenStream, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                let text = fluent_syntax::unicode::unescape_unicode_to_string(value);
                Ok(quote!(Text(#text)))
            }
            Expression::Inline(variable) => {
                let index = self.variable(variable)? as u8;
                Ok(quote!(Argument(#index)))
            }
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
                    let pieces = self.pattern(&variant.value)?;
                    compiled.push(quote!((#key, #pieces)));
                }
                let index = index as u8;
                Ok(quote!(Select(#index, &[#(#compiled),*])))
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
