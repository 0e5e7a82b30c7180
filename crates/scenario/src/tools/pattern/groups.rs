//! What each group of a pattern took of a match that is already known.

use super::{Extent, MAX_STEPS, Pattern, State, Syntax, parse, too_large};

/// The whole match, and the groups `\1` to `\9`.
pub(in crate::tools) const NAMEABLE: usize = 10;

/// Where each group starts and ends.
type Marks = [usize; 2 * NAMEABLE];

/// A pattern that can also read a match from left to right, to find its groups.
pub(in crate::tools) struct Grouped {
    pub pattern: Pattern,
    forward_start: usize,
    pub group_count: usize,
}

impl Grouped {
    /// Compiles one pattern, in which a line end is an ordinary character.
    pub fn compile(source: &str, syntax: Syntax, ignores_case: bool) -> Result<Grouped, String> {
        if source.len() > super::MAX_STATES {
            return Err(too_large());
        }
        let mut pattern = Pattern::compile("", syntax, Extent::Anywhere, ignores_case)?;
        let (node, group_count) = parse::parse(source, syntax, &mut pattern.classes)?;
        pattern.start = pattern.add(&node, 0, false)?;
        let forward_start = pattern.add(&node, 0, true)?;
        Ok(Grouped { pattern, forward_start, group_count })
    }

    /// The text of each group in the match `line[start..end]`. Earlier repeats take as much as they can, and earlier
    /// alternatives come first. Gives up when `steps` pass the limit.
    pub fn groups<'a>(
        &self,
        line: &'a str,
        start: usize,
        end: usize,
        steps: &mut usize,
    ) -> Option<[&'a str; NAMEABLE]> {
        let states = &self.pattern.states;
        let mut threads: Vec<(usize, Marks)> = vec![(self.forward_start, [0; 2 * NAMEABLE])];
        let mut visited_at = vec![usize::MAX; states.len()];
        let mut position = start;
        *steps += states.len() / 16;
        while *steps <= MAX_STEPS && !threads.is_empty() {
            let (before, after) = (line[..position].chars().next_back(), line[position..].chars().next());
            let mut to_visit = std::mem::take(&mut threads);
            to_visit.reverse();
            while let Some((state, mut marks)) = to_visit.pop() {
                *steps += 4;
                if std::mem::replace(&mut visited_at[state], position) == position {
                    continue;
                }
                match states[state] {
                    State::Match if position == end => {
                        (marks[0], marks[1]) = (start, end);
                        return Some(std::array::from_fn(|group| {
                            line.get(marks[2 * group]..marks[2 * group + 1]).unwrap_or_default()
                        }));
                    }
                    State::Fork(first, second) => to_visit.extend([(second, marks), (first, marks)]),
                    State::Mark { slot, next } => {
                        marks[slot] = position;
                        to_visit.push((next, marks));
                    }
                    State::Anchor { anchor, next } if anchor.holds(before, after) => to_visit.push((next, marks)),
                    State::Class { class, next } if after.is_some_and(|c| self.pattern.has(class, c, steps)) => {
                        threads.push((next, marks));
                    }
                    State::Match | State::Anchor { .. } | State::Class { .. } => {}
                }
            }
            position += after.map_or(0, char::len_utf8);
        }
        None
    }
}
