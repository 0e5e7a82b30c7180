//! Edits of a module's bytes, and the file that undoes them. `web/src/bridge/patch.ts` reads that file.

use std::ops::Range;

/// Bytes to put in place of a range. Lists of edits are in order, and do not overlap.
pub struct Edit {
    pub range: Range<usize>,
    pub bytes: Vec<u8>,
}

pub fn apply(original: &[u8], edits: &[Edit]) -> Vec<u8> {
    let (mut edited, mut copied) = (Vec::new(), 0);
    for edit in edits {
        edited.extend(original[copied..edit.range.start].iter().chain(&edit.bytes));
        copied = edit.range.end;
    }
    edited.extend(&original[copied..]);
    edited
}

/// The patch that turns the edited bytes back into the original.
///
/// It holds the number of steps; for each step, how many bytes to keep, to drop and to insert; and then the bytes to
/// insert. Numbers are 32-bit and little-endian. All this is the custom section `patch` of an otherwise empty module,
/// because hosts choose what to compress by its type.
pub fn undoing(original: &[u8], edits: &[Edit]) -> Vec<u8> {
    let (mut steps, mut inserted, mut position) = (Vec::<[usize; 3]>::new(), Vec::new(), 0);
    for Edit { range, bytes } in edits {
        match steps.last_mut() {
            Some([_, drop, insert]) if range.start == position => {
                (*drop, *insert) = (*drop + bytes.len(), *insert + range.len());
            }
            _ => steps.push([range.start - position, bytes.len(), range.len()]),
        }
        inserted.extend_from_slice(&original[range.clone()]);
        position = range.end;
    }
    let numbers = [steps.len()].into_iter().chain(steps.into_iter().flatten());
    let mut section = b"\x05patch".to_vec();
    section.extend(numbers.flat_map(|number| (number as u32).to_le_bytes()).chain(inserted));
    [b"\0asm\x01\0\0\0\0".as_slice(), &leb128(section.len()), &section].concat()
}

/// A number as WebAssembly writes sizes.
pub fn leb128(mut number: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_edits_are_undone_in_one_step() {
        let edit = |range, bytes: &[u8]| Edit { range, bytes: bytes.into() };
        let edits = [edit(1..3, b"_"), edit(3..4, b""), edit(5..6, b"##")];
        assert_eq!(apply(b"abcdefg", &edits), b"a_e##g");
        let numbers = [2u32, 1, 1, 3, 1, 2, 1].map(u32::to_le_bytes).concat();
        assert_eq!(undoing(b"abcdefg", &edits), [b"\0asm\x01\0\0\0\0\x26\x05patch", &*numbers, b"bcdf"].concat());
    }
}
