//! Lining up text whose cells end in tabs.

/// The columns of a table. Widths only grow, so the rows that a watch prints later line up with the first.
#[derive(Clone, Default)]
pub struct Columns {
    widths: Vec<usize>,
}

impl Columns {
    const NARROWEST: usize = 6;
    const GAP: usize = 3;

    /// Appends the rows to `out`, with every cell but a row's last padded to its column's width.
    pub fn align(&mut self, rows: &str, out: &mut String) {
        for cell in cells(rows).filter(|cell| !cell.is_last) {
            let needed = (cell.width + Self::GAP).max(Self::NARROWEST);
            match self.widths.get_mut(cell.column) {
                Some(widest) => *widest = needed.max(*widest),
                None => self.widths.push(needed),
            }
        }
        let count = rows.bytes().filter(|byte| *byte == b'\n').count();
        let is_padded = is_affordable(self.widths.iter().map(|width| width.saturating_mul(count)));
        cells(rows).for_each(|cell| cell.write(if is_padded { &self.widths } else { &[] }, out));
    }
}

/// Lines up a description. A column spans only the run of neighbouring lines that have it.
pub fn align_blocks(text: &str) -> String {
    const GAP: usize = 2;
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut widths: Vec<Vec<usize>> = lines
        .iter()
        .map(|line| cells(line).filter(|cell| !cell.is_last).map(|cell| cell.width + GAP).collect())
        .collect();
    // Carrying the larger width down and then up gives every line of a run that run's widest.
    for _ in 0..2 {
        let mut neighbour: &[usize] = &[];
        for line in &mut widths {
            for (own, other) in line.iter_mut().zip(neighbour) {
                *own = (*own).max(*other);
            }
            neighbour = line;
        }
        widths.reverse();
    }
    if !is_affordable(widths.iter().flatten().copied()) {
        widths.iter_mut().for_each(Vec::clear);
    }
    let mut out = String::new();
    for (line, widths) in lines.iter().zip(&widths) {
        cells(line).for_each(|cell| cell.write(widths, &mut out));
    }
    out
}

/// Whether padding this much is within the limit on output. One huge cell would otherwise pad every row to its size.
fn is_affordable(widths: impl Iterator<Item = usize>) -> bool {
    super::check_size(widths.fold(0, usize::saturating_add)).is_ok()
}

struct Cell<'t> {
    text: &'t str,
    column: usize,
    /// In characters.
    width: usize,
    is_last: bool,
}

/// The cells of lines that each end in a line break.
fn cells(mut rest: &str) -> impl Iterator<Item = Cell<'_>> {
    let mut next_column = 0;
    std::iter::from_fn(move || {
        let (text, after) = rest.split_at(rest.bytes().position(|byte| byte == b'\t' || byte == b'\n')?);
        let (column, is_last) = (next_column, after.starts_with('\n'));
        (rest, next_column) = (&after[1..], if is_last { 0 } else { column + 1 });
        let width = if text.is_ascii() { text.len() } else { text.chars().count() };
        Some(Cell { text, column, width, is_last })
    })
}

impl Cell<'_> {
    fn write(&self, widths: &[usize], out: &mut String) {
        const SPACES: &str = "                                ";
        out.push_str(self.text);
        if self.is_last {
            return out.push('\n');
        }
        let mut padding = widths.get(self.column).map_or(1, |width| width.saturating_sub(self.width));
        while padding > 0 {
            let some = &SPACES[..padding.min(SPACES.len())];
            out.push_str(some);
            padding -= some.len();
        }
    }
}
