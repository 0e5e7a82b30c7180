//! Tables for the loops that look at every byte of a file.

/// A table that says for each byte whether it matches a pattern.
macro_rules! byte_set {
    ($pattern:pat) => {{
        let (mut set, mut byte) = ([false; 256], 0);
        while byte < set.len() {
            set[byte] = matches!(byte as u8, $pattern);
            byte += 1;
        }
        set
    }};
}

pub(crate) use byte_set;
