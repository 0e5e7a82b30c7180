//! Shortens the nodes' names by what they have in common.

use schedlab_cluster::Cluster;

/// A name of up to this many characters fits wherever it is shown.
const SHORT_ENOUGH: usize = 20;

/// The start and the end that every long name has, in whole words.
#[derive(Default)]
pub(crate) struct ShortNames<'a> {
    prefix: &'a str,
    suffix: &'a str,
}

impl<'a> ShortNames<'a> {
    pub(crate) fn of(cluster: &'a Cluster) -> ShortNames<'a> {
        ShortNames::among(cluster.nodes().map(|node| node.name()))
    }

    fn among(names: impl Iterator<Item = &'a str>) -> ShortNames<'a> {
        let mut long = names.filter(|name| name.len() > SHORT_ENOUGH).peekable();
        let Some(first) = long.next().filter(|_| long.peek().is_some()) else { return ShortNames::default() };
        let (mut start, mut end) = (first.len(), first.len());
        for name in long {
            start = first.bytes().zip(name.bytes()).take(start).take_while(|(own, other)| own == other).count();
            end = first.bytes().rev().zip(name.bytes().rev()).take(end).take_while(|(own, other)| own == other).count();
        }
        let (prefix, suffix) = (first.get(..start).unwrap_or(""), first.get(first.len() - end..).unwrap_or(""));
        ShortNames {
            prefix: prefix.rfind(['-', '.']).map_or("", |at| &prefix[..=at]),
            suffix: suffix.find('.').map_or("", |at| &suffix[at..]),
        }
    }

    pub(crate) fn shorten(&self, name: &str) -> String {
        let middle = name.strip_prefix(self.prefix).and_then(|rest| rest.strip_suffix(self.suffix));
        let dots = |cut: &str| if cut.is_empty() { "" } else { "…" };
        match middle.filter(|middle| name.len() > SHORT_ENOUGH && !middle.is_empty()) {
            Some(middle) => [dots(self.prefix), middle, dots(self.suffix)].concat(),
            None => name.to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_lose_the_words_that_they_all_have() {
        let cases: [(&[&str], &[&str]); 4] = [
            (
                &["gke-acme-prod-pool-a-x7k2", "gke-acme-prod-pond-b-x7k2", "mine"],
                &["…pool-a-x7k2", "…pond-b-x7k2", "mine"],
            ),
            (&["ip-10-0-1-17.ec2.internal", "ip-10-0-2-17.ec2.internal"], &["…1-17…", "…2-17…"]),
            (&["worker-1", "worker-2"], &["worker-1", "worker-2"]),
            (&["the-only-node-with-a-long-name"], &["the-only-node-with-a-long-name"]),
        ];
        for (names, short) in cases {
            let shortener = ShortNames::among(names.iter().copied());
            assert_eq!(names.iter().map(|name| shortener.shorten(name)).collect::<Vec<_>>(), short);
        }
    }
}
