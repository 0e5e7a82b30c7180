//! Runs a template's steps over an object.

use std::cmp::Ordering;

use schedlab_api::Value;
use schedlab_api::object::Object;

use super::{Comparison, Piece, Step};

/// Values that a template may visit for each item of a list. Unions and descents multiply, so a short template could
/// otherwise run for years.
const VISITS_PER_ITEM: usize = 2_000;
const VISITS_AT_LEAST: usize = 2_000_000;

pub struct Evaluator {
    strict: bool,
    visits_left: usize,
}

impl Evaluator {
    pub fn new(strict: bool, root: &Value) -> Self {
        Evaluator {
            strict,
            visits_left: root["items"].items().len().saturating_mul(VISITS_PER_ITEM).max(VISITS_AT_LEAST),
        }
    }

    fn visit(&mut self, count: usize) -> Result<(), String> {
        self.visits_left = self.visits_left.saturating_sub(count);
        if self.visits_left == 0 { Err("the template does too much work".into()) } else { Ok(()) }
    }

    pub fn pieces<'v>(
        &mut self,
        pieces: &'v [Piece],
        current: &'v Value,
        found: &mut Vec<Vec<&'v Value>>,
    ) -> Result<(), String> {
        for piece in pieces {
            match piece {
                Piece::Print(steps) => found.push(self.steps(steps, vec![current])?),
                Piece::Range(steps, body) => {
                    for item in self.steps(steps, vec![current])? {
                        self.pieces(body, item, found)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn steps<'v>(&mut self, steps: &'v [Step], mut values: Vec<&'v Value>) -> Result<Vec<&'v Value>, String> {
        self.visit(1 + steps.len() + values.len())?;
        for step in steps {
            let mut next = Vec::new();
            if let Step::Union(choices) = step {
                for choice in choices {
                    next.extend(self.steps(choice, values.clone())?);
                }
            } else {
                for value in &values {
                    let before = next.len();
                    self.step(step, value, &mut next)?;
                    self.visit(1 + next.len() - before)?;
                }
            }
            if let Step::Field(name) = step
                && self.strict
                && next.is_empty()
                && !values.is_empty()
            {
                return Err(format!("{name} is not found"));
            }
            values = next;
        }
        Ok(values)
    }

    fn step<'v>(&mut self, step: &'v Step, value: &'v Value, next: &mut Vec<&'v Value>) -> Result<(), String> {
        match step {
            Step::Literal(literal) => next.push(literal),
            Step::Mistake(message) => return Err(message.clone()),
            Step::Field(name) => next.extend(value.get(name)),
            Step::Wildcard => next.extend(children(value)),
            Step::Descend => {
                let mut unvisited = vec![value];
                while let Some(parent) = unvisited.pop() {
                    let children = children(parent);
                    self.visit(1)?;
                    if !children.is_empty() {
                        next.push(parent);
                    }
                    unvisited.extend(children.into_iter().rev());
                }
            }
            Step::Index(_) | Step::Slice { .. } | Step::Union(_) if value.is_null() => {}
            Step::Index(index) => {
                let items = list(value)?;
                let index = from_start(*index, items);
                let item = usize::try_from(index).ok().and_then(|index| items.get(index));
                next.push(item.ok_or_else(|| out_of_bounds(index, items))?);
            }
            Step::Slice { start, end, step } => {
                let step =
                    usize::try_from(step.unwrap_or(1)).ok().filter(|step| *step > 0).ok_or("step must be > 0")?;
                next.extend(slice(list(value)?, *start, *end)?.iter().step_by(step));
            }
            Step::Filter { left, comparison } => {
                for item in list(value)? {
                    if self.passes(item, left, comparison.as_ref())? {
                        next.push(item);
                    }
                }
            }
            Step::Union(_) => {}
        }
        Ok(())
    }

    fn passes(
        &mut self,
        item: &Value,
        left: &[Step],
        comparison: Option<&(Comparison, Vec<Step>)>,
    ) -> Result<bool, String> {
        let lefts = self.steps(left, vec![item]);
        let Some((comparison, right)) = comparison else {
            self.visit(1)?;
            return Ok(lefts.is_ok_and(|found| !found.is_empty()));
        };
        match (lefts?.as_slice(), self.steps(right, vec![item])?.as_slice()) {
            ([], _) | (_, []) => Ok(false),
            ([left], [right]) => compare(left, *comparison, right),
            _ => Err("can only compare one element at a time".into()),
        }
    }
}

fn children(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(map) => map.values().collect(),
        _ => value.items().iter().collect(),
    }
}

fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Object(_) => Err("map[string]interface {} is not array or slice".into()),
        _ => Err(format!("{value} is not array or slice")),
    }
}

fn from_start(index: i64, items: &[Value]) -> i64 {
    if index < 0 { index + items.len() as i64 } else { index }
}

fn out_of_bounds(index: i64, items: &[Value]) -> String {
    format!("array index out of bounds: index {index}, length {}", items.len())
}

fn slice(items: &[Value], start: Option<i64>, end: Option<i64>) -> Result<&[Value], String> {
    let length = items.len() as i64;
    let (start, end) = (from_start(start.unwrap_or(0), items), from_start(end.unwrap_or(length), items));
    if start == end {
        Ok(&[])
    } else if !(0..length).contains(&start) {
        Err(out_of_bounds(start, items))
    } else if !(0..=length).contains(&end) {
        Err(out_of_bounds(end.saturating_sub(1), items))
    } else {
        let range = items.get(start as usize..end as usize);
        range.ok_or(format!("starting index {start} is greater than ending index {end}"))
    }
}

fn compare(left: &Value, comparison: Comparison, right: &Value) -> Result<bool, String> {
    let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
    let order = match (left, right) {
        (Value::String(left), Value::String(right)) => left.cmp(right),
        (Value::Bool(left), Value::Bool(right)) if is_equality => left.cmp(right),
        (Value::Number(a), Value::Number(b)) if a.is_f64() == b.is_f64() => match (a.as_i64(), b.as_i64()) {
            (Some(left), Some(right)) => left.cmp(&right),
            _ => a.as_f64().partial_cmp(&b.as_f64()).unwrap_or(Ordering::Equal),
        },
        _ => return Err("incompatible types for comparison".into()),
    };
    Ok(match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
    })
}
