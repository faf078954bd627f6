use jonction_text::{MAX_SENTENCE_TOKENS, Rules, Sentences, Word, key, last_boundary};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn sentences(language: &str, text: &str) -> Vec<Vec<Word>> {
    let mut reader = Sentences::new(text, 0, Rules::for_language(language));
    let (mut words, mut all) = (Vec::new(), Vec::new());
    while reader.next_into(&mut words) {
        all.push(words.clone());
    }
    all
}

/// `expected` has `|` between tokens and ` ¶ ` between sentences.
#[track_caller]
fn check(language: &str, text: &str, expected: &str) {
    let show = |words: &Vec<Word>| {
        words
            .iter()
            .map(|word| &text[word.span()])
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(
        sentences(language, text)
            .iter()
            .map(show)
            .collect::<Vec<_>>()
            .join(" ¶ "),
        expected
    );
}

#[test]
fn french_words() {
    check(
        "fr",
        "Lorsqu'il l’a vu aujourd'hui",
        "Lorsqu'|il|l’|a|vu|aujourd'hui",
    );
    check(
        "fr",
        "dit-il, va-t-elle à l'arc-en-ciel",
        "dit|-il|,|va|-t-elle|à|l'|arc-en-ciel",
    );
    check(
        "fr",
        "c'est-à-dire 3,5 % à 12:30",
        "c'|est-à-dire|3,5|%|à|12:30",
    );
    check("fr", "d' ailleurs", "d'|ailleurs");
}

#[test]
fn english_words() {
    check(
        "en",
        "I don't, he can’t, it's John's",
        "I|do|n't|,|he|ca|n’t|,|it|'s|John|'s",
    );
    check(
        "en",
        "a so-called 'cure' at 5 o'clock",
        "a|so-called|'|cure|'|at|5|o'clock",
    );
    check(
        "en",
        "see https://a.org/if-so?or=1, or me@or.fr.",
        "see|https://a.org/if-so?or=1|,|or|me@or.fr|.",
    );
    check("en", "wait--but no", "wait|--|but|no");
}

#[test]
fn other_languages_split_after_an_apostrophe() {
    check("it", "dell'anno, un po' di", "dell'|anno|,|un|po'|di");
}

#[test]
fn abbreviations_do_not_end_sentences() {
    check(
        "fr",
        "M. Roy cite l'art. 5. Il aime l'art. Bon.",
        "M.|Roy|cite|l'|art.|5|. ¶ Il|aime|l'|art|. ¶ Bon|.",
    );
    check(
        "en",
        "Dr. Li left the U.S. in May, e.g. Monday.",
        "Dr.|Li|left|the|U.S.|in|May|,|e.g.|Monday|.",
    );
    check("en", "Pens, etc. Then go.", "Pens|,|etc. ¶ Then|go|.");
    check("en", "1. Go home.", "1|.|Go|home|.");
}

#[test]
fn quotes_and_dashes_go_with_their_sentence() {
    check(
        "fr",
        "« Viens ! » Il vint. – Où ? dit-il.",
        "«|Viens|!|» ¶ Il|vint|. ¶ –|Où|?|dit|-il|.",
    );
    check(
        "en",
        "\"Go.\" \"Why?\" he said.",
        "\"|Go|.|\" ¶ \"|Why|?|\"|he|said|.",
    );
}

#[test]
fn only_a_blank_line_ends_a_sentence() {
    check("fr", "parce\r\nque\r\n \r\nTitre", "parce|que ¶ Titre");
}

#[test]
fn every_way_of_typing_gives_the_same_keys() {
    let keys = |language, text| {
        sentences(language, text)
            .concat()
            .iter()
            .map(|word| (word.key, word.ending(4)))
            .collect::<Vec<_>>()
    };
    for typed in [
        "A l’œuvre, de\u{301}ja\u{300}, dit\u{2011}il…",
        "À L'ŒUVRE, DÉJÀ, DIT-IL...",
        "à\u{a0}l' œu\u{ad}vre,\ndéjà, dit-\nil...",
    ] {
        assert_eq!(
            keys("fr", typed),
            keys("fr", "à l'oeuvre, déjà, dit-il..."),
            "{typed}"
        );
    }
    assert_eq!(keys("en", "DON’T, it' s"), keys("en", "do n't, it's"));
    assert_eq!(keys("fr", "A-t-il")[0].0, key("a"));
}

#[test]
fn endless_text_comes_in_bounded_sentences() {
    for text in [
        "mot ".repeat(5000),
        "a".repeat(2_000_000),
        "a-".repeat(5000),
        "!,".repeat(5000),
    ] {
        let all = sentences("fr", &text);
        assert!(all.iter().all(|words| words.len() <= MAX_SENTENCE_TOKENS));
        assert_eq!(all.concat().last().unwrap().end, text.trim_end().len());
    }
}

fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "Il ", "va ", "l'", "n", "'t", "-il", "-", ". ", ".", "? ", "\"", "»", "M", "é", "\u{301}",
        "\n", "3", ", ", "@", "://", "😀",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..900)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tokens_are_in_order_and_cover_every_letter(text in prop_oneof![text(), any::<String>()], language in "fr|en|it") {
        let mut end = 0;
        for word in sentences(&language, &text).concat() {
            prop_assert!(end <= word.start && word.start < word.end && text.is_char_boundary(word.end));
            prop_assert!(!text[end..word.start].contains(char::is_alphanumeric));
            end = word.end;
        }
        prop_assert!(!text[end..].contains(char::is_alphanumeric));
    }

    #[test]
    fn a_cut_changes_no_sentence(seen in text(), unseen in text(), language in "fr|en") {
        let cut = last_boundary(&seen, Rules::for_language(&language));
        let whole = seen + &unseen;
        let shapes = |text: &str| -> Vec<Vec<_>> {
            sentences(&language, text).iter().map(|words| words.iter().map(|word| (word.key, word.shape)).collect()).collect()
        };
        prop_assert_eq!([shapes(&whole[..cut]), shapes(&whole[cut..])].concat(), shapes(&whole));
    }
}
