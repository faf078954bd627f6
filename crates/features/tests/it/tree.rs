use std::ops::Range;

use jonction_corpus::brackets;
use jonction_features::tree::{FeatureSet, Occurrence};

const FIGURE_1: &str = "(S (NP (D La) (N Lituanie)) (VN (CL s') (V ouvrent)) (ADV ainsi) \
    (PP (P au) (NP (N multipartisme) (PONCT .))))";

const PENN: &str = "( (S (`` ``) (ADVP-TMP (RB Then)) (NP-SBJ-1 (PRP we)) (VP (VP (VBD ran) \
    (SBAR-PRP (IN so) (IN that) (S (NP-SBJ (-NONE- *-1)) (VP (VB win))))))))";

fn values(set: &str, tree: &str, tokens: Range<usize>, connective: &str) -> Vec<String> {
    let document = brackets::read(tree, "test.ptb").unwrap();
    set.parse::<FeatureSet>().unwrap().values(&Occurrence {
        sentence: &document.sentences[0],
        parts: &[tokens],
        connective,
    })
}

#[test]
fn figure_1() {
    let by_the_text = values("paper", FIGURE_1, 4..5, "ainsi");
    assert_eq!(
        by_the_text,
        ["ainsi", "ADV", "VN", "S", "not-at-the-beginning", "PP"]
    );
    let by_the_program = values("program", FIGURE_1, 4..5, "ainsi");
    assert_eq!(
        by_the_program,
        ["ainsi", "S", "null", "ROOT", "true", "null"]
    );
}

#[test]
fn self_cat_is_the_highest_exact_node_or_else_the_lowest_that_covers() {
    let then = values("paper", PENN, 1..2, "then");
    assert_eq!(then, ["then", "ADVP", "``", "S", "at-the-beginning", "NP"]);
    assert_eq!(
        values("paper", PENN, 4..6, "so that")[1..4],
        ["SBAR", "VBD", "VP"]
    );
}

#[test]
fn the_program_gives_sequoia_the_categories_of_the_feature_files() {
    let tree =
        "( (SENT (V dort) (Ssub-MOD (CS parce_qu') (VN (CLS-SUJ il) (V pleut))) (PONCT -RRB-)))";
    assert_eq!(
        values("program", tree, 1..2, "parce que"),
        ["parce qu'", "Ssub", "V", "S", "false", "-RRB-"]
    );
    assert_eq!(values("program", PENN, 3..4, "ran")[1], "VP");
}

#[test]
fn pitler_looks_inside_the_right_sibling() {
    assert_eq!(
        values("pitler", PENN, 5..6, "that")[6..],
        ["that", "true", "true"]
    );
    assert_eq!(
        values("pitler", PENN, 1..2, "then")[6..],
        ["Then", "false", "false"]
    );
}

#[test]
fn lin_adds_neighbours_and_paths() {
    assert_eq!(
        values("lin", PENN, 4..6, "so that")[9..].join("|"),
        "IN IN|ran so that|VBD|VBD IN IN|so that win|VB|IN IN VB|SBAR>VP>VP>S|SBAR>VP>S"
    );
}

#[test]
fn pairs_follow_the_single_features() {
    let names = FeatureSet::PAPER.with_pairs().names();
    let values = values("paper+pairs", FIGURE_1, 4..5, "ainsi");
    assert_eq!((names.len(), values.len()), (21, 21));
    assert_eq!((&*names[6], &*values[6]), ("Conn&SelfCat", "ainsi&ADV"));
}

#[test]
fn an_unknown_name_lists_the_choices() {
    let message = "all".parse::<FeatureSet>().unwrap_err().to_string();
    assert!(
        message.contains("conn, paper, program, pitler, lin"),
        "{message}"
    );
}
