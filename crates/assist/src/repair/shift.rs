//! Repairs that move lines sideways.

use schedlab_api::yaml::damage::{Damage, DamageKind};
use schedlab_message::message;

use super::{Line, Patient, Trials};
use crate::diagnostic::{Fix, TextEdit};

/// Replaces the tabs in indentation. How wide they were shows only in which width makes sense of the document.
pub(crate) fn tabs(patient: &Patient, damage: &[&Damage], trials: &mut Trials) -> Vec<Fix> {
    let proposal = |width: usize| {
        let expand = |damage: &&Damage| {
            let indentation =
                &patient.text[damage.span.start - patient.span.start..damage.span.end - patient.span.start];
            let column = indentation
                .chars()
                .fold(0, |column, next| column + if next == '\t' { width - column % width } else { 1 });
            TextEdit::replacing(damage.span, &" ".repeat(column))
        };
        let edits = damage.iter().filter(|damage| damage.kind == DamageKind::Tab).map(expand).collect();
        Fix { title: message!("assist-fix-tabs", count = width), edits, is_safe: true }
    };
    if trials.can_afford(patient) { trials.best(patient, [2, 4, 8].map(proposal).into()) } else { Vec::new() }
}

/// Lines a line up with another. Either may be the one that slipped, alone or with what is under it.
pub(crate) fn misaligned(patient: &Patient, line: usize, with_line: usize, by: isize, trials: &mut Trials) -> Vec<Fix> {
    let lines = patient.lines();
    let above = lines.iter().rev().map(|above| above.number).find(|&above| above < line).unwrap_or(line);
    let moves = [(line, -by), (with_line, by), (line, by.signum()), (above, 1), (above, -1)];
    let proposals =
        [false, true].iter().flat_map(|&whole| moves.map(|(line, by)| shifted(&lines, line, by, whole))).flatten();
    trials.best(patient, proposals.collect())
}

/// Moves a field that is unknown where it stands, and what is under it, to a level at which it is known.
pub(crate) fn misplaced(patient: &Patient, line: usize, trials: &mut Trials) -> Vec<Fix> {
    let lines = patient.lines();
    let proposals = [-2, 2, -4, 4, -1, -6].iter().filter_map(|&by| shifted(&lines, line, by, true));
    trials.best(patient, proposals.map(|fix| Fix { is_safe: false, ..fix }).collect())
}

fn shifted(lines: &[Line], number: usize, by: isize, with_block: bool) -> Option<Fix> {
    let (first, below) = lines.get(lines.iter().position(|line| line.number == number)?..)?.split_first()?;
    // The dashes of a list may line up with its key.
    let is_under =
        |line: &&Line| line.indent > first.indent || line.indent == first.indent && line.is_item() && !first.is_item();
    let moved = std::iter::once(first).chain(below.iter().take_while(|line| with_block && is_under(line)));
    let edits: Vec<TextEdit> =
        moved.map(|line| Some(line.indented_to(line.indent.checked_add_signed(by)?))).collect::<Option<_>>()?;
    let (block, line, count) = (edits.len() > 1, number, by.unsigned_abs());
    let title = if by > 0 {
        message!("assist-fix-move-right", block, line, count)
    } else {
        message!("assist-fix-move-left", block, line, count)
    };
    Some(Fix { title, edits, is_safe: true })
}
