use jonction_corpus::align::{self, Alignment};
use jonction_corpus::{Document, Format, MAX_DEPTH, Problem, brackets, ftb};

use crate::{fails_with, labels, read_files, surfaces};

const FTB: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?><text><SENT nb="3">
  <w cat="ADV" lemma="c'est-à-dire"> <w catint="CL">C'</w><w catint="V">est</w><w catint="PONCT">-</w><w>à</w><w>-</w><w>dire</w></w>
  <PP fct="MOD"><w cat="P">du</w><NP><w cat="D"/><w cat="N">thé</w></NP></PP><AP><w cat="A"/></AP>
  <w cat="PONCT">.</w></SENT></text>"#;

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|c| c as u8).collect()
}

#[test]
fn penn_trees_keep_function_tags_and_traces() {
    let tree = "( (S (NP-SBJ-1 (-NONE- *T*-1)) (VP (VB a_b) (-LRB- -LRB-) (CD 1\\/2))) )\n";
    let document = brackets::read(
        &format!("*x* header\n{}\n(())", tree.replace(" (", "\r\n  (")),
        "a",
    )
    .unwrap();
    assert_eq!(surfaces(&document), "a_b|(|1/2");
    let nodes = &document.sentences[0].tree.as_ref().unwrap().nodes;
    let shape: Vec<_> = nodes
        .iter()
        .map(|node| (node.category(), node.parent, node.tokens.clone()))
        .collect();
    let expected = [
        ("S", None, 0..3),
        ("NP", Some(0), 0..0),
        ("-NONE-", Some(1), 0..0),
        ("VP", Some(0), 0..3),
        ("VB", Some(3), 0..1),
        ("-LRB-", Some(3), 1..2),
        ("CD", Some(3), 2..3),
    ];
    assert_eq!(shape, expected);
    assert_eq!(brackets::write(&document), tree.replace('\\', ""));
}

#[test]
fn bracket_faults_name_their_place() {
    let read = |text| brackets::read(text, "a");
    fails_with(
        read("(S (N é))\n(S (N a)\n(S (N b))"),
        "a:2:1: this tree is never closed",
    );
    fails_with(read("(S (N é)))"), "a:1:10: this `)` closes nothing");
    fails_with(read("(NP the dog)"), "a:1:9: expected `(`");
}

#[test]
fn nesting_is_bounded() {
    let tree = |depth| format!("{}(N a){}", "(S ".repeat(depth), ")".repeat(depth));
    assert!(brackets::read(&tree(MAX_DEPTH), "a").is_ok());
    assert_eq!(
        brackets::read(&tree(MAX_DEPTH + 1), "a")
            .unwrap_err()
            .problem,
        Problem::TooDeep
    );
    assert_eq!(
        ftb::read(&"<SENT>".repeat(100_000), "a")
            .unwrap_err()
            .problem,
        Problem::TooDeep
    );
}

#[test]
fn french_treebank_compounds_are_one_token_and_empty_words_go() {
    let corpus = &read_files(&[("a.xml", latin_1(FTB))]).unwrap()[0];
    assert_eq!(corpus.format, Format::Ftb);
    let tree = "( (SENT (ADV C'est-à-dire) (PP-MOD (P du) (NP (N thé))) (PONCT .)) )\n";
    assert_eq!(brackets::write(&corpus.documents[0]), tree);
}

#[test]
fn the_fdtb_takes_its_trees_from_the_french_treebank() {
    let fdtb = r#"<text><ARTICLE id="9"><SENT id="lmf-3"> <CONN>C’est-à-dire </CONN>
        du thé.</SENT><SENT id="lmf-4">Perdue.</SENT></ARTICLE></text>"#;
    let corpora = read_files(&[("t/lmf.xml", latin_1(FTB)), ("fdtb.xml", fdtb.into())]).unwrap();
    let [corpus] = &corpora[..] else {
        panic!("{corpora:?}")
    };
    let article = &corpus.documents[0];
    assert_eq!(article.text, "C’est-à-dire du thé.\n\nPerdue.");
    assert_eq!(surfaces(article), "C’est-à-dire|du|thé|.");
    assert_eq!(labels(article), ["C’est-à-dire"]);
    assert_eq!(
        corpus.notes,
        ["fdtb.xml: 1 of 2 sentences have no tree with their id and text, such as `lmf-4`"]
    );
    fails_with(
        read_files(&[("other.xml", latin_1(FTB)), ("f.xml", fdtb.into())]),
        "f.xml: 2 of 2 sentences",
    );
}

#[test]
fn alignment_gets_back_in_step_after_a_difference() {
    let (from, to) = (
        "Il parle du temps, mais il pleut encore",
        "Il parle de le temps , mais il pleut encore",
    );
    let alignment = Alignment::new(from, to);
    assert!(alignment.is_close());
    assert_eq!(alignment.map(&(19..23)), Some(23..27));
    assert_eq!(alignment.map(&(9..11)), None);
}

#[test]
fn penn_tokens_find_their_place_in_raw_text() {
    let trees = || {
        brackets::read(
            "(S (`` ``) (RB So) ('' '') (NNP U.S.) (. .)) (S (MD ca) (RB n't) (VB happen))",
            "t",
        )
        .unwrap()
    };
    let mut document = Document::plain("d", ".START \n\n\"So\" U.S. Can't happen");
    align::attach(&mut document, trees(), "t").unwrap();
    assert_eq!(surfaces(&document), "\"|So|\"|U.S.||Ca|n't|happen");
    fails_with(
        align::attach(&mut Document::plain("d", "Rien de tel"), trees(), "t"),
        "t: these trees do not spell",
    );
}

#[test]
fn a_tree_is_walked_in_every_direction() {
    let text = "( (S (NP (-NONE- *)) (VP (V go) (-NONE- *T*) (X ) (ADV far)) (. .)))";
    let document = brackets::read(text, "a.mrg").unwrap();
    let tree = document.sentences[0].tree.as_ref().unwrap();
    assert!(tree.children(0).eq([1, 3, 7]) && tree.children(3).eq([4, 5, 6]));
    assert_eq!(tree.children(7).count(), 0);
    assert_eq!(
        [0, 1, 3, 7].map(|id| tree.previous_sibling(id)),
        [None, None, Some(1), Some(3)]
    );
    assert_eq!([0, 2, 6, 7].map(|id| tree.next_sibling(id)), [None; 4]);
    assert_eq!(
        [0..1, 1..2, 0..2, 1..3, 3..4].map(|tokens| tree.lowest_over(&tokens)),
        [Some(4), Some(6), Some(3), Some(0), None]
    );
}
