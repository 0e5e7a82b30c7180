//! The values of one topology key, numbered in order.

use schedlab_api::compact::Sort;

use crate::Slot;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Domains {
    /// By slot. A node without the label has `names.len()`, so a table with one spare entry needs no branch.
    of: Vec<u32>,
    pub names: Vec<String>,
    /// How many values there are, counting "no label" as one if any slot lacks it.
    pub in_use: usize,
}

impl Domains {
    /// From each slot's value.
    pub fn new(values: &[Option<&str>]) -> Self {
        let mut names: Vec<_> = values.iter().copied().flatten().map(str::to_owned).collect();
        names.order();
        names.dedup();
        let mut domains = Self { of: Vec::new(), names, in_use: 0 };
        let number = |value: &Option<&str>| value.and_then(|value| domains.search(value).ok());
        domains.of = values.iter().map(|value| number(value).unwrap_or(domains.names.len()) as u32).collect();
        domains.count_in_use();
        domains
    }

    fn search(&self, value: &str) -> Result<usize, usize> {
        self.names.binary_search_by(|name| name.as_str().cmp(value))
    }

    fn count_in_use(&mut self) {
        self.in_use = self.names.len() + usize::from(self.of.contains(&(self.names.len() as u32)));
    }

    pub fn covers_every_slot(&self) -> bool {
        self.in_use == self.names.len()
    }

    /// Adds a slot that has no label yet.
    pub fn add_slot(&mut self) {
        self.of.push(self.names.len() as u32);
        self.in_use = self.names.len() + 1;
    }

    /// Changes one slot's value. Renumbering is far cheaper than reading every node's labels again.
    pub fn assign(&mut self, slot: Slot, value: Option<&str>) {
        let number = match value.map(|value| (value, self.search(value))) {
            None => self.names.len(),
            Some((_, Ok(number))) => number,
            Some((value, Err(number))) => {
                self.names.insert(number, value.to_owned());
                self.of.iter_mut().for_each(|other| *other += u32::from(*other >= number as u32));
                number
            }
        };
        let former = std::mem::replace(&mut self.of[slot.index()], number as u32);
        if (former as usize) < self.names.len() && !self.of.contains(&former) {
            self.names.remove(former as usize);
            self.of.iter_mut().for_each(|other| *other -= u32::from(*other > former));
        }
        self.count_in_use();
    }

    #[inline]
    pub fn index(&self, slot: Slot) -> usize {
        self.of[slot.index()] as usize
    }

    /// [`Self::index`] for every slot.
    #[inline]
    pub fn by_slot(&self) -> &[u32] {
        &self.of
    }

    #[inline]
    pub fn get(&self, slot: Slot) -> Option<usize> {
        Some(self.index(slot)).filter(|&index| index < self.names.len())
    }

    pub fn table<T: Clone + Default>(&self) -> Vec<T> {
        vec![T::default(); self.names.len() + 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance;

    #[test]
    fn changing_one_slot_at_a_time_gives_what_numbering_them_afresh_does() {
        let mut domains = Domains::new(&[]);
        let (mut slots, mut values) = (Vec::new(), Vec::new());
        for step in 0..500 {
            if step % 80 == 0 {
                slots.push(Slot::from_index(slots.len()));
                values.push(None);
                domains.add_slot();
            } else {
                let slot = slots[chance::mix(1, step) as usize % slots.len()];
                values[slot.index()] = ["a", "b", "c", "d"].get(chance::mix(2, step) as usize % 5).copied();
                domains.assign(slot, values[slot.index()]);
            }
            assert_eq!(domains, Domains::new(&values), "step {step}");
        }
    }
}
