//! Brace expansion: `n{1..3}` and `{a,b}`. It comes before every other expansion, so it is done while reading.

use std::rc::Rc;

use super::code::{Expansion, Part, Source, Word, name_length};
use super::{MAX_DEPTH, MAX_EXPANDED_WORDS};

/// The characters that the braces of one script may look at and make.
pub(super) const ALLOWANCE: usize = 8_000_000;

#[derive(Clone, Copy)]
enum Atom<'a> {
    Bare(char),
    Other(&'a Part),
}

type Atoms<'a> = Vec<Atom<'a>>;

/// The words that `word` stands for. Their cost comes off `allowance`.
pub(super) fn expand(word: &Word, allowance: &mut usize) -> Result<Vec<Word>, String> {
    let mut atoms = Vec::new();
    for part in &word.parts {
        match part {
            Part::Bare(text) => atoms.extend(text.chars().map(Atom::Bare)),
            other => atoms.push(Atom::Other(other)),
        }
    }
    let all = alternatives(&atoms, 0, allowance)?;
    Ok(all.iter().filter(|atoms| !atoms.is_empty()).map(|atoms| assemble(atoms, word)).collect())
}

fn too_many() -> String {
    format!("these braces make more than {MAX_EXPANDED_WORDS} words, which is the limit")
}

fn spend(allowance: &mut usize, cost: usize) -> Result<(), String> {
    let left = allowance.checked_sub(cost);
    *allowance = left.unwrap_or(0);
    left.map(drop)
        .ok_or_else(|| format!("the script's braces make more than {ALLOWANCE} characters, which is the limit"))
}

fn weight(atoms: &[Atom]) -> usize {
    atoms.iter().map(|atom| if let Atom::Other(Part::Quoted(text)) = atom { text.len() + 1 } else { 1 }).sum()
}

fn alternatives<'a>(atoms: &[Atom<'a>], depth: usize, allowance: &mut usize) -> Result<Vec<Atoms<'a>>, String> {
    if depth > MAX_DEPTH {
        return Err(format!("these braces are nested more than {MAX_DEPTH} deep, which is the limit"));
    }
    let (mut words, mut copied_to, mut open) = (vec![Vec::new()], 0, 0);
    while open < atoms.len() {
        let Some((length, choices)) = group(&atoms[open..], depth, allowance)? else {
            open += 1;
            continue;
        };
        words = product(&words, &atoms[copied_to..open], &choices, allowance)?;
        open += length;
        copied_to = open;
    }
    if copied_to == 0 {
        return Ok(vec![atoms.to_vec()]);
    }
    if copied_to == atoms.len() { Ok(words) } else { product(&words, &atoms[copied_to..], &[Vec::new()], allowance) }
}

fn product<'a>(
    starts: &[Atoms<'a>],
    between: &[Atom<'a>],
    ends: &[Atoms<'a>],
    allowance: &mut usize,
) -> Result<Vec<Atoms<'a>>, String> {
    if starts.len().saturating_mul(ends.len()) > MAX_EXPANDED_WORDS {
        return Err(too_many());
    }
    let mut words = Vec::new();
    for start in starts {
        for end in ends {
            let word = [start, between, end].concat();
            spend(allowance, weight(&word) + 1)?;
            words.push(word);
        }
    }
    Ok(words)
}

/// The length and the choices of the list or range that `atoms` begin with, if they do.
fn group<'a>(
    atoms: &[Atom<'a>],
    depth: usize,
    allowance: &mut usize,
) -> Result<Option<(usize, Vec<Atoms<'a>>)>, String> {
    if !matches!(atoms.first(), Some(Atom::Bare('{'))) {
        return Ok(None);
    }
    let (mut level, mut marks) = (0, vec![0]);
    let close = atoms.iter().enumerate().position(|(index, atom)| {
        match atom {
            Atom::Bare('{') => level += 1,
            Atom::Bare('}') => level -= 1,
            Atom::Bare(',') if level == 1 => marks.push(index),
            _ => {}
        }
        level == 0
    });
    spend(allowance, close.unwrap_or(atoms.len()) / 16)?;
    let Some(close) = close else { return Ok(None) };
    if marks.len() == 1 {
        let text: Option<String> =
            atoms[1..close].iter().map(|atom| if let Atom::Bare(c) = atom { Some(*c) } else { None }).collect();
        let Some(items) = text.as_deref().and_then(range) else { return Ok(None) };
        return Ok(Some((close + 1, items?.iter().map(|item| item.chars().map(Atom::Bare).collect()).collect())));
    }
    marks.push(close);
    let mut choices = Vec::new();
    for pair in marks.windows(2) {
        choices.extend(alternatives(&atoms[pair[0] + 1..pair[1]], depth + 1, allowance)?);
        if choices.len() > MAX_EXPANDED_WORDS {
            return Err(too_many());
        }
    }
    Ok(Some((close + 1, choices)))
}

/// The items of `1..5`, `01..10..3` or `a..e`, if the text is a range.
fn range(text: &str) -> Option<Result<Vec<String>, String>> {
    let mut ends = text.splitn(3, "..");
    let (from, to) = (ends.next()?, ends.next()?);
    let step = i128::from(ends.next().map_or(Some(1), |step| step.parse::<i64>().ok())?).abs().max(1);
    let (first, last, is_letters) = match (from.as_bytes(), to.as_bytes()) {
        ([first], [last]) if first.is_ascii_alphabetic() && last.is_ascii_alphabetic() => {
            (i64::from(*first), i64::from(*last), true)
        }
        _ => (from.parse().ok()?, to.parse().ok()?, false),
    };
    let is_padded = |end: &str| end.trim_start_matches('-').len() > 1 && end.trim_start_matches('-').starts_with('0');
    let width = if is_padded(from) || is_padded(to) { from.len().max(to.len()) } else { 0 };
    let distance = i128::from(last) - i128::from(first);
    if width > 64 {
        return Some(Err("a number in braces can have 64 digits at most".to_owned()));
    }
    if distance.abs() / step >= MAX_EXPANDED_WORDS as i128 {
        return Some(Err(too_many()));
    }
    let values = (0..=distance.abs() / step).map(|index| (i128::from(first) + index * step * distance.signum()) as i64);
    let written =
        |value: i64| if is_letters { char::from(value as u8).to_string() } else { format!("{value:0width$}") };
    Some(Ok(values.map(written).collect()))
}

fn assemble(atoms: &[Atom], original: &Word) -> Word {
    let mut word = Word { parts: Vec::new(), span: original.span.clone() };
    for atom in atoms {
        match (atom, word.parts.last_mut()) {
            (Atom::Other(part), _) => word.parts.push((*part).clone()),
            // bash has not read the name yet, so `$a{1,2}` is `$a1 $a2`.
            (Atom::Bare(c), Some(Part::Value { expansion, is_quoted: false }))
                if (c.is_ascii_alphanumeric() || *c == '_')
                    && name_length(&expansion.written[1..]) + 1 == expansion.written.len() =>
            {
                let written = format!("{}{c}", expansion.written);
                *expansion = Rc::new(Expansion { source: Source::Variable(written[1..].to_owned()), written });
            }
            (Atom::Bare(c), _) => word.push_char(*c, false),
        }
    }
    word
}
