//! What the fields that bear on scheduling mean.
//!
//! Each line of `descriptions.txt` names one or more subjects, then a colon and the text. A subject is a kind, a
//! `Struct.field`, or a bare field name that means the same in every struct.

pub(super) fn find(subject: &str) -> Option<&'static str> {
    let mut entries = include_str!("descriptions.txt").lines().filter_map(|line| line.split_once(": "));
    entries.find(|(subjects, _)| subjects.split(' ').any(|known| known == subject)).map(|(_, text)| text)
}

#[cfg(test)]
mod tests {
    use crate::schema::{EVERY_RELEASE, structs};

    #[test]
    fn every_subject_is_in_the_schema() {
        let mut known = Vec::new();
        for (name, fields) in structs(EVERY_RELEASE) {
            known.push(name.to_string());
            known.extend(fields.iter().flat_map(|field| [field.name.to_owned(), format!("{name}.{}", field.name)]));
        }
        for line in include_str!("descriptions.txt").lines() {
            for subject in line.split_once(": ").unwrap().0.split(' ') {
                assert!(known.iter().any(|known| known == subject), "{subject} is not in the schema");
            }
        }
    }
}
