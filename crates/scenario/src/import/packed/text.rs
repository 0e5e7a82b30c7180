//! The text of a packed dump. Links and saved work hold it, so version 1 is frozen. `docs/import.md` describes it.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Time, Value};
use schedlab_message::{Message, message};

use super::{HOLE, Packed, Row, within_limit};

const MARK: &str = "packed-dump ";
const VERSION: &str = "1";

/// A string that is shorter than this, with its quotes, gets no number.
const SHORTEST_NUMBERED: usize = 6;

/// Whether a text is a packed dump, of any version.
pub fn is_packed(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.starts_with(MARK))
}

/// The lines that say something, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim_ascii));
    all.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// The time in a value, if it is written just as it would be written again.
fn time_in(value: &str) -> Option<Time> {
    let text = value.strip_suffix("Z\"").and(value.get(1..21)).filter(|_| value.len() == 22)?;
    Time::from_timestamp(text).filter(|time| time.timestamp() == text)
}

impl Packed {
    /// `left_out` is how many objects of each kind the dump had besides these.
    pub fn write(&self, left_out: &[(String, usize)], text: &mut String) {
        text.extend([MARK, VERSION, "\n"]);
        for (kind, count) in left_out {
            *text += &format!("left-out {kind} {count}\n");
        }
        // For each form that has been written, its number and the values of its last row.
        let mut forms: Vec<Option<(usize, Vec<String>)>> = vec![None; self.forms.len()];
        let (mut form_count, mut strings, mut clock) = (0, BTreeMap::new(), None::<Time>);
        for row in &self.rows {
            let (number, last) = forms[row.form].get_or_insert_with(|| {
                text.extend([&self.forms[row.form], "\n"]);
                form_count += 1;
                (form_count, Vec::new())
            });
            *text += &format!("{number} {}", row.owner.map_or(0, |owner| owner + 1));
            let mut unchanged = 0;
            for (index, value) in row.values.split_terminator(' ').enumerate() {
                let step =
                    time_in(value).and_then(|time| Some(format!("t{}", (time.0 - clock.replace(time)?.0) / 1000)));
                let value = step.as_deref().unwrap_or(value);
                match last.get_mut(index) {
                    Some(same) if same == value => {
                        unchanged += 1;
                        continue;
                    }
                    Some(other) => value.clone_into(other),
                    None => last.push(value.to_owned()),
                }
                if unchanged > 0 {
                    *text += &format!(" ={}", std::mem::take(&mut unchanged));
                }
                text.push(' ');
                write_value(value, &mut strings, text);
            }
            text.push('\n');
        }
        *text += &format!("end {}\n", self.rows.len());
    }

    /// The objects, and the counts of what was left out.
    pub fn read(text: &str) -> Result<(Packed, Vec<(String, usize)>), Message> {
        let mut lines = lines(text).peekable();
        let (mut last_line, first) = lines.next().unwrap_or_default();
        if first.strip_prefix(MARK) != Some(VERSION) {
            return Err(message!("dump-newer-packing"));
        }
        let (mut reading, mut left_out) = (Reading::default(), Vec::new());
        while let Some((line, content)) = lines.next() {
            last_line = line;
            let is_read = match (content.split_once(' '), lines.peek()) {
                (Some(("end", count)), None) if count.parse() == Ok(reading.packed.len()) => {
                    (0..reading.packed.len()).try_for_each(|index| reading.packed.count(index))?;
                    return Ok((reading.packed, left_out));
                }
                (Some(("end", _)), _) => None,
                (_, None) => break,
                (Some(("left-out", rest)), _) => rest
                    .split_once(' ')
                    .and_then(|(kind, count)| Some((kind.to_owned(), count.parse::<u32>().ok()? as usize)))
                    .map(|entry| left_out.push(entry)),
                _ if content.starts_with('{') => reading.form(content),
                _ => reading.row(content),
            };
            within_limit(reading.bytes)?;
            is_read.ok_or_else(|| message!("dump-damaged-packing", line))?;
        }
        Err(message!("dump-cut-off", line = last_line))
    }
}

/// Writes a string by its number if it has one, or else by the number of what comes before its last dash.
fn write_value(value: &str, strings: &mut BTreeMap<String, usize>, text: &mut String) {
    let Some(open) = value.strip_suffix('"').filter(|_| value.len() >= SHORTEST_NUMBERED) else {
        return text.push_str(value);
    };
    if let Some(number) = strings.get(open) {
        return *text += &format!("@{number}");
    }
    match open.rsplit_once('-').and_then(|(start, end)| Some((strings.get(start)?, end))) {
        Some((number, end)) => *text += &format!("@{number}-{end}"),
        None => text.push_str(value),
    }
    strings.insert(open.to_owned(), strings.len() + 1);
}

#[derive(Default)]
struct Reading {
    packed: Packed,
    /// For each form, the values of its last row.
    last_rows: Vec<Vec<String>>,
    /// The numbered strings, without their closing quotes.
    strings: Vec<String>,
    clock: Option<Time>,
    /// Of the values so far. A short line can stand for much.
    bytes: usize,
}

impl Reading {
    fn form(&mut self, form: &str) -> Option<()> {
        form.replace(HOLE, "\"\"").parse::<Value>().ok()?;
        self.packed.forms.push(form.to_owned());
        self.last_rows.push(vec![String::new(); form.matches(HOLE).count()]);
        Some(())
    }

    fn row(&mut self, line: &str) -> Option<()> {
        let mut words = line.split_ascii_whitespace();
        let mut index = || Some(words.next()?.parse::<usize>().ok()?.checked_sub(1));
        let (form, owner) = (index()??, index()?);
        let mut last = std::mem::take(self.last_rows.get_mut(form)?);
        let mut at = 0_usize;
        for word in words {
            if let Some(unchanged) = word.strip_prefix('=') {
                at = at.checked_add(unchanged.parse().ok()?)?;
            } else {
                *last.get_mut(at)? = self.value(word)?;
                at += 1;
            }
        }
        let mut values = String::new();
        for value in &last {
            if let Some(seconds) = step_in(value) {
                let time = self.clock?.plus_seconds(seconds);
                self.clock = Some(time);
                values.extend(["\"", &time.timestamp(), "\" "]);
            } else {
                self.clock = self.clock.or_else(|| time_in(value));
                values.extend([Some(value.as_str()).filter(|value| !value.is_empty())?, " "]);
            }
        }
        self.bytes += values.len();
        self.last_rows[form] = last;
        self.packed.rows.push(Row { form, owner, values: values.as_str().into() });
        Some(())
    }

    fn value(&mut self, word: &str) -> Option<String> {
        let (value, is_new) = match word.strip_prefix('@') {
            _ if step_in(word).is_some() => return Some(word.to_owned()),
            Some(reference) => {
                let (number, end) = reference.split_at(reference.find('-').unwrap_or(reference.len()));
                let start = self.strings.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
                ([start, end, "\""].concat(), !end.is_empty())
            }
            None => (word.to_owned(), true),
        };
        if is_new {
            value.parse::<Value>().ok().filter(|value| !value.is_array() && !value.is_object())?;
            let open = value.strip_suffix('"').filter(|_| value.len() >= SHORTEST_NUMBERED);
            self.strings.extend(open.map(str::to_owned));
        }
        within_limit(self.bytes + value.len()).ok()?;
        self.bytes += value.len();
        Some(value)
    }
}

/// The seconds from the time before, for a value such as `t-30`.
fn step_in(value: &str) -> Option<i64> {
    value.strip_prefix('t')?.parse().ok()
}
