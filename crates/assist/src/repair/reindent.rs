//! Restoring indentation that was lost, wholly or in part, by searching for the nestings that the schema allows.

use schedlab_api::Kind;
use schedlab_api::compact::Sort;
use schedlab_api::schema::{self, Shape, Type};
use schedlab_message::{list, message};

use super::{Line, Patient, Trials};
use crate::diagnostic::Fix;

/// The search recurses once for each line.
const MOST_LINES: usize = 400;
const MOST_STEPS: usize = 20_000;
const MOST_READINGS: usize = 32;

/// For each line, its indentation and the key that it is under, which is empty at the top level.
pub(super) type Reading<'a> = Vec<(usize, &'a str)>;

pub(crate) fn lost_indentation(patient: &Patient, trials: &mut Trials) -> Vec<Fix> {
    let lines = patient.lines();
    let value_of = |key| {
        lines
            .iter()
            .filter_map(|line| entry(line.content))
            .filter(move |entry| entry.0 == key)
            .map(|entry| entry.1.trim_matches(['"', '\'']))
    };
    let kind = value_of("kind")
        .next()
        .zip(value_of("apiVersion").next())
        .and_then(|(kind, version)| Kind::builtin(version, kind));
    let Some(root) = kind.as_ref().and_then(schema::root).filter(|_| trials.can_afford(patient)) else {
        return Vec::new();
    };
    let (readings, is_complete) = readings(&lines, root);
    let proposal = |reading: &Reading| Fix {
        title: message!("assist-fix-indentation"),
        edits: lines.iter().zip(reading).map(|(line, &(indent, _))| line.indented_to(indent)).collect(),
        is_safe: is_complete,
    };
    let mut fixes = trials.best(patient, readings.iter().map(proposal).collect());
    // Rival readings are told apart by the lines on which they disagree, though not by the lines under those.
    let chosen: Vec<&Reading> =
        fixes.iter().filter_map(|fix| readings.iter().find(|reading| proposal(reading).edits == fix.edits)).collect();
    for (fix, reading) in fixes.iter_mut().zip(&chosen) {
        let mut choices = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            if chosen.iter().any(|rival| rival[index].1 != reading[index].1) {
                let key = entry(line.content.trim_start_matches(['-', ' '])).map_or(line.content, |(key, _)| key);
                choices.push(match reading[index].1 {
                    "" => message!("assist-fix-indentation-top", key, line = line.number),
                    parent => message!("assist-fix-indentation-under", key, line = line.number, parent),
                });
            }
        }
        if !choices.is_empty() {
            fix.title = message!("assist-fix-indentation-with", choices = list(&choices));
        }
    }
    fixes
}

/// The ways to nest the lines in a value of type `root`, the likeliest first, and whether those are all of them.
pub(super) fn readings<'a>(lines: &[Line<'a>], root: Type) -> (Vec<Reading<'a>>, bool) {
    let mut search = Search { chosen: Vec::new(), found: Vec::new(), doubts: 0, steps: 0 };
    if lines.len() <= MOST_LINES {
        search.place(lines, &[Open { holds: root, key: "", indent: 0, keys: Vec::new(), is_empty: true }]);
    }
    let is_complete = !search.is_spent();
    search.found.order_by_key(|(reading, doubts)| (disagreements(lines, reading), *doubts));
    (search.found.into_iter().map(|(reading, _)| reading).collect(), is_complete)
}

/// How often a reading goes against the indentation that is left: in, out or level, from one line to the next.
fn disagreements(lines: &[Line], reading: &Reading) -> usize {
    let pairs = lines.windows(2).zip(reading.windows(2));
    let indented = pairs.filter(|(written, _)| written.iter().all(|line| line.indent > 0) && !written[1].is_item());
    indented.filter(|(written, read)| written[0].indent.cmp(&written[1].indent) != read[0].0.cmp(&read[1].0)).count()
}

/// For a document with errors: the readings that have none, unless one of the fixes on offer cures it already.
pub(crate) fn partly_lost_indentation(patient: &Patient, offered: &[&Fix], trials: &mut Trials) -> Vec<Fix> {
    if patient.lines().len() > MOST_LINES || offered.iter().any(|fix| trials.is_readable(patient, &fix.edits)) {
        return Vec::new();
    }
    let fixes = lost_indentation(patient, trials).into_iter().filter(|fix| trials.is_readable(patient, &fix.edits));
    fixes.map(|fix| Fix { is_safe: false, ..fix }).collect()
}

/// The key of a line and its value, without any comment.
fn entry(content: &str) -> Option<(&str, &str)> {
    let content = content.split(" #").next()?.trim_end();
    let (key, value) = content.split_once(": ").or_else(|| Some((content.strip_suffix(':')?, "")))?;
    let is_in_value = key.starts_with(['{', '[']) || key.matches(['"', '\'']).count() == 1;
    (!is_in_value).then(|| (key.trim_matches(['"', '\'']), value.trim()))
}

/// A map or a list that later lines may add to.
#[derive(Clone)]
struct Open<'a> {
    holds: Type,
    /// The key that it is the value of.
    key: &'a str,
    indent: usize,
    keys: Vec<&'a str>,
    is_empty: bool,
}

impl Open<'_> {
    fn can_close(&self) -> bool {
        !self.is_empty
            && self
                .holds
                .fields()
                .iter()
                .all(|field| !field.required || field.name != "name" || self.keys.contains(&"name"))
    }

    fn takes_field(&self, key: &str) -> bool {
        self.holds.field(key).is_some() && !self.keys.contains(&key)
    }
}

struct Search<'a> {
    chosen: Reading<'a>,
    /// Each with its doubts.
    found: Vec<(Reading<'a>, usize)>,
    /// How many of the chosen lines are in a map, such as labels, although they could be a field around it.
    doubts: usize,
    steps: usize,
}

impl<'a> Search<'a> {
    fn is_spent(&self) -> bool {
        self.steps >= MOST_STEPS || self.found.len() >= MOST_READINGS
    }

    fn place(&mut self, lines: &[Line<'a>], open: &[Open<'a>]) {
        self.steps += 1;
        let Some((line, later)) = lines.split_first() else {
            return self.found.push((self.chosen.clone(), self.doubts));
        };
        for (depth, parent) in open.iter().enumerate().rev() {
            if self.is_spent() {
                return;
            }
            if let Some(next) = add_line(line, &open[..=depth]) {
                self.chosen.push((parent.indent, parent.key));
                let is_field = |(key, _)| open[..depth].iter().any(|outer| outer.takes_field(key));
                let is_in_map = matches!(parent.holds.shape(), Shape::Map(_));
                let doubt = usize::from(is_in_map && entry(line.content).is_some_and(is_field));
                self.doubts += doubt;
                self.place(later, &next);
                self.doubts -= doubt;
                self.chosen.pop();
            }
            if !parent.can_close() {
                return;
            }
        }
    }
}

/// What is open after the line is added to the last of `open`, if it fits there.
fn add_line<'a>(line: &Line<'a>, open: &[Open<'a>]) -> Option<Vec<Open<'a>>> {
    let parent = open.last()?;
    let Shape::List(item) = parent.holds.shape() else {
        return add_entry(entry(line.content).filter(|_| !line.is_item())?, open.to_vec());
    };
    let content = line.content.strip_prefix('-').filter(|_| line.is_item())?.trim_start();
    let indent = parent.indent + (line.content.len() - content.len()).max(2);
    let mut open = open.to_vec();
    open.last_mut()?.is_empty = false;
    if item.fields().is_empty() || content.starts_with('{') {
        let fits = entry(content).is_none()
            && !content.starts_with(['|', '>'])
            && content.starts_with('{') != item.fields().is_empty();
        return fits.then_some(open);
    }
    open.push(Open { holds: item, key: parent.key, indent, keys: Vec::new(), is_empty: true });
    if content.is_empty() { Some(open) } else { add_entry(entry(content)?, open) }
}

fn add_entry<'a>((key, value): (&'a str, &str), mut open: Vec<Open<'a>>) -> Option<Vec<Open<'a>>> {
    // Nobody calls a label restartPolicy.
    let is_surely_a_field = key.contains(char::is_uppercase) && open.iter().any(|outer| outer.takes_field(key));
    let parent = open.last_mut().filter(|parent| !parent.keys.contains(&key))?;
    let holds = match parent.holds.shape() {
        Shape::Map(element) if parent.is_empty || !is_surely_a_field => element,
        _ => parent.holds.field(key)?.value_type,
    };
    parent.keys.push(key);
    parent.is_empty = false;
    let indent = parent.indent;
    match (holds.shape(), value) {
        (Shape::List(_), "") => open.push(Open { holds, key, indent, keys: Vec::new(), is_empty: true }),
        (Shape::Map(_) | Shape::Struct(_), "") => {
            open.push(Open { holds, key, indent: indent + 2, keys: Vec::new(), is_empty: true })
        }
        (Shape::List(_) | Shape::Map(_) | Shape::Struct(_), _)
            if !value.starts_with(['{', '[', '*']) && value != "null" =>
        {
            return None;
        }
        // The indentation inside a block scalar is gone for good.
        _ if value.is_empty() || value.starts_with(['|', '>']) => return None,
        _ => {}
    }
    Some(open)
}
