//! `jonction crossval`.

mod experiments;
mod summary;

use std::path::PathBuf;

use anyhow::Result;

use crate::input::Input;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  jonction crossval pdtb.arff --features Conn,SelfCat --features all --features all+pairs
  jonction crossval fdtb/ ftb/ --ablation --by-connective
  jonction crossval corpus.conllu --folds 5 --format json";

/// Cross-validate a model on a labelled corpus or an ARFF table, and compare feature sets
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The number of folds
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(2..))]
    folds: u16,
    /// conn, paper, program, pitler, lin, all, or feature names joined by commas, each with or
    /// without +pairs; or text, the plain-text model. Repeat it to test each set against the one
    /// before [default: all for ARFF, paper for trees, else text]
    #[arg(long, value_name = "SET")]
    features: Vec<String>,
    /// Add the set's features one by one, by information gain
    #[arg(long)]
    ablation: bool,
    /// Never split a document between folds; the plain-text model does so unasked, if there are
    /// enough documents
    #[arg(long)]
    by_document: bool,
    /// Also give the last set's results for each connective
    #[arg(long, visible_alias = "per-connective")]
    by_connective: bool,
    /// The L2 penalty, which is 1/C [default: 1, or tuned inside the training folds with +pairs]
    #[arg(long, value_name = "NUMBER", value_parser = penalty)]
    penalty: Option<f64>,
    /// The seed of the folds
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The forms to look for: a list, LEXCONN XML or DiMLex XML [default: those that are labelled]
    #[arg(long, value_name = "FILE")]
    lexicon: Option<PathBuf>,
    /// For the plain-text model, the language's code [default: fr or en if detected, else none]
    #[arg(long, value_name = "CODE", visible_alias = "language")]
    lang: Option<String>,
    /// [default: json if -o ends in .json, else table]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<super::evaluate::Format>,
    /// Write to this file
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

fn penalty(text: &str) -> Result<f64, &'static str> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (1e-8..=1e8).contains(number));
    number.ok_or("expected a number from 1e-8 to 1e8, such as 0.5")
}

pub fn run(args: Args) -> Result<()> {
    let path = args.output.as_deref();
    output::spare(args.lexicon.as_deref(), path)?;
    let summary = experiments::run(&args)?;
    let text = match super::evaluate::is_json(args.format, path) {
        true => format!("{:#}\n", summary.to_json()),
        false => summary.to_terminal(),
    };
    output::write(path, text)
}
