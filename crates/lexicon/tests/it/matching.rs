use jonction_lexicon::{Entry, Lexicon, Matcher};
use proptest::prelude::*;

const LIST: &str = "alors\nalors que\nsi\nsi … alors\nd'ailleurs\nà condition de\nà\ncar
c'est-à-dire\nsoit … soit\nd'une part … d'autre part\njusqu'à ce que";

/// `words` are separated by `/`; `expected` has each candidate's name and tokens.
#[track_caller]
fn check(words: &str, expected: &str) {
    let lexicon = Lexicon::from_list(LIST).unwrap();
    let found = Matcher::new(&lexicon).unwrap().candidates(words.split('/'));
    let shown: Vec<_> = found
        .iter()
        .map(|c| format!("{} {:?}", lexicon.entries[c.entry].connective, c.parts))
        .collect();
    assert_eq!(shown.join("; "), expected);
}

#[test]
fn the_longest_match_wins_after_the_boundary_check() {
    check("Alors/que/tu/dors", "alors que [0..2]");
    check("alors/quelques/cartes", "alors [0..1]");
    check("alors/que_faire", "alors [0..1]");
    check("alors/_/que", "alors [0..1]");
}

#[test]
fn any_tokenisation_matches() {
    check("D’ailleurs", "d'ailleurs [0..1]");
    check("d'/ailleurs", "d'ailleurs [0..2]");
    check("d/'/ailleurs", "d'ailleurs [0..3]");
    check("jusqu'_à_ce_qu'/il", "jusqu'à ce que [0..1]");
    check("jusqu'à ce/que", "jusqu'à ce que [0..2]");
    check("c'/est/-/à/-/dire", "c'est-à-dire [0..6]");
}

#[test]
fn spellings_follow_from_the_base_form() {
    check("A/condition/d'/agir", "à condition de [0..3]");
    check("il/a/parlé/aux/gens", "à [3..4]");
    check("s'/il/s'/endort", "si [0..1]");
}

#[test]
fn halves_are_paired() {
    check("si/a/si/b/alors/c", "si [0..1]; si … alors [2..3, 4..5]");
    check("soit/a/soit/b/soit", "soit … soit [0..1, 2..3]");
    check("d'autre part/car/d'une part", "car [1..2]");
}

#[test]
fn an_empty_lexicon_matches_nothing() {
    assert_eq!(Matcher::new(&Lexicon::default()).unwrap().find(["et"]), []);
}

fn phrases(most: usize) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[abc]{1,2}( [abc]){0,2}", 0..most)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn agrees_with_a_naive_matcher(forms in phrases(12), words in phrases(16)) {
        let lexicon: Lexicon = forms.iter().map(|form| Entry::new(form)).collect();
        let mut expected = Vec::new();
        for start in 0..words.len() {
            for end in (start + 1..=words.len()).rev() {
                let text = words[start..end].join(" ");
                let entry = lexicon.entries.iter().position(|e| e.connective == text);
                expected.extend(entry.map(|entry| (start..end, entry)));
            }
        }
        let tokens = words.iter().map(|word| word.to_uppercase().replace(' ', "_"));
        let found = Matcher::new(&lexicon).unwrap().find(tokens);
        let found: Vec<_> = found.into_iter().map(|m| (m.tokens, m.entry)).collect();
        prop_assert_eq!(found, expected);
    }
}
