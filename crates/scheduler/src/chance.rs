//! Keyed chance. These hashes name pods and break ties, so stored links depend on them: never change them.

/// Combines a key with a number.
#[inline]
pub fn mix(key: u64, number: u64) -> u64 {
    let mut bits = key.rotate_left(23) ^ number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Combines a key with a text.
pub fn mix_text(key: u64, text: &str) -> u64 {
    let folded = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |bits: u64, byte| (bits ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    mix(key, folded)
}
