//! Reaching into a value by a key, a position or a JSON pointer.

use std::borrow::Cow;
use std::ops;

use super::{Map, Value};

/// A key of a map, or a position in a list.
pub trait Index {
    /// What is there.
    fn find<'v>(&self, holder: &'v Value) -> Option<&'v Value>;
    /// What is there, to change it.
    fn find_mut<'v>(&self, holder: &'v mut Value) -> Option<&'v mut Value>;
    /// The place to write to. Null becomes a map, and a missing key is added. Any other miss is a panic.
    fn place<'v>(&self, holder: &'v mut Value) -> &'v mut Value;
}

impl Index for str {
    fn find<'v>(&self, holder: &'v Value) -> Option<&'v Value> {
        holder.as_object()?.get(self)
    }

    fn find_mut<'v>(&self, holder: &'v mut Value) -> Option<&'v mut Value> {
        holder.as_object_mut()?.get_mut(self)
    }

    fn place<'v>(&self, holder: &'v mut Value) -> &'v mut Value {
        if holder.is_null() {
            *holder = Value::Object(Map::new());
        }
        match holder {
            Value::Object(map) => map.place(self),
            _ => panic!("{self} is set in a value that is not a map"),
        }
    }
}

impl Index for usize {
    fn find<'v>(&self, holder: &'v Value) -> Option<&'v Value> {
        holder.as_array()?.get(*self)
    }

    fn find_mut<'v>(&self, holder: &'v mut Value) -> Option<&'v mut Value> {
        holder.as_array_mut()?.get_mut(*self)
    }

    fn place<'v>(&self, holder: &'v mut Value) -> &'v mut Value {
        self.find_mut(holder).unwrap_or_else(|| panic!("there is no item {self} to set"))
    }
}

impl Index for String {
    fn find<'v>(&self, holder: &'v Value) -> Option<&'v Value> {
        Index::find(self.as_str(), holder)
    }

    fn find_mut<'v>(&self, holder: &'v mut Value) -> Option<&'v mut Value> {
        self.as_str().find_mut(holder)
    }

    fn place<'v>(&self, holder: &'v mut Value) -> &'v mut Value {
        self.as_str().place(holder)
    }
}

impl<Inner: Index + ?Sized> Index for &Inner {
    fn find<'v>(&self, holder: &'v Value) -> Option<&'v Value> {
        Inner::find(self, holder)
    }

    fn find_mut<'v>(&self, holder: &'v mut Value) -> Option<&'v mut Value> {
        Inner::find_mut(self, holder)
    }

    fn place<'v>(&self, holder: &'v mut Value) -> &'v mut Value {
        Inner::place(self, holder)
    }
}

/// What is missing reads as null.
impl<Step: Index> ops::Index<Step> for Value {
    type Output = Value;

    fn index(&self, step: Step) -> &Value {
        step.find(self).unwrap_or(&Value::Null)
    }
}

impl<Step: Index> ops::IndexMut<Step> for Value {
    fn index_mut(&mut self, step: Step) -> &mut Value {
        step.place(self)
    }
}

impl Value {
    /// The value at a JSON pointer such as `/spec/containers/0`.
    pub fn pointer(&self, pointer: &str) -> Option<&Value> {
        let (mut value, mut rest) = (self, pointer);
        while !rest.is_empty() {
            let step = next_step(&mut rest)?;
            value = if value.is_array() { value.get(position(&step)?) } else { value.get(&*step) }?;
        }
        Some(value)
    }

    /// As [`Value::pointer`], to change it.
    pub fn pointer_mut(&mut self, pointer: &str) -> Option<&mut Value> {
        // A miss must not copy the shared maps on the way.
        self.pointer(pointer)?;
        let (mut value, mut rest) = (self, pointer);
        while !rest.is_empty() {
            let step = next_step(&mut rest)?;
            value = if value.is_array() { value.get_mut(position(&step)?) } else { value.get_mut(&*step) }?;
        }
        Some(value)
    }
}

fn next_step<'p>(pointer: &mut &'p str) -> Option<Cow<'p, str>> {
    let rest = pointer.strip_prefix('/')?;
    let step;
    (step, *pointer) = rest.split_at(rest.bytes().position(|byte| byte == b'/').unwrap_or(rest.len()));
    let has_escapes = step.bytes().any(|byte| byte == b'~');
    Some(if has_escapes { step.replace("~1", "/").replace("~0", "~").into() } else { step.into() })
}

fn position(step: &str) -> Option<usize> {
    step.parse().ok().filter(|_| step == "0" || !step.starts_with(['0', '+']))
}
