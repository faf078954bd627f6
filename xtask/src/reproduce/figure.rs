//! Figure 1: the four syntactic features of *ainsi*, as the feature code finds them.

use anyhow::{Context, Result};
use jonction_corpus::brackets;
use jonction_features::tree::{FeatureSet, Occurrence};
use jonction_report::{Table, plot};

use super::findings::Findings;
use super::published::{FEATURES, FIGURE_TREE, FIGURE_VALUES};

const CONNECTIVE: &str = "ainsi";

pub fn describe(findings: &mut Findings) -> Result<()> {
    let document = brackets::read(FIGURE_TREE, "Figure 1")?;
    let sentence = &document.sentences[0];
    let tree = sentence.tree.as_ref().context("Figure 1 has no tree")?;
    let words: Vec<&str> = sentence
        .tokens
        .iter()
        .map(|token| token.form.as_str())
        .collect();
    let start = words
        .iter()
        .position(|&word| word == CONNECTIVE)
        .context("Figure 1 has no connective")?;
    let part = start..start + 1;
    let candidate = Occurrence {
        sentence,
        parts: std::slice::from_ref(&part),
        connective: CONNECTIVE,
    };

    let roles = ["SelfCat", "Parent", "LeftSibling", "RightSibling"];
    let notes: Vec<_> = candidate
        .nodes()
        .into_iter()
        .zip(roles)
        .filter_map(|(node, role)| Some((node?, role)))
        .collect();
    let drawing = plot::tree(
        "Figure 1. The parse tree of the paper's first example",
        tree,
        &words,
        &notes,
    );

    let (by_text, by_program) = (
        FeatureSet::PAPER.values(&candidate),
        FeatureSet::PROGRAM.values(&candidate),
    );
    let mut table = Table::new([
        "Feature",
        "Computed",
        "In the paper",
        "As the authors' program would",
    ]);
    for (index, feature) in FEATURES.into_iter().enumerate() {
        table.row(
            [
                feature,
                &by_text[index],
                FIGURE_VALUES[index],
                &by_program[index],
            ]
            .map(Into::into),
        );
        findings.record(&["figure1", feature], &by_text[index]);
    }
    findings
        .report
        .subsection("The features of one candidate")
        .figure(drawing)
        .table(table);
    Ok(())
}
