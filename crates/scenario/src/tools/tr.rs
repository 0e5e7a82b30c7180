//! `tr`, on bytes.

use super::misuse;
use super::pattern::named_class;
use crate::options::{Flag, Options};

const FLAGS: &[Flag] = &[
    Flag::switch("delete").short('d'),
    Flag::switch("squeeze-repeats").short('s'),
    Flag::switch("complement").short('c'),
    Flag::switch("truncate-set1").short('t'),
];

const MAX_SET_BYTES: usize = 10_000;

#[derive(Clone)]
pub(super) struct Tr {
    /// What each byte becomes, unless it is deleted.
    table: Vec<Option<u8>>,
    /// For each byte, whether a run of it becomes one.
    squeezes: Vec<bool>,
    previous: Option<u8>,
}

impl Tr {
    pub fn parse(args: &[String]) -> Result<Tr, String> {
        // Flags come first, so a later set may begin with a dash.
        let flag_count = args.iter().take_while(|arg| arg.len() > 1 && arg.starts_with('-')).count();
        let options = Options::parse(&args[..flag_count], FLAGS)?;
        let sets = [&options.operands, &args[flag_count..]].concat();
        let (deletes, squeezes) = (options.is_on("delete"), options.is_on("squeeze-repeats"));
        let (least, most) = (if deletes == squeezes { 2 } else { 1 }, if deletes && !squeezes { 1 } else { 2 });
        match sets.as_slice() {
            [] => return Err(misuse("tr", "missing operand")),
            [only] if least == 2 => {
                let when = if deletes { "both deleting and squeezing repeats" } else { "translating" };
                return Err(format!("missing operand after '{only}'\nTwo strings must be given when {when}."));
            }
            [_, extra] if most == 1 => {
                let rule = "Only one string may be given when deleting without squeezing repeats.";
                return Err(format!("extra operand '{extra}'\n{rule}"));
            }
            _ if sets.len() > most => return Err(misuse("tr", &format!("extra operand '{}'", sets[most]))),
            _ => {}
        }
        let mut from = parse_set(&sets[0])?;
        if options.is_on("complement") {
            from = (0..=u8::MAX).filter(|byte| !from.contains(byte)).collect();
        }
        let to = sets.get(1).map(|set| parse_set(set)).transpose()?;
        let mut table: Vec<Option<u8>> = (0..=u8::MAX).map(Some).collect();
        for (index, byte) in from.iter().enumerate() {
            table[usize::from(*byte)] = match &to {
                _ if deletes => None,
                Some(to) if index < to.len() || !options.is_on("truncate-set1") => {
                    Some(*to.get(index).or(to.last()).ok_or("when not truncating set1, string2 must be non-empty")?)
                }
                _ => break,
            };
        }
        let squeezed = to.unwrap_or(from);
        let squeezes = (0..=u8::MAX).map(|byte| squeezes && squeezed.contains(&byte)).collect();
        Ok(Tr { table, squeezes, previous: None })
    }

    pub fn read(&mut self, text: &str, stdout: &mut String) {
        let mut bytes = Vec::with_capacity(text.len());
        for byte in text.bytes().filter_map(|byte| self.table[usize::from(byte)]) {
            if self.previous.replace(byte) != Some(byte) || !self.squeezes[usize::from(byte)] {
                bytes.push(byte);
            }
        }
        stdout.push_str(&String::from_utf8_lossy(&bytes));
    }
}

fn parse_set(written: &str) -> Result<Vec<u8>, String> {
    if written.len() > MAX_SET_BYTES {
        return Err(format!("a set is longer than {MAX_SET_BYTES} bytes, which is the limit"));
    }
    let mut set = Vec::new();
    let mut rest = written.as_bytes();
    while !rest.is_empty() {
        let text = written.get(written.len() - rest.len()..).unwrap_or_default();
        if let Some((name, after)) = text.strip_prefix("[:").and_then(|text| text.split_once(":]")) {
            let ranges = named_class(name).ok_or(format!("invalid character class '{name}'"))?;
            set.extend(
                (0..128)
                    .filter(|byte| ranges.iter().any(|(first, last)| (*first..=*last).contains(&char::from(*byte)))),
            );
            rest = after.as_bytes();
            continue;
        }
        let first = take_byte(&mut rest);
        let mut inside = rest;
        if text.starts_with('[')
            && text.contains(']')
            && (take_byte(&mut inside) == b'=' && inside.get(1) == Some(&b'=') || inside.starts_with(b"*"))
        {
            return Err("[c*n] and [=c=] are not supported. Write the characters out".to_owned());
        }
        let last = match rest {
            [b'-', _, ..] => {
                rest = &rest[1..];
                take_byte(&mut rest)
            }
            _ => first,
        };
        if last < first {
            let (first, last) = (char::from(first), char::from(last));
            return Err(format!("range-endpoints of '{first}-{last}' are in reverse collating sequence order"));
        }
        set.extend(first..=last);
    }
    Ok(set)
}

/// Takes a byte, or an escape such as `\n` or `\012`.
fn take_byte(rest: &mut &[u8]) -> u8 {
    let (byte, length) = match **rest {
        [b'\\', b'0'..=b'7', ..] => {
            let digits = rest[1..].iter().take(3).take_while(|digit| matches!(digit, b'0'..=b'7'));
            digits.fold((0, 1), |(byte, length): (u8, usize), digit| ((byte << 3) | (digit - b'0'), length + 1))
        }
        [b'\\', letter, ..] => {
            (b"abfnrtv".iter().position(|known| *known == letter).map_or(letter, |at| b"\x07\x08\x0c\n\r\t\x0b"[at]), 2)
        }
        [byte, ..] => (byte, 1),
        [] => (0, 0),
    };
    *rest = &rest[length..];
    byte
}
