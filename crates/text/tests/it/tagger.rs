use jonction_text::{PosCorpus, Tag};

use crate::split::sentences;

#[test]
fn context_decides_between_a_noun_and_a_verb() {
    use Tag::*;
    let mut corpus = PosCorpus::default();
    for word in ["porte", "ferme", "marche", "montre", "danse", "garde"].repeat(5) {
        for (text, tags) in [
            (format!("la {word}"), [Determiner, Noun]),
            (format!("il {word}"), [SubjectPronoun, FiniteVerb]),
        ] {
            let mut words = sentences("fr", &text).concat();
            words
                .iter_mut()
                .zip(tags)
                .for_each(|(word, tag)| word.tag = tag);
            corpus.treebank.push(words);
        }
    }
    let tagger = corpus.train().whole;
    for (text, tag) in [
        ("la porte", Noun),
        ("il porte", FiniteVerb),
        ("la voile", Noun),
        ("il voile", FiniteVerb),
    ] {
        let mut words = sentences("fr", text).concat();
        tagger.tag(&mut words);
        assert_eq!(words[1].tag, tag, "{text}");
    }
}

#[test]
fn universal_tags_are_refined() {
    assert_eq!(
        Tag::from_universal("VERB", "Tense=Pres|VerbForm=Part", "advcl"),
        Tag::PresentParticiple
    );
    assert_eq!(
        Tag::from_universal("AUX", "Mood=Ind|VerbForm=Fin", "cop"),
        Tag::FiniteAuxiliary
    );
    assert_eq!(
        Tag::from_universal("PRON", "PronType=Rel", "nsubj"),
        Tag::Relative
    );
    assert_eq!(
        Tag::from_universal("PRON", "PronType=Prs", "nsubj:pass"),
        Tag::SubjectPronoun
    );
}
