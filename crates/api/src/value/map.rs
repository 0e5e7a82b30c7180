//! A map that is sorted by key, and is shared by its copies until one of them changes.

use std::cell::RefCell;
use std::collections::{BTreeMap, btree_map};
use std::rc::Rc;
use std::{fmt, ops, slice};

use super::Value;

/// Up to this many entries are kept in a list. Beyond it, adding and removing one would move too many others.
const FEW: usize = 64;

/// How many keys are remembered, so that the maps that have the same key share its text.
const REMEMBERED_KEYS: usize = 1 << 12;

/// A longer key is not remembered, since that would keep its memory in use.
const LONGEST_REMEMBERED_KEY: usize = 128;

/// A map from strings to values.
#[derive(Clone)]
pub struct Map<K = String, V = Value>(Option<Rc<Entries<K, V>>>);

#[derive(Clone)]
enum Entries<K, V> {
    Few(Vec<(Rc<K>, V)>),
    Many(BTreeMap<K, V>),
}

/// A key's text, shared with an earlier use of it if that is still remembered.
fn shared_key(key: &str) -> Rc<String> {
    thread_local!(static KEYS: RefCell<Vec<Option<Rc<String>>>> = RefCell::new(vec![None; REMEMBERED_KEYS]));
    if key.len() > LONGEST_REMEMBERED_KEY {
        return Rc::new(key.to_owned());
    }
    // Long keys such as `app.kubernetes.io/name` differ at their ends.
    let hash = key.bytes().rev().take(12).fold(key.len() as u32, |hash, byte| hash.rotate_left(5) ^ u32::from(byte));
    let slot = (hash.wrapping_mul(0x9e37_79b9) >> (32 - REMEMBERED_KEYS.ilog2())) as usize;
    KEYS.with_borrow_mut(|keys| match &mut keys[slot] {
        Some(known) if **known == key => known.clone(),
        other => other.insert(Rc::new(key.to_owned())).clone(),
    })
}

/// Among a few keys, lengths rule out nearly all without a look at their text.
fn position(entries: &[(Rc<String>, Value)], key: &str) -> Option<usize> {
    entries.iter().position(|(known, _)| **known == key)
}

/// Most keys differ in their first letter, and that is much cheaper to compare.
fn is_before(left: &str, right: &str) -> bool {
    let (first, second) = (left.bytes().next(), right.bytes().next());
    if first == second { left < right } else { first < second }
}

impl Map {
    /// An empty map.
    pub const fn new() -> Map {
        Map(None)
    }

    /// A map of these entries, whose values it takes. Of two for one key, the later wins.
    pub fn of(entries: &mut [(&str, Value)]) -> Map {
        let mut map = Map::with_capacity(entries.len());
        for (key, value) in entries {
            *map.place(key) = value.take();
        }
        map
    }

    /// An empty map with room for this many entries.
    pub fn with_capacity(capacity: usize) -> Map {
        Map((capacity > 0).then(|| Rc::new(Entries::Few(Vec::with_capacity(capacity.min(FEW))))))
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        match self.0.as_deref() {
            None => 0,
            Some(Entries::Few(entries)) => entries.len(),
            Some(Entries::Many(entries)) => entries.len(),
        }
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        match self.0.as_deref()? {
            Entries::Few(entries) => position(entries, key).map(|index| &entries[index].1),
            Entries::Many(entries) => entries.get(key),
        }
    }

    /// Whether the key is there.
    pub fn contains_key(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The value of a key, to change it.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        self.contains_key(key).then(|| self.place(key))
    }

    /// The value of a key, which is added with null if it is missing.
    pub fn place(&mut self, key: &str) -> &mut Value {
        let entries = self.own();
        if let Entries::Few(few) = entries
            && few.len() >= FEW
        {
            let mut many = BTreeMap::new();
            few.drain(..).for_each(|(key, value)| _ = many.insert(Rc::unwrap_or_clone(key), value));
            *entries = Entries::Many(many);
        }
        match entries {
            Entries::Many(entries) => entries.entry(key.to_owned()).or_default(),
            Entries::Few(entries) => {
                let index = position(entries, key).unwrap_or_else(|| {
                    let index = entries.iter().rposition(|(known, _)| is_before(known, key)).map_or(0, |at| at + 1);
                    // Most maps gain only a few defaults, so doubling would waste much of their memory.
                    if entries.len() == entries.capacity() {
                        entries.reserve_exact(2 + entries.len() / 4);
                    }
                    entries.insert(index, (shared_key(key), Value::Null));
                    index
                });
                &mut entries[index].1
            }
        }
    }

    /// Sets a key, and returns the value that it had.
    pub fn insert(&mut self, key: String, value: Value) -> Option<Value> {
        let was_there = self.contains_key(&key);
        Some(std::mem::replace(self.place(&key), value)).filter(|_| was_there)
    }

    /// A key that may be missing.
    pub fn entry(&mut self, key: impl Into<String>) -> Entry<'_> {
        Entry { map: self, key: key.into() }
    }

    /// Removes a key, and returns its value.
    pub fn remove(&mut self, key: &str) -> Option<Value> {
        self.get(key)?;
        match self.own() {
            Entries::Few(entries) => Some(entries.remove(position(entries, key)?).1),
            Entries::Many(entries) => entries.remove(key),
        }
    }

    /// Keeps the entries that pass a test, which sees them in order of key.
    pub fn retain(&mut self, mut keep: impl FnMut(&String, &mut Value) -> bool) {
        self.retain_by(&mut keep);
    }

    /// Not generic, so that there is one copy of it.
    fn retain_by(&mut self, keep: &mut dyn FnMut(&String, &mut Value) -> bool) {
        match self.0.as_mut().map(Rc::make_mut) {
            None => {}
            Some(Entries::Few(entries)) => entries.retain_mut(|(key, value)| keep(key, value)),
            Some(Entries::Many(entries)) => entries.retain(keep),
        }
    }

    /// The entries, in order of key.
    pub fn iter(&self) -> Iter<'_> {
        match self.0.as_deref() {
            None => Iter::Few([].iter()),
            Some(Entries::Few(entries)) => Iter::Few(entries.iter()),
            Some(Entries::Many(entries)) => Iter::Many(Box::new(entries.iter())),
        }
    }

    /// As [`Map::iter`], to change the values.
    pub fn iter_mut(&mut self) -> IterMut<'_> {
        match self.0.as_mut().map(Rc::make_mut) {
            None => IterMut::Few([].iter_mut()),
            Some(Entries::Few(entries)) => IterMut::Few(entries.iter_mut()),
            Some(Entries::Many(entries)) => IterMut::Many(Box::new(entries.iter_mut())),
        }
    }

    /// The keys, in order.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &String> + Clone {
        self.iter().map(|(key, _)| key)
    }

    /// The values, in order of key.
    pub fn values(&self) -> impl ExactSizeIterator<Item = &Value> + Clone {
        self.iter().map(|(_, value)| value)
    }

    /// As [`Map::values`], to change them.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.iter_mut().map(|(_, value)| value)
    }

    /// The entries, copied first if another map shares them.
    fn own(&mut self) -> &mut Entries<String, Value> {
        Rc::make_mut(self.0.get_or_insert_with(|| Rc::new(Entries::Few(Vec::new()))))
    }
}

/// A key that may be missing from a map.
pub struct Entry<'a> {
    map: &'a mut Map,
    key: String,
}

impl<'a> Entry<'a> {
    /// The key's value, which is this one if it had none.
    pub fn or_insert(self, value: Value) -> &'a mut Value {
        self.or_insert_with(|| value)
    }

    /// As [`Entry::or_insert`], making the value only if it is needed.
    pub fn or_insert_with(self, make: impl FnOnce() -> Value) -> &'a mut Value {
        let is_missing = !self.map.contains_key(&self.key);
        let place = self.map.place(&self.key);
        if is_missing {
            *place = make();
        }
        place
    }
}

/// The entries of a map.
#[derive(Clone)]
pub enum Iter<'a> {
    Few(slice::Iter<'a, (Rc<String>, Value)>),
    Many(Box<btree_map::Iter<'a, String, Value>>),
}

impl<'a> Iterator for Iter<'a> {
    type Item = (&'a String, &'a Value);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Iter::Few(entries) => entries.next().map(|(key, value)| (&**key, value)),
            Iter::Many(entries) => entries.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Iter::Few(entries) => entries.size_hint(),
            Iter::Many(entries) => entries.size_hint(),
        }
    }
}

impl ExactSizeIterator for Iter<'_> {}

/// The entries of a map, to change their values.
pub enum IterMut<'a> {
    Few(slice::IterMut<'a, (Rc<String>, Value)>),
    Many(Box<btree_map::IterMut<'a, String, Value>>),
}

impl<'a> Iterator for IterMut<'a> {
    type Item = (&'a String, &'a mut Value);

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            IterMut::Few(entries) => entries.next().map(|(key, value)| (&**key, value)),
            IterMut::Many(entries) => entries.next(),
        }
    }
}

impl<'a> IntoIterator for &'a Map {
    type Item = (&'a String, &'a Value);
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Map {
    type Item = (&'a String, &'a mut Value);
    type IntoIter = IterMut<'a>;

    fn into_iter(self) -> IterMut<'a> {
        self.iter_mut()
    }
}

impl IntoIterator for Map {
    type Item = (String, Value);
    type IntoIter = std::vec::IntoIter<(String, Value)>;

    fn into_iter(mut self) -> Self::IntoIter {
        Vec::from_iter(self.iter_mut().map(|(key, value)| (key.clone(), value.take()))).into_iter()
    }
}

impl Extend<(String, Value)> for Map {
    fn extend<Pairs: IntoIterator<Item = (String, Value)>>(&mut self, pairs: Pairs) {
        for (key, value) in pairs {
            *self.place(&key) = value;
        }
    }
}

impl FromIterator<(String, Value)> for Map {
    fn from_iter<Pairs: IntoIterator<Item = (String, Value)>>(pairs: Pairs) -> Map {
        let mut map = Map::new();
        map.extend(pairs);
        map
    }
}

impl Default for Map {
    fn default() -> Map {
        Map::new()
    }
}

/// What is missing reads as null.
impl ops::Index<&str> for Map {
    type Output = Value;

    fn index(&self, key: &str) -> &Value {
        self.get(key).unwrap_or(&Value::Null)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        let is_shared = self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr);
        let is_same = |((key, value), (other_key, other_value)): ((&String, &Value), (&String, &Value))| {
            (std::ptr::eq(key, other_key) || key == other_key) && value == other_value
        };
        is_shared || self.len() == other.len() && self.iter().zip(other).all(is_same)
    }
}

impl Eq for Map {}

impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Value::Object(self.clone()).fmt(formatter)
    }
}
