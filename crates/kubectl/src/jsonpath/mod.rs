//! kubectl's dialect of JSONPath: text with `{…}` actions, `range` and `end`, slices, unions and filters.
//!
//! Nesting and work are both bounded, so any template ends quickly on any object.

mod evaluate;
mod parse;

use schedlab_api::Value;

use evaluate::Evaluator;
pub(crate) use parse::split_outside_quotes;

/// A parsed template, such as `{range .items[*]}{.metadata.name}{"\n"}{end}`.
#[derive(Clone)]
pub struct JsonPath {
    pieces: Vec<Piece>,
    strict: bool,
}

#[derive(Clone)]
enum Piece {
    Print(Vec<Step>),
    Range(Vec<Step>, Vec<Piece>),
}

#[derive(Clone)]
enum Step {
    Literal(Value),
    /// A mistake that kubectl reports only when it runs the template.
    Mistake(String),
    Field(String),
    Wildcard,
    Descend,
    Index(i64),
    Slice {
        start: Option<i64>,
        end: Option<i64>,
        step: Option<i64>,
    },
    Union(Vec<Vec<Step>>),
    Filter {
        left: Vec<Step>,
        comparison: Option<(Comparison, Vec<Step>)>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl JsonPath {
    /// Reads a template, as `-o jsonpath=` takes it.
    pub fn parse(template: &str) -> Result<JsonPath, String> {
        Ok(JsonPath { pieces: parse::template(template)?, strict: false })
    }

    /// Reads a single path whose braces and first dot are optional, as `--sort-by` and custom columns take it.
    pub fn parse_relaxed(path: &str) -> Result<JsonPath, String> {
        let bare = path.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(path);
        if bare.is_empty() || bare.contains(['{', '}']) {
            return Err("unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or \
                        '{.name1.name2}'"
                .into());
        }
        JsonPath::parse(&format!("{{.{}}}", bare.strip_prefix('.').unwrap_or(bare)))
    }

    /// Chooses whether a missing field is an error. By default it yields nothing.
    pub fn strict(self, strict: bool) -> JsonPath {
        JsonPath { strict, ..self }
    }

    /// The values that each action or stretch of text yields, in the order in which they would be printed.
    pub fn find<'v>(&'v self, root: &'v Value) -> Result<Vec<Vec<&'v Value>>, String> {
        let mut found = Vec::new();
        Evaluator::new(self.strict, root).pieces(&self.pieces, root, &mut found)?;
        Ok(found)
    }

    /// Fills the template in.
    pub fn render(&self, root: &Value) -> Result<String, String> {
        let mut out = String::new();
        for values in self.find(root)? {
            for (index, value) in values.into_iter().enumerate() {
                if index > 0 {
                    out.push(' ');
                }
                match value {
                    Value::String(text) => out.push_str(text),
                    _ => out.push_str(&crate::print::json::compact(value)),
                }
                crate::print::check_size(out.len())?;
            }
        }
        Ok(out)
    }
}
