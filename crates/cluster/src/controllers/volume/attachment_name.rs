//! The name of a VolumeAttachment, which is a SHA-256 hash (FIPS 180-4) of what it attaches where.
//!
//! Upstream: `pkg/volume/csi/csi_attacher.go`.

use crate::storage::Disk;

pub(super) fn attachment_name(disk: &Disk, node: &str) -> String {
    let words = sha256([&disk.handle, &disk.driver, node].concat().into_bytes());
    words.iter().fold("csi-".to_owned(), |name, word| name + &format!("{word:08x}"))
}

/// The first 32 bits after the point, in the roots of one degree of the first `N` primes.
const fn root_fractions<const N: usize>(degree: u32) -> [u32; N] {
    let (mut fractions, mut found, mut number) = ([0; N], 0, 2u128);
    while found < N {
        let mut divisor = 2;
        while number % divisor != 0 {
            divisor += 1;
        }
        if divisor == number {
            let (mut root, mut bit) = (0u128, 1 << 36);
            while bit > 0 {
                if (root | bit).pow(degree) <= number << (32 * degree) {
                    root |= bit;
                }
                bit >>= 1;
            }
            fractions[found] = root as u32;
            found += 1;
        }
        number += 1;
    }
    fractions
}

const INITIAL: [u32; 8] = root_fractions(2);
const ROUNDS: [u32; 64] = root_fractions(3);

fn sum(terms: &[u32]) -> u32 {
    terms.iter().fold(0, |sum, term| sum.wrapping_add(*term))
}

fn sha256(mut bytes: Vec<u8>) -> [u32; 8] {
    let bits = 8 * bytes.len() as u64;
    bytes.push(0x80);
    bytes.resize((bytes.len() + 8).next_multiple_of(64) - 8, 0);
    bytes.extend(bits.to_be_bytes());
    let stir = |word: u32, [first, second, third]: [u32; 3]| {
        word.rotate_right(first) ^ word.rotate_right(second) ^ word.rotate_right(third)
    };
    let spread = |word: u32, [first, second, shift]: [u32; 3]| {
        word.rotate_right(first) ^ word.rotate_right(second) ^ word >> shift
    };
    bytes.chunks(64).fold(INITIAL, |hash, block| {
        let (mut words, mut state) = ([0; 64], hash);
        for (at, constant) in ROUNDS.into_iter().enumerate() {
            words[at] = match at {
                ..16 => block[4 * at..][..4].iter().fold(0, |word, byte| word << 8 | u32::from(*byte)),
                _ => {
                    let (far, near) = (spread(words[at - 15], [7, 18, 3]), spread(words[at - 2], [17, 19, 10]));
                    sum(&[words[at - 16], far, words[at - 7], near])
                }
            };
            let [a, b, c, d, e, f, g, h] = state;
            let carry = sum(&[h, stir(e, [6, 11, 25]), e & f ^ !e & g, constant, words[at]]);
            let head = sum(&[carry, stir(a, [2, 13, 22]), a & b ^ a & c ^ b & c]);
            state = [head, a, b, c, d.wrapping_add(carry), e, f, g];
        }
        std::array::from_fn(|at| hash[at].wrapping_add(state[at]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_is_the_hash_of_the_handle_the_driver_and_the_node() {
        let disk = Disk { volume: "data".into(), driver: "b".into(), handle: "a".into(), is_exclusive: true };
        assert_eq!(attachment_name(&disk, "c"), "csi-ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        let two_blocks = b"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
        assert_eq!(sha256(two_blocks.to_vec())[..2], [0x248d_6a61, 0xd206_38b8]);
    }
}
