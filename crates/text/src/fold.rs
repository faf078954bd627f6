//! One spelling for the many ways in which a word can be typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A 64-bit hash of a word's [`fold`]ed spelling. Model files hold keys, so it never changes.
pub type Key = u64;

pub(crate) const EMPTY_KEY: Key = 0xcbf2_9ce4_8422_2325;

/// One step of FNV-1a, which the tokenizer can run while it scans a word.
#[inline(always)]
pub(crate) const fn extend_key(key: Key, byte: u8) -> Key {
    (key ^ byte as u64).wrapping_mul(0x0000_0100_0000_01b3)
}

/// The key of a word that is already folded, for constants.
pub const fn folded_key(folded: &str) -> Key {
    let (bytes, mut key, mut index) = (folded.as_bytes(), EMPTY_KEY, 0);
    while index < bytes.len() {
        key = extend_key(key, bytes[index]);
        index += 1;
    }
    key
}

/// A constant slice with the [`folded_key`] of each word.
///
/// ```
/// assert!(jonction_text::keys!("et" "ou").contains(&jonction_text::key("Ou")));
/// ```
#[macro_export]
macro_rules! keys {
    ($($word:literal)*) => { &[$($crate::folded_key($word)),*] };
}

/// The key of a word, however it is typed.
pub fn key(word: &str) -> Key {
    folded_key(&fold(word))
}

/// Lower case, composed accents, straight quotes, plain hyphens, no ligatures, single spaces.
///
/// ```
/// assert_eq!(jonction_text::fold("Jusqu’A\u{300}\u{a0} ce"), "jusqu'à ce");
/// ```
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    fold_into(text, &mut folded);
    folded
}

/// [`fold`], into a buffer that is cleared first.
pub(crate) fn fold_into(text: &str, folded: &mut String) {
    folded.clear();
    let text = text.trim();
    if text.chars().any(|c| c >= '\u{300}' && is_combining_mark(c)) {
        text.nfc().for_each(|c| push_folded(c, folded));
    } else {
        text.chars().for_each(|c| push_folded(c, folded));
    }
}

fn push_folded(c: char, folded: &mut String) {
    match c {
        _ if c.is_whitespace() => {
            if !folded.ends_with(' ') {
                folded.push(' ');
            }
        }
        _ if is_apostrophe(c) => folded.push('\''),
        _ if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
        _ if is_invisible(c) => {}
        '“' | '”' | '„' | '«' | '»' => folded.push('"'),
        '‐' | '‑' => folded.push('-'),
        '…' => folded.push_str("..."),
        'œ' | 'Œ' => folded.push_str("oe"),
        'ﬀ'..='ﬆ' => folded.extend(std::iter::once(c).nfkc()),
        _ => folded.extend(c.to_lowercase()),
    }
}

pub(crate) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | '´' | '`' | '′')
}

/// Soft hyphens, zero-width characters and direction marks, which readers do not see.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// A word without its accents, as it is often typed in capitals.
pub fn unaccented(word: &str) -> String {
    word.nfd().filter(|&c| !is_combining_mark(c)).collect()
}
