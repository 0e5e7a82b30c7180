//! The shell's variables. A clone shares them.

use std::rc::Rc;

use schedlab_kubectl::Files;

use crate::script::write::quote;

const MAX_VARIABLES: usize = 1000;
const MAX_TOTAL_BYTES: usize = 16 << 20;

/// A real shell sets these by itself, so to take them for empty would be wrong.
const OF_A_MACHINE: [&str; 14] = [
    "RANDOM",
    "SRANDOM",
    "SECONDS",
    "EPOCHSECONDS",
    "LINENO",
    "PIPESTATUS",
    "HOME",
    "PWD",
    "USER",
    "UID",
    "HOSTNAME",
    "SHELL",
    "IFS",
    "_",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variables(Rc<Files>);

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Rc<str>> {
        self.0.get(name)
    }

    /// The value for `$name`.
    pub fn read(&self, name: &str) -> Result<Rc<str>, String> {
        match self.get(name) {
            None if OF_A_MACHINE.contains(&name) => {
                Err(format!("`${name}` has no value here. Write the value itself, or set it first with `{name}=…`"))
            }
            value => Ok(value.cloned().unwrap_or_default()),
        }
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let others = self.0.iter().filter(|(other, _)| *other != name);
        let (count, bytes) =
            others.fold((1, value.len()), |(count, bytes), (_, value)| (count + 1, bytes + value.len()));
        if count > MAX_VARIABLES {
            return Err(format!("there would be more than {MAX_VARIABLES} variables, which is the limit"));
        }
        if bytes > MAX_TOTAL_BYTES {
            return Err(format!(
                "the variables would hold more than {} MiB, which is the limit",
                MAX_TOTAL_BYTES >> 20
            ));
        }
        Rc::make_mut(&mut self.0).insert(name.to_owned(), value.into());
        Ok(())
    }

    pub fn unset(&mut self, name: &str) {
        Rc::make_mut(&mut self.0).remove(name);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// One line that turns `earlier` into these, or nothing if they are the same.
    pub fn changes_since(&self, earlier: &Variables) -> String {
        let changed = self.0.iter().filter(|(name, value)| earlier.get(name) != Some(value));
        let removed = earlier.0.keys().filter(|name| self.get(name).is_none()).map(|name| format!("unset {name}"));
        changed.map(|(name, value)| format!("{name}={}", quote(value))).chain(removed).collect::<Vec<_>>().join("; ")
    }
}
