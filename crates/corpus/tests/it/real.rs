//! The public corpora, in the folder that `JONCTION_DATA` names.

use std::fs;
use std::io::Read;
use std::path::PathBuf;

use jonction_corpus::{Document, Format, ReadOptions, align, arff, brackets, conllu, group, xml};

use crate::properties::{check, round_trip};
use crate::{labels, read_files};

fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("JONCTION_DATA").expect("JONCTION_DATA")).join(path)
}

fn files(folders: &[&str], ending: &str) -> Vec<String> {
    let entries = folders
        .iter()
        .flat_map(|folder| walkdir::WalkDir::new(data(folder)).sort_by_file_name());
    let files = entries
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file());
    files
        .map(|entry| entry.path().display().to_string())
        .filter(|name| name.ends_with(ending))
        .collect()
}

fn read(names: &[String]) -> Vec<Document> {
    let (options, load) = (ReadOptions::default(), |name: &str| fs::read(name));
    let groups = group(names, &options, load).into_iter();
    let documents: Vec<_> = groups
        .flat_map(|group| group.read(&options, load).unwrap().documents)
        .collect();
    documents.iter().for_each(check);
    documents
}

fn sentences(documents: &[Document]) -> usize {
    documents
        .iter()
        .map(|document| document.sentences.len())
        .sum()
}

#[test]
#[ignore = "needs the corpora"]
fn every_tree_parses_and_is_written_as_it_was() {
    let names = [
        files(&["gum/const"], ".ptb"),
        files(&["sequoia-trees"], "mrg_strict"),
    ]
    .concat();
    assert!(names.len() > 200);
    for (name, document) in names.iter().zip(read(&names)) {
        let squeezed = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '_', "");
        assert!(
            squeezed(&brackets::write(&document)) == squeezed(&fs::read_to_string(name).unwrap()),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the corpora"]
fn sequoia_has_the_same_text_in_xml_and_in_brackets() {
    let [xml, brackets] =
        [".xml", "mrg_strict"].map(|ending| read(&files(&["sequoia-trees"], ending)));
    assert_eq!((sentences(&xml), sentences(&brackets)), (3204, 3204));
    for (xml, brackets) in xml.iter().zip(&brackets) {
        assert!(
            align::signature(&xml.text) == align::signature(&brackets.text),
            "{}",
            xml.id
        );
        assert!(round_trip(std::slice::from_ref(xml), Format::Ftb)[0].sentences == xml.sentences);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn every_conllu_file_keeps_its_bytes() {
    let names = [
        files(&["ud", "gum/dep", "disrpt"], ".conllu"),
        files(&["disrpt"], ".tok"),
    ]
    .concat();
    assert!(names.len() > 1000);
    for name in names {
        let text = fs::read_to_string(&name).unwrap();
        let documents = conllu::read(&text, &name).unwrap();
        documents.iter().for_each(check);
        let mut relabelled = conllu::relabel(&text, &name, &documents).unwrap();
        if !text.contains("Conn=") {
            for mark in ["Conn=O", "Conn=B-conn", "Conn=I-conn"] {
                relabelled = relabelled
                    .replace(&format!("|{mark}\n"), "\n")
                    .replace(&format!("\t{mark}\n"), "\t_\n");
            }
        }
        assert_eq!(
            relabelled
                .lines()
                .zip(text.lines())
                .find(|(new, old)| new != old),
            None,
            "{name}"
        );
        assert!(relabelled == text, "{name}");
    }
}

#[test]
#[ignore = "needs the corpora"]
fn treebank_sentences_keep_their_text() {
    for name in files(&["ud", "gum/dep"], ".conllu") {
        let text = fs::read_to_string(&name).unwrap();
        let mut comments = text
            .lines()
            .filter_map(|line| line.strip_prefix("# text = "));
        for document in conllu::read(&text, &name)
            .unwrap()
            .iter()
            .filter(|document| !document.is_blanked())
        {
            for sentence in &document.sentences {
                assert_eq!(
                    Some(&document.text[sentence.span.clone()]),
                    comments.next().map(str::trim),
                    "{name}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the corpora"]
fn the_conll_trial_sets_survive_reading_and_writing() {
    let sets = files(&["conll-trial"], ".tar.gz").into_iter().map(|name| {
        let mut archive =
            tar::Archive::new(flate2::read::GzDecoder::new(fs::File::open(name).unwrap()));
        let entries = archive
            .entries()
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.size() > 0);
        let files = entries.map(|mut entry| {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).unwrap();
            (entry.path().unwrap().display().to_string(), bytes)
        });
        let [corpus] = read_files(&files.collect::<Vec<_>>())
            .unwrap()
            .try_into()
            .unwrap();
        assert!(
            corpus.documents[0]
                .sentences
                .iter()
                .all(|sentence| sentence.tree.is_some())
        );
        assert_eq!(
            round_trip(&corpus.documents, Format::Conll2015),
            corpus.documents
        );
        labels(&corpus.documents[0])
    });
    let [english, chinese] = sets.collect::<Vec<_>>().try_into().unwrap();
    assert_eq!(
        (english.len(), &*english[12]),
        (13, "if … then=Contingency.Condition")
    );
    assert_eq!(chinese[0], "因此=Causation");
}

#[test]
#[ignore = "needs the corpora"]
fn gum_survives_conversion_and_its_two_formats_agree() {
    let mut piped = read(&files(&["gum/pdtb", "gum/const"], ""));
    piped.retain(|document| !document.is_blanked() && !document.labels.is_empty());
    assert!(piped.len() > 200);
    for format in [Format::Conll2015, Format::Pipe] {
        assert!(round_trip(&piped, format) == piped, "{format}");
    }
    let dependencies = read(&files(&["gum/dep"], ".conllu"));
    for document in &piped {
        let other = dependencies
            .iter()
            .find(|other| other.id == document.id)
            .unwrap();
        // The two copies list a connective's senses in different orders.
        let signatures = |document: &Document| {
            let mut document = document.clone();
            document
                .labels
                .iter_mut()
                .for_each(|label| label.senses.sort());
            Vec::from_iter(
                labels(&document)
                    .iter()
                    .map(|label| align::signature(label)),
            )
        };
        assert_eq!(signatures(document), signatures(other), "{}", document.id);
        let again = &round_trip(std::slice::from_ref(other), Format::Conllu)[0];
        assert_eq!(labels(again), labels(other), "{}", document.id);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn the_papers_tables_have_their_published_sizes() {
    for (name, rows, discourse) in [("fdtb-gold", 51_338, 10_667), ("pdtb", 52_719, 14_902)] {
        let table = arff::read(
            &fs::read_to_string(data(&format!("paper/{name}.arff"))).unwrap(),
            name,
        )
        .unwrap();
        let outcome = table.column("outcome").unwrap();
        assert_eq!(
            (
                table.rows().len(),
                table.rows().filter(|row| row[outcome] == 1).count()
            ),
            (rows, discourse)
        );
        assert!(arff::read(&arff::write(&table, arff::Layout::Dense), name).unwrap() == table);
    }
}

#[test]
#[ignore = "needs the corpora"]
fn europarl_gives_the_same_paragraphs_to_both_xml_readers() {
    let text = fs::read_to_string(data("europarl/ep-00-02-16.xml")).unwrap();
    let mut paragraphs = xml::element_texts(&text, "fr", "a").unwrap();
    assert_eq!(paragraphs.len(), text.matches("<fr>").count());
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    assert!(xml::read(&text, "a", &["fr".into()]).unwrap().text == paragraphs.join("\n\n"));
}
