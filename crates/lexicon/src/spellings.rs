//! The spellings that follow from a listed form: elided, contracted and unaccented.

use jonction_text::{fold, unaccented};

/// A last word, and what it becomes before a vowel or with an article.
const ALTERED: [(&str, &[&str]); 8] = [
    ("que", &["qu'"]),
    ("lorsque", &["lorsqu'"]),
    ("puisque", &["puisqu'"]),
    ("quoique", &["quoiqu'"]),
    ("de", &["d'", "du", "des"]),
    ("à", &["au", "aux"]),
    ("jusqu'à", &["jusqu'au", "jusqu'aux"]),
    ("si", &["s'"]),
];

/// A spelling that counts only before the word `before`, if that is not empty.
pub(crate) struct Spelling {
    pub text: String,
    pub before: &'static str,
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.rfind(' ').map_or(0, |space| space + 1))
}

/// The other spellings of a folded `part`.
pub(crate) fn other_spellings(part: &str) -> Vec<Spelling> {
    let mut spellings = Vec::new();
    add_altered(part, &mut spellings);
    // Without its accent a short word is another word: *à* and *a*, *où* and *ou*, *dès* and *des*.
    if !part.is_ascii() && part.chars().count() > 3 {
        let (initial, rest) = part.split_at(part.ceil_char_boundary(1));
        let (capitals, capitalised) = (unaccented(part), unaccented(initial) + rest);
        let capitalised = (capitalised != part && capitalised != capitals).then_some(capitalised);
        for text in capitalised.into_iter().chain([capitals]) {
            add_altered(&text, &mut spellings);
            spellings.push(Spelling { text, before: "" });
        }
    }
    spellings
}

fn add_altered(part: &str, spellings: &mut Vec<Spelling>) {
    let (stem, last) = split_last_word(part);
    let altered = ALTERED.iter().filter(|(word, _)| *word == last);
    for ending in altered.flat_map(|(_, endings)| *endings) {
        // Anywhere else *s'* is the reflexive pronoun.
        let contexts: &[_] = if *ending == "s'" {
            &["il", "ils"]
        } else {
            &[""]
        };
        spellings.extend(contexts.iter().map(|before| Spelling {
            text: [stem, ending].concat(),
            before,
        }));
    }
}

/// The folded form from which an elided spelling follows.
///
/// ```
/// assert_eq!(jonction_lexicon::base_spelling("Jusqu’ à ce qu’"), "jusqu'à ce que");
/// ```
pub fn base_spelling(text: &str) -> String {
    let mut folded = fold(&text.replace('_', " "));
    for elided in ["qu' ", "d' ", "l' ", "c' ", "n' ", "s' "] {
        folded = folded.replace(elided, elided.trim_end());
    }
    let (stem, last) = split_last_word(&folded);
    let elided = ALTERED
        .iter()
        .find(|(_, endings)| last.ends_with('\'') && endings.contains(&last));
    [stem, elided.map_or(last, |(word, _)| word)].concat()
}
