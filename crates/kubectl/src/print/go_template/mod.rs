//! The part of Go's templates that people use with `-o go-template`: fields, `range`, `if`, `with`, variables, pipes,
//! and a few functions. Anything else is an error that says so.

mod functions;
mod parse;

use std::borrow::Cow;

use schedlab_api::Value;

use super::{check_size, go_value};

/// Loops within loops multiply, so a template gets this many steps and no more.
const MAX_STEPS: usize = 5_000_000;

#[derive(Clone)]
pub struct GoTemplate {
    nodes: Vec<Node>,
    strict: bool,
}

#[derive(Clone)]
enum Node {
    Text(String),
    Print(Expression),
    Declare(String, Expression),
    Block { keyword: Keyword, variables: Vec<String>, subject: Expression, body: Vec<Node>, otherwise: Vec<Node> },
}

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    If,
    With,
    Range,
}

#[derive(Clone)]
enum Expression {
    Constant(Value),
    /// Keys to follow from a variable, or from the dot if its name is empty.
    Path(String, Vec<String>),
    Call(String, Vec<Expression>),
}

impl GoTemplate {
    pub fn parse(text: &str, strict: bool) -> Result<GoTemplate, String> {
        Ok(GoTemplate { nodes: parse::template(text)?, strict })
    }

    pub fn render(&self, root: &Value) -> Result<String, String> {
        let mut run = Run { out: String::new(), steps: 0, strict: self.strict };
        run.nodes(&self.nodes, root, &Scope { name: "$", value: root, outer: None })?;
        Ok(run.out)
    }
}

/// A variable, and those declared before it.
struct Scope<'s> {
    name: &'s str,
    value: &'s Value,
    outer: Option<&'s Scope<'s>>,
}

struct Run {
    out: String,
    steps: usize,
    strict: bool,
}

impl Run {
    fn spend(&mut self, steps: usize) -> Result<(), String> {
        self.steps += steps;
        if self.steps > MAX_STEPS { Err("the template does too much work".into()) } else { Ok(()) }
    }

    fn nodes(&mut self, nodes: &[Node], dot: &Value, scope: &Scope) -> Result<(), String> {
        self.spend(1 + nodes.len())?;
        let mut rest = nodes;
        while let [node, after @ ..] = rest {
            match node {
                Node::Text(text) => self.out.push_str(text),
                Node::Print(expression) => match &*self.evaluate(expression, dot, scope)? {
                    Value::Null => self.out.push_str("<no value>"),
                    value => self.out.push_str(&go_value(value)),
                },
                Node::Declare(name, expression) => {
                    let value = self.evaluate(expression, dot, scope)?;
                    return self.nodes(after, dot, &Scope { name, value: &value, outer: Some(scope) });
                }
                Node::Block { keyword, variables, subject, body, otherwise } => {
                    let subject = self.evaluate(subject, dot, scope)?;
                    match keyword {
                        _ if !functions::is_true(&subject) => self.nodes(otherwise, dot, scope)?,
                        Keyword::If => self.body(body, variables, (&Value::Null, &subject), dot, scope)?,
                        Keyword::With => self.body(body, variables, (&Value::Null, &subject), &subject, scope)?,
                        Keyword::Range => {
                            for (key, item) in functions::members(&subject)? {
                                self.body(body, variables, (&key, item), item, scope)?;
                            }
                        }
                    }
                }
            }
            check_size(self.out.len())?;
            rest = after;
        }
        Ok(())
    }

    /// Runs a block's body. Its last variable takes the value, and the one before that takes the key.
    fn body(
        &mut self,
        body: &[Node],
        variables: &[String],
        (key, value): (&Value, &Value),
        dot: &Value,
        scope: &Scope,
    ) -> Result<(), String> {
        let name = |from_end: usize| variables.iter().rev().nth(from_end).map_or("", String::as_str);
        let outer = Scope { name: name(1), value: key, outer: Some(scope) };
        self.nodes(body, dot, &Scope { name: name(0), value, outer: Some(&outer) })
    }

    fn evaluate<'v>(
        &mut self,
        expression: &'v Expression,
        dot: &'v Value,
        scope: &'v Scope,
    ) -> Result<Cow<'v, Value>, String> {
        match expression {
            Expression::Constant(value) => Ok(Cow::Borrowed(value)),
            Expression::Path(variable, keys) => {
                let mut value = dot;
                if !variable.is_empty() {
                    let found =
                        std::iter::successors(Some(scope), |scope| scope.outer).find(|scope| scope.name == variable);
                    value = found.ok_or(format!("undefined variable \"{variable}\""))?.value;
                }
                for key in keys {
                    if self.strict && value.get(key).is_none() {
                        return Err(format!("map has no entry for key \"{key}\""));
                    }
                    value = &value[key];
                }
                Ok(Cow::Borrowed(value))
            }
            Expression::Call(function, arguments) => {
                let arguments = arguments.iter().map(|argument| self.evaluate(argument, dot, scope));
                let arguments: Vec<Cow<Value>> = arguments.collect::<Result<_, _>>()?;
                let result =
                    functions::call(function, &arguments.iter().map(|argument| &**argument).collect::<Vec<_>>())?;
                // A result is a copy, and costs by its size.
                self.spend(1 + result.to_string().len() / 16)?;
                Ok(Cow::Owned(result))
            }
        }
    }
}
