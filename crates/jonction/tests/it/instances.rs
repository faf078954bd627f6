use jonction::corpus::{Label, brackets};
use jonction::instances::Instances;
use jonction_features::tree::FeatureSet;
use jonction_lexicon::Lexicon;

#[test]
fn a_label_makes_only_its_head_positive() {
    let trees = "(S (RB So) (RB long) (IN after) (NN tea) (CC and) (NN cake) (RB though))\n\
                 (S (IN If) (NN tea) (RB then) (NN cake))";
    let mut document = brackets::read(trees, "a.ptb").unwrap();
    let label = |parts: &[&str]| Label {
        spans: (parts.iter())
            .map(|part| {
                document
                    .text
                    .find(part)
                    .map(|at| at..at + part.len())
                    .unwrap()
            })
            .collect(),
        ..Label::default()
    };
    document.labels = vec![
        label(&["So long after"]),
        label(&["though"]),
        label(&["If", "then"]),
    ];
    let lexicon = Lexicon::from_list("so\nafter\nand\nif … then").unwrap();

    let found = Instances::extract(&[document], &lexicon, FeatureSet::PAPER).unwrap();
    let columns = &found.table.attributes;
    let rows: Vec<_> = (found.table.rows())
        .map(|row| {
            [0, 6]
                .map(|column| columns[column].value(row[column]).unwrap())
                .join("=")
        })
        .collect();
    assert_eq!(
        rows,
        ["so=false", "after=true", "and=false", "if … then=true"]
    );
    assert_eq!((found.unmatched, found.rows[3].sentence), (1, 1));
}

#[test]
fn the_built_in_lexicons_are_complete() {
    for (list, at_least, senses) in [
        (include_str!("../../lexicons/fr.tsv"), 350, 19..=19),
        (include_str!("../../lexicons/en.tsv"), 170, 20..=30),
    ] {
        let entries = Lexicon::from_list(list).unwrap().entries;
        assert!(entries.len() >= at_least);
        for entry in &entries {
            let described = entry.class.is_some() && entry.prior.is_some();
            assert!(described && !entry.senses.is_empty(), "{entry:?}");
        }
        let named: std::collections::BTreeSet<_> = entries.iter().flat_map(|e| &e.senses).collect();
        assert!(senses.contains(&named.len()), "{named:?}");
    }
}
