//! `sort`, by bytes or by number, on whole lines or on fields.

use std::cmp::Ordering;

use schedlab_api::compact::Sort as _;

use super::filter::parse_count;
use crate::options::{Flag, Options};

const FLAGS: &[Flag] = &[
    Flag::valued("key").short('k'),
    Flag::switch("numeric-sort").short('n'),
    Flag::switch("reverse").short('r'),
    Flag::switch("unique").short('u'),
    Flag::switch("ignore-leading-blanks").short('b'),
];

#[derive(Clone)]
pub(super) struct Sort {
    /// The first and last field of each key, from 1.
    keys: Vec<(usize, usize)>,
    numeric: bool,
    reverse: bool,
    unique: bool,
    ignores_blanks: bool,
}

impl Sort {
    pub fn parse(args: &[String]) -> Result<(Sort, Options), String> {
        let options = Options::parse(args, FLAGS)?;
        let mut keys = Vec::new();
        for key in options.values("key") {
            let (first, last) = key.split_once(',').map_or((key, None), |(first, last)| (first, Some(last)));
            match (parse_count(first), last.map_or(Ok(usize::MAX), parse_count)) {
                (Ok(first @ 1..), Ok(last @ 1..)) => keys.push((first, last)),
                _ => return Err(format!("the key `{key}` is not supported. Write -k FIELD or -k FIRST,LAST, from 1")),
            }
        }
        if keys.is_empty() {
            keys.push((1, usize::MAX));
        }
        let sort = Sort {
            keys,
            numeric: options.is_on("numeric-sort"),
            reverse: options.is_on("reverse"),
            unique: options.is_on("unique"),
            ignores_blanks: options.is_on("ignore-leading-blanks"),
        };
        Ok((sort, options))
    }

    pub fn write_sorted(&self, text: &str, stdout: &mut String) {
        let mut lines: Vec<&str> = text.split_terminator('\n').collect();
        lines.order_by(|one, other| {
            let order =
                self.compare_keys(one, other).then_with(|| if self.unique { Ordering::Equal } else { one.cmp(other) });
            if self.reverse { order.reverse() } else { order }
        });
        if self.unique {
            lines.dedup_by(|one, other| self.compare_keys(one, other).is_eq());
        }
        stdout.extend(lines.into_iter().flat_map(|line| [line, "\n"]));
    }

    fn compare_keys(&self, one: &str, other: &str) -> Ordering {
        let mut orders = self.keys.iter().map(|&(first, last)| {
            let [one, other] = [one, other].map(|line| {
                let key = line.get(end_of_fields(line, first - 1)..end_of_fields(line, last)).unwrap_or_default();
                if self.ignores_blanks || self.numeric { key.trim_start_matches(BLANKS) } else { key }
            });
            if self.numeric { leading_number(one).total_cmp(&leading_number(other)) } else { one.cmp(other) }
        });
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }
}

const BLANKS: [char; 2] = [' ', '\t'];

/// Where the first `count` fields end. A field includes the blanks before it.
fn end_of_fields(line: &str, count: usize) -> usize {
    if count >= line.len() {
        return line.len();
    }
    let rest =
        (0..count).fold(line, |rest, _| rest.trim_start_matches(BLANKS).trim_start_matches(|c| !BLANKS.contains(&c)));
    line.len() - rest.len()
}

fn leading_number(key: &str) -> f64 {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = usize::from(key.starts_with('-'));
    end += digits(&key[end..]);
    if let Some(fraction) = key[end..].strip_prefix('.') {
        end += 1 + digits(fraction);
    }
    key[..end].parse().unwrap_or(0.0)
}
