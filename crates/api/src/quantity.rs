//! Amounts of a resource, such as `500m` of CPU or `1Gi` of memory.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Neg};

use crate::Value;

const NANOS_PER_MILLI: i128 = 1_000_000;
const NANOS_PER_UNIT: i128 = 1_000_000_000;
/// The suffixes for 10⁻⁹, 10⁻⁶ and so on.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// The suffixes for 1024, 1024² and so on.
const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// An exact amount that remembers the notation it was written in. Quantities compare by value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quantity {
    nanos: i128,
    notation: Notation,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Notation {
    #[default]
    Decimal,
    Binary,
    Exponent,
}

/// Why a text is not a quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuantityError {
    /// It is not a number followed by a suffix.
    Format,
    /// The suffix is made of the right letters but means nothing, such as `K`.
    Suffix,
    /// It is above 10²⁹.
    TooLarge,
}

impl Quantity {
    /// Reads a quantity. Anything finer than a billionth is rounded up.
    pub fn parse(text: &str) -> Result<Quantity, QuantityError> {
        if text.is_empty() {
            return Err(QuantityError::Format);
        }
        let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
        let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
        let (notation, power_of_ten, power_of_two) = read_suffix(suffix)?;

        // The digits are scaled one by one, least significant first, so that none is lost however many there are.
        let mut carry = 0_u128;
        let mut digits: Vec<u8> = Vec::new();
        for digit in whole.bytes().chain(fraction.bytes()).rev() {
            carry += u128::from(digit - b'0') << power_of_two;
            digits.push((carry % 10) as u8);
            carry /= 10;
        }
        let shift = i64::from(power_of_ten) + 9 - fraction.len() as i64;
        let dropped_count = usize::try_from((-shift).max(0)).unwrap_or(usize::MAX);
        while carry > 0 {
            digits.push((carry % 10) as u8);
            carry /= 10;
        }
        let (dropped, kept) = digits.split_at(dropped_count.min(digits.len()));
        let rounding = i128::from(dropped.iter().any(|&digit| digit != 0));
        let magnitude =
            kept.iter().rev().try_fold(0_i128, |sum, &digit| sum.checked_mul(10)?.checked_add(digit.into())).and_then(
                |sum| match u32::try_from(shift) {
                    Ok(shift) if sum != 0 => sum.checked_mul(10_i128.checked_pow(shift)?),
                    _ => sum.checked_add(rounding),
                },
            );
        let magnitude = match notation {
            // Kubernetes caps binary amounts at the largest 64-bit integer.
            Notation::Binary => magnitude.unwrap_or(i128::MAX).min(i128::from(i64::MAX) * NANOS_PER_UNIT),
            _ => magnitude.filter(|&nanos| nanos <= 10_i128.pow(38)).ok_or(QuantityError::TooLarge)?,
        };
        Ok(Quantity { nanos: if text.starts_with('-') { -magnitude } else { magnitude }, notation })
    }

    /// Reads a quantity from a string or a number.
    pub fn from_value(value: &Value) -> Option<Quantity> {
        match value {
            Value::String(text) => Quantity::parse(text.trim()).ok(),
            Value::Number(number) => Quantity::parse(&number.to_string()).ok(),
            _ => None,
        }
    }

    /// So many thousandths, written in decimal: `1500m`.
    pub fn from_milli(milli: i64) -> Quantity {
        Quantity { nanos: i128::from(milli) * NANOS_PER_MILLI, notation: Notation::Decimal }
    }

    /// So many bytes, written in binary: `64Mi`.
    pub fn from_bytes(bytes: i64) -> Quantity {
        Quantity { notation: Notation::Binary, ..Quantity::from_count(bytes) }
    }

    /// So many things, written in decimal: `110`, `1k`.
    pub fn from_count(count: i64) -> Quantity {
        Quantity { nanos: i128::from(count) * NANOS_PER_UNIT, notation: Notation::Decimal }
    }

    /// The amount in thousandths, rounded away from zero and saturating.
    pub fn milli(self) -> i64 {
        saturate(self.divided_up(NANOS_PER_MILLI))
    }

    /// The amount in whole units, rounded away from zero and saturating.
    pub fn value(self) -> i64 {
        saturate(self.divided_up(NANOS_PER_UNIT))
    }

    /// The amount rounded up to a thousandth, as the API server stores resources.
    pub fn rounded_to_milli(self) -> Quantity {
        Quantity { nanos: self.divided_up(NANOS_PER_MILLI).saturating_mul(NANOS_PER_MILLI), ..self }
    }

    /// The amount in the notation of `other`. If that is another, it is rounded up to whole units, as kubectl does.
    pub fn written_like(self, other: Quantity) -> Quantity {
        if self.notation == other.notation {
            return self;
        }
        Quantity { notation: other.notation, ..Quantity::from_count(self.value()) }
    }

    fn divided_up(self, divisor: i128) -> i128 {
        self.nanos / divisor + (self.nanos % divisor).signum()
    }
}

fn saturate(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The notation that a suffix belongs to, and the powers of ten and of two that it stands for.
fn read_suffix(suffix: &str) -> Result<(Notation, i32, usize), QuantityError> {
    if let Some(index) = DECIMAL_SUFFIXES.iter().position(|known| *known == suffix) {
        return Ok((Notation::Decimal, 3 * index as i32 - 9, 0));
    }
    if let Some(index) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
        return Ok((Notation::Binary, 0, 10 * (index + 1)));
    }
    if let Some(exponent) = suffix.strip_prefix(['e', 'E']).and_then(|exponent| exponent.parse().ok()) {
        return Ok((Notation::Exponent, exponent, 0));
    }
    let after_letters = suffix.trim_start_matches(|letter| "eEinumkKMGTP".contains(letter));
    let (_, rest) = split_digits(after_letters.strip_prefix(['+', '-']).unwrap_or(after_letters));
    Err(if rest.is_empty() { QuantityError::Suffix } else { QuantityError::Format })
}

/// The canonical form: a whole number with the largest suffix that keeps it whole.
impl fmt::Display for Quantity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.nanos == 0 {
            return formatter.write_str("0");
        }
        let units = self.nanos / NANOS_PER_UNIT;
        if self.notation == Notation::Binary && self.nanos % NANOS_PER_UNIT == 0 && units.abs() >= 1024 {
            let steps = (units.trailing_zeros() as usize / 10).min(BINARY_SUFFIXES.len());
            let suffix = steps.checked_sub(1).map_or("", |index| BINARY_SUFFIXES[index]);
            return write!(formatter, "{}{suffix}", units >> (10 * steps));
        }
        let (mut mantissa, mut steps) = (self.nanos, 0);
        while mantissa % 1000 == 0 && (self.notation == Notation::Exponent || steps + 1 < DECIMAL_SUFFIXES.len()) {
            mantissa /= 1000;
            steps += 1;
        }
        match (self.notation, 3 * steps as i64 - 9) {
            (Notation::Exponent, exponent) if exponent != 0 => write!(formatter, "{mantissa}e{exponent}"),
            _ => write!(formatter, "{mantissa}{}", DECIMAL_SUFFIXES[steps]),
        }
    }
}

impl fmt::Display for QuantityError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            QuantityError::Format => {
                "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
            }
            QuantityError::Suffix => "unable to parse quantity's suffix",
            QuantityError::TooLarge => "quantities must be at most 1e29",
        })
    }
}

impl std::error::Error for QuantityError {}

/// The sum keeps the notation of the first amount that is not zero.
impl Add for Quantity {
    type Output = Quantity;

    fn add(self, other: Quantity) -> Quantity {
        let notation = if self.nanos == 0 { other.notation } else { self.notation };
        Quantity { nanos: self.nanos.saturating_add(other.nanos), notation }
    }
}

impl Neg for Quantity {
    type Output = Quantity;

    fn neg(self) -> Quantity {
        Quantity { nanos: self.nanos.saturating_neg(), ..self }
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Quantity) -> bool {
        self.nanos == other.nanos
    }
}

impl Eq for Quantity {}

impl PartialOrd for Quantity {
    fn partial_cmp(&self, other: &Quantity) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Quantity {
    fn cmp(&self, other: &Quantity) -> Ordering {
        self.nanos.cmp(&other.nanos)
    }
}
