//! The tokenizer's inner loop: a run of letters and digits, folded and hashed in one pass.

use unicode_normalization::char::is_combining_mark;

use crate::Key;
use crate::fold::{EMPTY_KEY, extend_key, is_apostrophe, is_invisible};

/// A longer run is cut, so that text with no spaces still comes in bounded pieces.
pub(super) const MAX_WORD_BYTES: usize = 2048;

/// Each ASCII letter or digit in lower case; zero for every other byte.
static FOLDED: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0u8);
    while byte < 128 {
        if byte.is_ascii_alphanumeric() {
            table[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    table
};

/// A spelling in the making.
#[derive(Clone, Copy)]
pub(super) struct Letters {
    pub end: usize,
    pub key: Key,
    pub tail: u64,
    /// Holds a character that only [`fold`](crate::fold) can fold, so `key` and `tail` are void.
    pub unusual: bool,
}

impl Letters {
    pub fn at(start: usize) -> Letters {
        Letters {
            end: start,
            key: EMPTY_KEY,
            tail: 0,
            unusual: false,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, byte: u8) {
        self.key = extend_key(self.key, byte);
        self.tail = self.tail << 8 | u64::from(byte);
    }

    /// Takes in the letters and digits that start at `from`.
    #[inline(always)]
    pub fn read(mut self, text: &str, from: usize) -> Letters {
        let bytes = &text.as_bytes()[..text.len().min(from + MAX_WORD_BYTES)];
        let mut at = from;
        while let Some(&byte) = bytes.get(at) {
            let folded = FOLDED[usize::from(byte)];
            if folded != 0 {
                self.push(folded);
                at += 1;
            } else if byte < 0x80 {
                break;
            } else if let (
                0xc3,
                Some(&second @ (0x80..=0x96 | 0x98..=0x9e | 0xa0..=0xb6 | 0xb8..=0xbf)),
            ) = (byte, bytes.get(at + 1))
            {
                // The accented letters of Latin-1, whose cases differ in one bit.
                self.push(0xc3);
                self.push(second | 0x20);
                at += 2;
            } else if let Some(c) = char_at(text, at).filter(|&c| is_letter(c) || is_attached(c)) {
                self.unusual = true;
                at += c.len_utf8();
            } else {
                break;
            }
        }
        self.end = at;
        self
    }
}

#[inline(always)]
pub(super) fn char_at(text: &str, at: usize) -> Option<char> {
    text.get(at..)?.chars().next()
}

/// Whether a word can start with this character.
#[inline(always)]
pub(super) fn is_letter(c: char) -> bool {
    match c {
        '\0'..='\x7f' => FOLDED[c as usize] != 0,
        '\u{2000}'..='\u{206f}' => false,
        _ => c.is_alphanumeric() && !is_apostrophe(c),
    }
}

fn is_attached(c: char) -> bool {
    is_invisible(c) || is_combining_mark(c)
}
