//! Which cross-validation an input and a list of feature sets call for.

use anyhow::{Context, Result, bail, ensure};
use jonction::experiment::{Dataset, Outcome, cross_validate_text, cut_into_runs};
use jonction::instances::Instances;
use jonction::{FeatureSet, Lexicon};
use jonction_corpus::{Document, Format, arff, decode};
use walkdir::{DirEntry, WalkDir};

use super::Args;
use super::summary::{Folding, Summary};
use crate::failures::{Failures, warn};
use crate::training::{self, Base};

const TEXT: &str = "text";

pub fn run(args: &Args) -> Result<Summary> {
    ensure!(
        !args.ablation || args.features.len() < 2,
        "--ablation takes one feature set"
    );
    let options = args.input.options();
    let mut files = args.input.paths.iter().flat_map(WalkDir::new).flatten();
    let is_arff =
        |file: DirEntry| options.format_of(&file.path().to_string_lossy()) == Format::Arff;
    if args.input.from == Some(Format::Arff) || files.any(is_arff) {
        let dataset = read_table(args)?;
        return of_tables(args, "all", |_| Ok(dataset.clone()));
    }
    let lexicon = args
        .lexicon
        .as_deref()
        .map(training::read_lexicon)
        .transpose()?;
    let documents = args.input.labelled(args.output.as_deref())?;
    let has_trees = documents
        .iter()
        .flat_map(|d| &d.sentences)
        .any(|s| s.tree.is_some());
    match (&args.features[..], has_trees) {
        ([], false) => of_text(args, documents, lexicon),
        ([only], _) if only == TEXT => of_text(args, documents, lexicon),
        (sets, _) if sets.iter().any(|set| set == TEXT) => {
            bail!(
                "`text` is scored on other candidates than the tree features, so it cannot be tested against them; run it alone"
            )
        }
        (_, false) => bail!(
            "--features needs constituency trees, and the input has none; leave it out for the plain-text model"
        ),
        (_, true) => of_trees(
            args,
            &documents,
            &lexicon.unwrap_or_else(|| Lexicon::derive_heads(&documents)),
        ),
    }
}

fn read_table(args: &Args) -> Result<Dataset> {
    ensure!(
        args.lexicon.is_none(),
        "an ARFF table already holds its candidates; leave out --lexicon"
    );
    let failures = Failures::default();
    let sources = args.input.sources(args.output.as_deref(), &failures)?;
    failures.finish()?;
    let [source] = &sources[..] else {
        bail!("an ARFF table is cross-validated alone; name one file");
    };
    let (bytes, name) = (source.read()?, source.to_string());
    let table = arff::read(&decode(&bytes, args.input.encoding, &name)?, &name)?;
    let rows = table.rows().len();
    let dataset = Dataset::new(table).with_context(|| name.clone())?;
    if dataset.candidates() < rows {
        warn(format!(
            "{name}: left out {} rows whose class is missing",
            rows - dataset.candidates()
        ));
    }
    Ok(dataset)
}

fn of_trees(args: &Args, documents: &[Document], lexicon: &Lexicon) -> Result<Summary> {
    let notes = std::sync::Once::new();
    of_tables(args, "paper", |name| {
        // A list of features is taken from the largest set.
        let set: FeatureSet = name.parse().or_else(|_| "lin".parse())?;
        let instances = Instances::extract(documents, lexicon, FeatureSet::new(set.family))?;
        notes.call_once(|| {
            if instances.unmatched > 0 {
                warn(format!(
                    "labels that match no form of the lexicon, and are not scored: {}",
                    instances.unmatched
                ));
            }
            if instances.without_tree > 0 {
                warn(format!(
                    "candidates whose sentence has no tree: {}",
                    instances.without_tree
                ));
            }
        });
        Ok(instances.try_into()?)
    })
}

/// `table_for` gives the table that holds a set's features. All such tables have the same rows.
fn of_tables(
    args: &Args,
    default: &str,
    table_for: impl Fn(&str) -> Result<Dataset>,
) -> Result<Summary> {
    let mut names: Vec<&str> = args.features.iter().map(String::as_str).collect();
    let last = names.pop().unwrap_or(default);
    let table = table_for(last)?;
    let (count, seed) = (args.folds.into(), args.seed);
    let (folding, folds) = match args.by_document {
        true => (Folding::Documents, table.document_folds(count, seed)?),
        false => (Folding::Stratified, table.stratified_folds(count, seed)?),
    };
    let run = |table: &Dataset, name: &str| -> Result<Outcome> {
        Ok(table.cross_validate(&table.select(name)?.with_penalty(args.penalty), &folds)?)
    };
    let selection = table.select(last)?.with_penalty(args.penalty);
    let baseline = args
        .by_connective
        .then(|| run(&table, "Conn").context("--by-connective needs the connective"));
    let baseline = baseline.transpose()?;
    let mut outcomes =
        (names.iter().map(|name| run(&table_for(name)?, name))).collect::<Result<Vec<_>>>()?;
    let mut gains = Vec::new();
    if args.ablation {
        let ranked = table.ranked(selection);
        gains = table.information_gain(&ranked);
        outcomes = table.ablation(&ranked, &folds)?;
    } else {
        outcomes.push(table.cross_validate(&selection, &folds)?);
    }
    let positive_class = Some(table.positive_class().to_owned());
    Ok(Summary {
        folding,
        seed,
        positive_class,
        outcomes,
        gains,
        by_connective: args.by_connective,
        baseline,
    })
}

fn of_text(args: &Args, mut documents: Vec<Document>, lexicon: Option<Lexicon>) -> Result<Summary> {
    ensure!(
        !args.ablation && args.penalty.is_none(),
        "--ablation and --penalty are for tree features and ARFF tables, not for the plain-text model"
    );
    let options = training::options(&documents, args.lang.as_deref(), lexicon, None, Base::Usual)?;
    let (count, mut folding) = (args.folds.into(), Folding::Documents);
    if documents.len() < count && !args.by_document {
        documents = documents
            .iter()
            .flat_map(|document| cut_into_runs(document, count))
            .collect();
        folding = Folding::Runs;
    }
    Ok(Summary {
        folding,
        seed: args.seed,
        positive_class: None,
        outcomes: vec![cross_validate_text(&documents, &options, count, args.seed)?],
        gains: Vec::new(),
        by_connective: args.by_connective,
        baseline: None,
    })
}
