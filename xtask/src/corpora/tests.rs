use std::fs;

use jonction::instances::Instances;
use jonction_features::tree::FeatureSet;
use jonction_lexicon::{Lexicon, Matcher};

use super::*;
use crate::data::workspace;

fn passages_and_labels(documents: &[Document]) -> (usize, usize) {
    let passages = documents.iter().map(|d| d.sentences.len()).sum();
    (passages, documents.iter().map(|d| d.labels.len()).sum())
}

#[test]
#[ignore = "needs the corpora"]
fn every_labelled_passage_is_found() {
    for (file, expected) in [
        (LabelFile::FrenchTrain, (10_773, 10_821)),
        (LabelFile::FrenchDev, (411, 190)),
        (LabelFile::FrenchTest, (872, 423)),
        (LabelFile::FrenchSilver, (118_032, 93_980)),
        (LabelFile::EnglishSilver, (77_489, 56_308)),
    ] {
        let documents = labelled(&Data::on_disk(), file).unwrap();
        assert_eq!(passages_and_labels(&documents), expected, "{file:?}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn both_copies_of_gum_hold_the_same_test_documents() {
    let data = Data::on_disk();
    let disrpt = disrpt_gum(&data, Split::Test).unwrap();
    assert_eq!((disrpt.len(), passages_and_labels(&disrpt).1), (30, 910));
    let names = |documents: &[Document]| -> Vec<_> {
        let name = |d: &Document| (d.id.clone(), d.metadata["genre"].clone());
        documents.iter().map(name).collect()
    };
    assert_eq!(names(&gum(&data, Split::Test).unwrap()), names(&disrpt));
}

#[test]
#[ignore = "needs the corpora"]
fn the_built_in_lexicons_hold_every_form_labelled_twice() {
    let data = Data::on_disk();
    for (code, documents) in [
        ("fr", labelled(&data, LabelFile::FrenchTrain).unwrap()),
        ("en", gum(&data, Split::Train).unwrap()),
    ] {
        let path = workspace().join(format!("crates/jonction/lexicons/{code}.tsv"));
        let lexicon = Lexicon::from_list(&fs::read_to_string(path).unwrap()).unwrap();
        let matcher = Matcher::new(&lexicon).unwrap();
        let mut missed: Vec<_> = (documents.iter())
            .flat_map(|d| {
                d.labels
                    .iter()
                    .flat_map(|l| &l.spans)
                    .map(|s| &d.text[s.clone()])
            })
            .filter(|&form| matcher.find([form]).is_empty())
            .filter(|&form| {
                !matcher
                    .find([form, "il"])
                    .iter()
                    .any(|m| m.tokens == (0..1))
            })
            .map(str::to_lowercase)
            .collect();
        missed.sort();
        let twice: Vec<_> = missed
            .windows(2)
            .filter(|pair| pair[0] == pair[1])
            .collect();
        assert!(twice.is_empty(), "{twice:?}");
    }
}

/// The sentences, the positive candidates and the labels that hold no candidate.
fn census(treebank: &Treebank) -> (usize, usize, usize) {
    let Treebank {
        documents, lexicon, ..
    } = treebank;
    let instances = Instances::extract(documents, lexicon, FeatureSet::PAPER).unwrap();
    assert_eq!(instances.without_tree, 0);
    let positives = instances.rows.iter().filter(|row| row.discourse).count();
    (
        passages_and_labels(documents).0,
        positives,
        instances.unmatched,
    )
}

#[test]
fn the_french_sample_loads_as_the_licensed_corpora_do() {
    assert_eq!(census(&french_sample().unwrap()), (40, 22, 0));
    let ftb = workspace().join("fixtures/sample/ftb");
    assert!(
        fdtb_treebank(&ftb, &ftb)
            .unwrap_err()
            .to_string()
            .contains("<ARTICLE>")
    );
}

#[test]
fn the_english_sample_loses_section_23_and_its_modifiers() {
    let sample = english_sample().unwrap();
    assert_eq!(census(&sample), (40, 21, 0));
    assert_eq!(sample.lexicon.entries.len(), 100);
}

#[test]
#[ignore = "needs the corpora"]
fn the_free_treebanks_keep_nearly_all_their_labels() {
    let data = Data::on_disk();
    for (treebank, at_least) in [(sequoia(&data), 3_077), (gum_treebank(&data), 13_000)] {
        let (sentences, positives, unmatched) = census(&treebank.unwrap());
        assert!(sentences >= at_least, "{sentences}");
        assert!(unmatched * 50 < positives, "{unmatched} of {positives}");
    }
}
