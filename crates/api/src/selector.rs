//! Choosing objects by their labels or fields.

mod field;
mod parse;

use std::fmt;

pub use self::field::{FieldSelector, FieldTerm};
use crate::compact::Sort;
use crate::{Labels, Object, Value};

/// How a [`Requirement`] tests a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    /// The label has one of the values.
    In,
    /// The label is absent, or has none of the values.
    NotIn,
    /// The label is present.
    Exists,
    /// The label is absent.
    DoesNotExist,
    /// The label is a whole number above the one value.
    Gt,
    /// The label is a whole number below the one value.
    Lt,
}

impl Operator {
    /// The name that the API gives it.
    pub fn as_str(self) -> &'static str {
        match self {
            Operator::In => "In",
            Operator::NotIn => "NotIn",
            Operator::Exists => "Exists",
            Operator::DoesNotExist => "DoesNotExist",
            Operator::Gt => "Gt",
            Operator::Lt => "Lt",
        }
    }

    /// The operator with exactly this name.
    pub fn parse(text: &str) -> Option<Operator> {
        [Operator::In, Operator::NotIn, Operator::Exists, Operator::DoesNotExist, Operator::Gt, Operator::Lt]
            .into_iter()
            .find(|operator| operator.as_str() == text)
    }
}

/// A test of one label.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Requirement {
    /// The label's key.
    pub key: String,
    /// The test.
    pub operator: Operator,
    /// What the label is compared with.
    pub values: Vec<String>,
}

impl Requirement {
    /// Reads an item of `matchExpressions` or `matchFields`. It is `None` without a valid operator.
    pub fn from_value(value: &Value) -> Option<Requirement> {
        Some(Requirement {
            key: value["key"].text().to_owned(),
            operator: Operator::parse(value["operator"].text())?,
            values: value["values"].items().iter().map(|value| value.text().to_owned()).collect(),
        })
    }

    /// Whether an object passes, given its value for the label.
    pub fn admits(&self, label: Option<&str>) -> bool {
        let is_listed = || label.is_some_and(|label| self.values.iter().any(|value| value == label));
        let numbers = || match self.values.as_slice() {
            [bound] => Some((label?.parse::<i64>().ok()?, bound.parse::<i64>().ok()?)),
            _ => None,
        };
        match self.operator {
            Operator::In => is_listed(),
            Operator::NotIn => !is_listed(),
            Operator::Exists => label.is_some(),
            Operator::DoesNotExist => label.is_none(),
            Operator::Gt => numbers().is_some_and(|(number, bound)| number > bound),
            Operator::Lt => numbers().is_some_and(|(number, bound)| number < bound),
        }
    }
}

/// As in a `-l` argument: `zone in (a,b)`, `!gpu`, `cores>4`.
impl fmt::Display for Requirement {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut values = self.values.clone();
        values.order();
        let (key, values) = (&self.key, values.join(","));
        match self.operator {
            Operator::In => write!(formatter, "{key} in ({values})"),
            Operator::NotIn => write!(formatter, "{key} notin ({values})"),
            Operator::Exists => formatter.write_str(key),
            Operator::DoesNotExist => write!(formatter, "!{key}"),
            Operator::Gt => write!(formatter, "{key}>{values}"),
            Operator::Lt => write!(formatter, "{key}<{values}"),
        }
    }
}

/// A label selector: requirements that must all hold. The default selects everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Selector {
    requirements: Vec<Requirement>,
    /// For each requirement, whether it was written `a=b` or `a!=b` rather than as a set. Only printing cares.
    written_as_equality: Vec<bool>,
    selects_nothing: bool,
}

impl Selector {
    /// The selector that matches every object.
    pub fn everything() -> Selector {
        Selector::default()
    }

    /// The selector that matches no object.
    pub fn nothing() -> Selector {
        Selector { selects_nothing: true, ..Selector::default() }
    }

    /// Reads a `-l` argument.
    pub fn parse(text: &str) -> Result<Selector, String> {
        parse::selector(text)
    }

    /// Reads a LabelSelector. Null selects nothing, as does an unknown operator; `{}` selects everything.
    pub fn from_value(value: &Value) -> Selector {
        if value.is_null() {
            return Selector::nothing();
        }
        let mut selector = Selector::everything();
        value["matchLabels"].entries().for_each(|(key, value)| selector.push_equality(key, value.text()));
        for expression in value["matchExpressions"].items() {
            let Some(requirement) = Requirement::from_value(expression) else { return Selector::nothing() };
            selector.push(requirement, false);
        }
        selector
    }

    /// The selector of objects that have all these labels.
    pub fn from_labels(labels: &Labels) -> Selector {
        let mut selector = Selector::everything();
        labels.iter().for_each(|(key, value)| selector.push_equality(key, value));
        selector
    }

    /// This selector, narrowed by one more requirement.
    pub fn with(mut self, requirement: Requirement) -> Selector {
        self.push(requirement, false);
        self
    }

    /// Whether an object with these labels is selected.
    pub fn matches(&self, labels: &Labels) -> bool {
        !self.selects_nothing
            && self.requirements.iter().all(|requirement| requirement.admits(labels.get(&requirement.key)))
    }

    /// The requirements as they were written, `matchLabels` first.
    pub fn requirements(&self) -> &[Requirement] {
        &self.requirements
    }

    /// Whether it has no requirement and so matches every object.
    pub fn is_everything(&self) -> bool {
        !self.selects_nothing && self.requirements.is_empty()
    }

    /// Whether it is [`Selector::nothing`].
    pub fn is_nothing(&self) -> bool {
        self.selects_nothing
    }

    fn push_equality(&mut self, key: &str, value: &str) {
        self.push(Requirement { key: key.into(), operator: Operator::In, values: vec![value.into()] }, true);
    }

    fn push(&mut self, requirement: Requirement, as_equality: bool) {
        if !self.selects_nothing {
            self.requirements.push(requirement);
            self.written_as_equality.push(as_equality);
        }
    }
}

/// As kubectl prints it, in order of key: `app=web,zone in (a,b)`. It is empty without requirements.
impl fmt::Display for Selector {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut order: Vec<usize> = (0..self.requirements.len()).collect();
        order.order_by_key(|&index| &self.requirements[index].key);
        for (position, index) in order.into_iter().enumerate() {
            let requirement = &self.requirements[index];
            formatter.write_str(if position == 0 { "" } else { "," })?;
            if self.written_as_equality[index] {
                let sign = if requirement.operator == Operator::In { "=" } else { "!=" };
                write!(formatter, "{}{sign}{}", requirement.key, requirement.values.join(","))?;
            } else {
                requirement.fmt(formatter)?;
            }
        }
        Ok(())
    }
}
