//! The labels of an object.

use std::fmt;
use std::rc::Rc;

use crate::{Map, Object, Value};

const FEW: usize = 32;

/// A set of labels, sorted by key. Its copies share their texts.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Labels(Vec<(Rc<str>, Rc<str>)>);

impl Labels {
    /// Reads a map of strings. Anything else has no labels.
    pub fn from_value(value: &Value) -> Labels {
        Labels(value.entries().map(|(key, value)| (key.as_str().into(), value.text().into())).collect())
    }

    /// The labels as a map of strings.
    pub fn to_value(&self) -> Value {
        let mut map = Map::with_capacity(self.0.len());
        for (key, value) in self.iter() {
            *map.place(key) = value.into();
        }
        map.into()
    }

    /// The value of a label.
    pub fn get(&self, key: &str) -> Option<&str> {
        // Among a few keys, lengths rule out nearly all without a look at their text.
        let index = if self.0.len() <= FEW {
            self.0.iter().position(|(known, _)| **known == *key)
        } else {
            self.position(key).ok()
        };
        index.map(|index| &*self.0[index].1)
    }

    /// The keys and values, in order of key.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    /// Sets a label, replacing any value that it had.
    pub fn insert(&mut self, key: &str, value: &str) {
        match self.position(key) {
            Ok(index) => self.0[index].1 = value.into(),
            Err(index) => {
                self.0.reserve_exact(1);
                self.0.insert(index, (key.into(), value.into()));
            }
        }
    }

    /// Removes a label, if it is there.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(known, _)| **known != *key);
    }

    /// Whether there are no labels.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| (**known).cmp(key))
    }
}

/// Of two values for one key, the later wins.
impl FromIterator<(String, String)> for Labels {
    fn from_iter<Pairs: IntoIterator<Item = (String, String)>>(pairs: Pairs) -> Labels {
        let mut labels = Labels::default();
        for (key, value) in pairs {
            labels.insert(&key, &value);
        }
        labels
    }
}

/// `a=b,c=d`.
impl fmt::Display for Labels {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (key, value)) in self.iter().enumerate() {
            write!(formatter, "{}{key}={value}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
