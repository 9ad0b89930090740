//! What tells a file from another of the same name.
//!
//! An id is 8 hexadecimal digits of a checksum and 24 of a hash of all the content. A link or
//! a stored file may have the checksum alone, which does not see a file's middle.

use sha2::{Digest, Sha256};

const HASH_BYTES: usize = 12;

/// It reads every byte, and so belongs in a worker.
pub fn of(bytes: &[u8]) -> String {
    let hash = Sha256::digest(bytes);
    let digits = hash[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}"));
    [checksum(bytes)].into_iter().chain(digits).collect()
}

/// Of the length and the two ends.
fn checksum(bytes: &[u8]) -> String {
    const END_BYTES: usize = 1 << 20;

    let length = bytes.len();
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&(length as u32).to_le_bytes());
    checksum.update(&bytes[..length.min(END_BYTES)]);
    checksum.update(&bytes[length.saturating_sub(END_BYTES)..]);
    format!("{:08x}", checksum.finalize())
}

/// Whether the file that has `id` may be the one that a link asks for.
pub fn answers(id: &str, asked: &str) -> bool {
    id.starts_with(asked)
}
