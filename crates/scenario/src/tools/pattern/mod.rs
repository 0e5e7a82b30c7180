//! POSIX regular expressions, small enough for the page and linear in the length of the text.
//!
//! The automaton runs once over a line, from right to left, and so learns the longest match that starts at each
//! position. That gives all the leftmost-longest matches without ever scanning a character twice.
//!
//! It is written here because `regex-lite` 0.1.9 falls short in four ways:
//!
//! - It takes the first alternative that matches, and POSIX takes the longest. `grep -oE 'node|node01'` would print
//!   `node` for `node01`.
//! - It has no limit on work, and finding all matches takes quadratic time. `.*b|a` on a line of 10,000 letters takes
//!   it 1.7 s, against under 1 ms here. On a table of pods it is 1.3 to 1.7 times slower.
//! - With the `wasm` profile and brotli it adds 19.8 KB to a module, with captures. This adds 7.1 KB, without them.
//! - It reads neither POSIX syntax, so most of `parse` would stay, as a translator.

mod groups;
mod parse;

pub(super) use groups::{Grouped, NAMEABLE};
pub(super) use parse::named_class;

/// Counted repeats are written out, so this bounds `(a{999}){999}`.
const MAX_STATES: usize = 10_000;

/// Matching takes time in step with the text times the pattern. This is a few seconds' worth.
pub(super) const MAX_STEPS: usize = 500_000_000;

/// Charging for each match that is kept bounds their memory too.
const STEPS_PER_MATCH: usize = 25;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    Basic,
    Extended,
    Fixed,
}

/// What a match must span.
#[derive(Clone, Copy)]
pub(super) enum Extent {
    Anywhere,
    Word,
    Line,
}

/// A set of characters.
#[derive(Clone)]
struct Class {
    negated: bool,
    ranges: Vec<(char, char)>,
    /// Whether it has the letters beyond ASCII.
    letters: bool,
}

/// A condition on the characters on either side of a position.
#[derive(Clone, Copy)]
enum Anchor {
    LineStart,
    LineEnd,
    WordStart,
    WordEnd,
    Boundary,
    NotBoundary,
    NoWordBefore,
    NoWordAfter,
}

enum Node {
    /// An index into the pattern's classes.
    Class(usize),
    Anchor(Anchor),
    Sequence(Vec<Node>),
    Choice(Vec<Node>),
    /// With its number, from 1.
    Group(usize, Box<Node>),
    Repeat {
        node: Box<Node>,
        least: usize,
        most: Option<usize>,
    },
}

#[derive(Clone, Copy)]
enum State {
    Match,
    Class {
        class: usize,
        next: usize,
    },
    Anchor {
        anchor: Anchor,
        next: usize,
    },
    /// The first way is preferred.
    Fork(usize, usize),
    /// Notes where a group starts or ends.
    Mark {
        slot: usize,
        next: usize,
    },
}

pub(super) struct Pattern {
    classes: Vec<Class>,
    states: Vec<State>,
    start: usize,
    ignores_case: bool,
}

impl Pattern {
    /// Compiles one pattern for each line of `source`.
    pub fn compile(source: &str, syntax: Syntax, extent: Extent, ignores_case: bool) -> Result<Pattern, String> {
        if source.len() > MAX_STATES {
            return Err(too_large());
        }
        let mut classes = Vec::new();
        let mut alternatives = Vec::new();
        for line in source.split('\n') {
            alternatives.push(parse::parse(line, syntax, &mut classes)?.0);
        }
        let within = |before, node, after| Node::Sequence(vec![Node::Anchor(before), node, Node::Anchor(after)]);
        let node = match (extent, Node::Choice(alternatives)) {
            (Extent::Anywhere, node) => node,
            (Extent::Word, node) => within(Anchor::NoWordBefore, node, Anchor::NoWordAfter),
            (Extent::Line, node) => within(Anchor::LineStart, node, Anchor::LineEnd),
        };
        let mut pattern = Pattern { classes, states: vec![State::Match], start: 0, ignores_case };
        pattern.start = pattern.add(&node, 0, false)?;
        Ok(pattern)
    }

    /// Adds the states that read `node`, backwards unless `forwards`, and then go to `next`, and returns the first.
    fn add(&mut self, node: &Node, next: usize, forwards: bool) -> Result<usize, String> {
        match node {
            Node::Class(class) => self.push(State::Class { class: *class, next }),
            Node::Anchor(anchor) => self.push(State::Anchor { anchor: *anchor, next }),
            // An empty sequence gets a state too, so that repeating it counts towards the limit.
            Node::Sequence(nodes) if nodes.is_empty() => self.push(State::Fork(next, next)),
            Node::Sequence(nodes) if forwards => nodes.iter().try_rfold(next, |next, node| self.add(node, next, true)),
            Node::Group(number, node) if forwards && *number < NAMEABLE => {
                let end = self.push(State::Mark { slot: 2 * number + 1, next })?;
                let inside = self.add(node, end, true)?;
                self.push(State::Mark { slot: 2 * number, next: inside })
            }
            Node::Group(_, node) => self.add(node, next, forwards),
            Node::Sequence(nodes) => nodes.iter().try_fold(next, |next, node| self.add(node, next, forwards)),
            Node::Choice(nodes) => {
                let mut entry = None;
                for node in nodes.iter().rev() {
                    let branch = self.add(node, next, forwards)?;
                    entry = Some(entry.map_or(Ok(branch), |others| self.push(State::Fork(branch, others)))?);
                }
                Ok(entry.unwrap_or(next))
            }
            Node::Repeat { node, least, most } => {
                let mut entry = self.push(State::Fork(next, next))?;
                match most {
                    None => self.states[entry] = State::Fork(self.add(node, entry, forwards)?, next),
                    Some(most) => {
                        for _ in *least..*most {
                            let once_more = self.add(node, entry, forwards)?;
                            entry = self.push(State::Fork(once_more, next))?;
                        }
                    }
                }
                (0..*least).try_fold(entry, |entry, _| self.add(node, entry, forwards))
            }
        }
    }

    fn push(&mut self, state: State) -> Result<usize, String> {
        self.states.push(state);
        if self.states.len() > MAX_STATES { Err(too_large()) } else { Ok(self.states.len() - 1) }
    }

    /// The matches in a line, empty ones too; or any one of them, unless `wants_all`. Counts its work in `steps`, and
    /// gives up when they pass [`MAX_STEPS`].
    pub fn find<'a>(&self, line: &'a str, wants_all: bool, steps: &mut usize) -> Option<Vec<&'a str>> {
        // A thread is a state and the end of the match that it is building. Those with later ends come first, and
        // the first to reach a state keeps it.
        let mut threads: Vec<(usize, usize)> = Vec::new();
        let mut survivors = Vec::new();
        let mut to_visit = Vec::new();
        let mut visited_at = vec![usize::MAX; self.states.len()];
        let mut longest = Vec::new();
        let (mut position, mut after) = (line.len(), None);
        *steps += self.states.len() / 16;
        loop {
            let before = line[..position].chars().next_back();
            threads.push((self.start, position));
            for (state, end) in threads.drain(..) {
                to_visit.push(state);
                while let Some(state) = to_visit.pop() {
                    *steps += 1;
                    if std::mem::replace(&mut visited_at[state], position) == position {
                        continue;
                    }
                    match self.states[state] {
                        State::Match if !wants_all => return Some(vec![&line[position..end]]),
                        State::Match => {
                            *steps += STEPS_PER_MATCH;
                            longest.push((position, end));
                        }
                        State::Fork(one, other) => to_visit.extend([one, other]),
                        State::Anchor { anchor, next } if anchor.holds(before, after) => to_visit.push(next),
                        State::Class { class, next } if before.is_some_and(|c| self.has(class, c, steps)) => {
                            survivors.push((next, end));
                        }
                        State::Anchor { .. } | State::Class { .. } | State::Mark { .. } => {}
                    }
                }
            }
            if *steps > MAX_STEPS {
                return None;
            }
            let Some(consumed) = before else { break };
            (position, after) = (position - consumed.len_utf8(), before);
            std::mem::swap(&mut threads, &mut survivors);
        }
        let mut free_from = 0;
        let disjoint = longest.into_iter().rev().filter(|&(start, end)| {
            let is_free = start >= free_from;
            free_from = if is_free { end } else { free_from };
            is_free
        });
        Some(disjoint.map(|(start, end)| &line[start..end]).collect())
    }

    fn has(&self, class: usize, c: char, steps: &mut usize) -> bool {
        let Class { negated, ranges, letters } = &self.classes[class];
        *steps += ranges.len() / 4;
        let listed = |c: char| ranges.iter().any(|&(first, last)| (first..=last).contains(&c));
        let found = listed(c)
            || *letters && !c.is_ascii() && c.is_alphanumeric()
            || self.ignores_case && (listed(c.to_ascii_lowercase()) || listed(c.to_ascii_uppercase()));
        found != *negated
    }
}

impl Anchor {
    fn holds(self, before: Option<char>, after: Option<char>) -> bool {
        let [word_before, word_after] = [before, after].map(|c| c.is_some_and(|c| c == '_' || c.is_alphanumeric()));
        match self {
            Anchor::LineStart => before.is_none(),
            Anchor::LineEnd => after.is_none(),
            Anchor::WordStart => !word_before && word_after,
            Anchor::WordEnd => word_before && !word_after,
            Anchor::Boundary => word_before != word_after,
            Anchor::NotBoundary => word_before == word_after,
            Anchor::NoWordBefore => !word_before,
            Anchor::NoWordAfter => !word_after,
        }
    }
}

pub(super) fn work_limit() -> String {
    "the work limit was reached. Use a simpler pattern or less text".to_owned()
}

fn too_large() -> String {
    format!("the pattern has more than {MAX_STATES} parts once its repeats are written out, which is the limit")
}
