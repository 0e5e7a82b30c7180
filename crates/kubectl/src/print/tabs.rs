//! Lining up text whose cells end in tabs.

use std::iter::repeat_n;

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
        for row in rows.split_terminator('\n') {
            for (column, cell) in split_cells(row).0.enumerate() {
                let needed = (width(cell) + Self::GAP).max(Self::NARROWEST);
                match self.widths.get_mut(column) {
                    Some(widest) => *widest = needed.max(*widest),
                    None => self.widths.push(needed),
                }
            }
        }
        for row in rows.split_terminator('\n') {
            write_row(row, &self.widths, out);
        }
    }
}

/// Lines up a description. A column spans only the run of neighbouring lines that have it.
pub fn align_blocks(text: &str) -> String {
    const GAP: usize = 2;
    let lines: Vec<&str> = text.split_terminator('\n').collect();
    let mut widths: Vec<Vec<usize>> =
        lines.iter().map(|line| split_cells(line).0.map(|cell| width(cell) + GAP).collect()).collect();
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
    let mut out = String::new();
    for (line, widths) in lines.iter().zip(&widths) {
        write_row(line, widths, &mut out);
    }
    out
}

/// The cells that end in a tab, and the text after the last.
fn split_cells(row: &str) -> (impl Iterator<Item = &str>, &str) {
    let (cells, last) = row.split_at(row.rfind('\t').map_or(0, |tab| tab + 1));
    (cells.split_terminator('\t'), last)
}

/// A cell wider than this overflows its column, so one huge value cannot pad every other row to its size.
const WIDEST: usize = 2_000;

fn width(cell: &str) -> usize {
    cell.chars().count().min(WIDEST)
}

fn write_row(row: &str, widths: &[usize], out: &mut String) {
    let (cells, last) = split_cells(row);
    for (cell, column_width) in cells.zip(widths) {
        out.push_str(cell);
        out.extend(repeat_n(' ', column_width.saturating_sub(width(cell))));
    }
    out.push_str(last);
    out.push('\n');
}
