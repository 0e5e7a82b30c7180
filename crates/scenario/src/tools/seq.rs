//! `seq`. It counts in whole units of the last decimal place, so steps of 0.1 are exact.

use schedlab_api::limits::MAX_FILE_BYTES;

use super::misuse;
use crate::options::{Flag, Options};

const FLAGS: &[Flag] =
    &[Flag::valued("separator").short('s'), Flag::switch("equal-width").short('w'), Flag::valued("format").short('f')];

const MAX_NUMBERS: i64 = 1_000_000;

/// Keeps every sum and difference within an `i64`.
const MAX_DIGITS: usize = 18;

pub(super) fn seq(args: &[String], stdout: &mut String) -> Result<(), String> {
    let options = Options::parse(&end_flags_at_negative_number(args), FLAGS)?;
    let written: [&str; 3] = match options.operands.as_slice() {
        [] => return Err(misuse("seq", "missing operand")),
        [last] => ["1", "1", last],
        [first, last] => [first, "1", last],
        [first, step, last] => [first, step, last],
        [_, _, _, extra, ..] => return Err(misuse("seq", &format!("extra operand '{extra}'"))),
    };
    let places = written.map(|number| number.split_once('.').map_or(0, |(_, fraction)| fraction.len()));
    let shown_places = places[0].max(places[1]);
    let all_places = shown_places.max(places[2]);
    let [first, step, last] = written.map(|number| in_units(number, all_places));
    let (first, step, last) = (first?, step?, last?);
    if step == 0 {
        return Err(misuse("seq", &format!("invalid Zero increment value: '{}'", written[1])));
    }
    if last != first && (last < first) == (step > 0) {
        return Ok(());
    }
    let count = (last - first) / step + 1;
    if count > MAX_NUMBERS {
        return Err(format!("that is more than {MAX_NUMBERS} numbers, which is the limit"));
    }
    let show = |units: i64, width: usize| {
        let sign = if units < 0 { "-" } else { "" };
        let digits = format!("{:01$}", units.abs(), all_places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - all_places);
        let number = [whole, if shown_places > 0 { "." } else { "" }, &fraction[..shown_places]].concat();
        [sign, &"0".repeat(width.saturating_sub(sign.len() + number.len())), &number].concat()
    };
    let (before, width, after) = match options.value("format") {
        Some(format) => read_format(format).filter(|_| shown_places == 0 && show(first.abs().max(last.abs()), 0).len() < 7).ok_or(
            "that format is not supported. Write `%g` or `%03g` with text around it, for whole numbers below a million",
        )?,
        None if options.is_on("equal-width") => {
            let whole_width = |number: &str| number.trim_start_matches('+').split('.').next().map_or(1, str::len).max(1);
            ("", whole_width(written[0]).max(whole_width(written[2])) + shown_places + usize::from(shown_places > 0), "")
        }
        None => ("", 0, ""),
    };
    let separator = options.value("separator").unwrap_or("\n");
    if (before.len() + width + after.len() + separator.len()) as u64 * count as u64 > MAX_FILE_BYTES as u64 {
        return Err(format!("that is more than {} MiB of text, which is the limit", MAX_FILE_BYTES >> 20));
    }
    for index in 0..count {
        let end = if index + 1 == count { "\n" } else { separator };
        stdout.extend([before, &show(first + index * step, width), after, end]);
    }
    Ok(())
}

/// The `-1` of `seq 3 -1 1` is no flag.
fn end_flags_at_negative_number(args: &[String]) -> Vec<String> {
    let is_negative = |arg: &String| {
        arg.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c == '.' || c.is_ascii_digit()))
    };
    let mut args = args.to_vec();
    let is_value = |at: usize| at > 0 && matches!(args[at - 1].as_str(), "-s" | "-f");
    let first = (0..args.len()).find(|&at| args[at] == "--" || is_negative(&args[at]) && !is_value(at));
    if let Some(index) = first.filter(|at| args[*at] != "--") {
        args.insert(index, "--".to_owned());
    }
    args
}

/// The number times ten to the power of `places`.
fn in_units(number: &str, places: usize) -> Result<i64, String> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if number.parse::<f64>().is_err() {
        return Err(misuse("seq", &format!("invalid floating point argument: '{number}'")));
    }
    let digits = [whole, fraction, &"0".repeat(places - fraction.len())].concat();
    let units = digits.parse().ok().filter(|_| digits.len() <= MAX_DIGITS);
    units.ok_or(format!("`{number}` is not supported. Write plain numbers of up to {MAX_DIGITS} digits"))
}

/// The text before `%g` or `%0Ng`, the width, and the text after it.
fn read_format(format: &str) -> Option<(&str, usize, &str)> {
    let (before, directive) = format.split_once('%')?;
    let (width, after) = directive.split_once('g').filter(|(_, after)| !after.contains('%'))?;
    let width: u8 = if width.is_empty() { 0 } else { width.strip_prefix('0')?.parse().ok()? };
    Some((before, width.into(), after))
}
