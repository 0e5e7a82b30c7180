//! The rules by which an Indexed Job succeeds before all of its indexes have.
//!
//! Upstream: `pkg/controller/job/success_policy.go`.

use super::indexes::Indexes;
use crate::typed::Fields;

pub(super) struct SuccessRule {
    indexes: Option<Indexes>,
    count: Option<i64>,
}

impl SuccessRule {
    pub fn read(rule: Fields) -> Self {
        Self {
            indexes: rule.get("succeededIndexes").json().as_str().map(Indexes::parse),
            count: rule.get("succeededCount").optional_int(),
        }
    }

    pub fn is_met(&self, completed: &Indexes) -> bool {
        let needed = self.count.or(self.indexes.as_ref().map(Indexes::count));
        let done = match &self.indexes {
            Some(listed) if listed.count() == 0 => return false,
            Some(listed) => completed.count_shared(listed),
            None => completed.count(),
        };
        completed.count() > 0 && needed.is_some_and(|needed| done >= needed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_needs_all_of_its_indexes_or_its_count_of_them() {
        for (indexes, count, is_met) in [
            (Some("0,2"), None, true),
            (Some("0-2"), None, false),
            (Some("0-2"), Some(2), true),
            (Some("0-2"), Some(3), false),
            (Some(""), None, false),
            (None, Some(3), true),
            (None, Some(4), false),
        ] {
            let rule = SuccessRule { indexes: indexes.map(Indexes::parse), count };
            assert_eq!(rule.is_met(&Indexes::parse("0,2,7")), is_met, "{indexes:?} {count:?}");
        }
    }
}
