//! `cargo xtask reproduce`: every table of the paper, from the authors' files and from corpora.
//!
//! Each part is a file that adds its sections, figures and checks to the [`Findings`].

mod accuracy_tables;
mod authors;
mod beyond;
mod count_tables;
mod figure;
mod findings;
mod pipeline;
mod plain_text;
mod published;
mod study;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::data::{Data, DataArgs, workspace};
use findings::Findings;
use pipeline::{Corpus, Licensed};

const TITLE: &str = "Automatic Disambiguation of French Discourse Connectives, reproduced";

/// Reproduce Laali & Kosseim's paper, and write report.md, report.html and results.json
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    data: DataArgs,
    /// Write the reports here [default: target/reproduce]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Fail if a figure leaves its tolerance, or if the data is missing
    #[arg(long)]
    check: bool,
    /// Run only these parts, separated by commas [default: all]
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    #[command(flatten)]
    licensed: Licensed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Tables 1 to 9 and Figure 1, from the authors' feature files
    Tables,
    /// The same tables from treebanks and their labels
    Pipeline,
    /// The improved model, automatic parses and other feature sets
    Beyond,
    /// The embedded models on plain text, beside word lists and the authors' classifier
    PlainText,
}

impl Args {
    fn runs(&self, part: Part) -> bool {
        self.only.is_empty() || self.only.contains(&part)
    }
}

pub fn run(args: &Args) -> Result<()> {
    reproduce(args, &Data::new(&args.data)?)
}

fn reproduce(args: &Args, data: &Data) -> Result<()> {
    let licensed = args.licensed.load()?;
    ensure!(
        licensed.is_empty() || args.runs(Part::Pipeline),
        "the licensed corpora are read by the part `pipeline`, which --only leaves out"
    );
    let mut findings = from_data(args, data, &licensed)?;
    if findings.found_no_data() {
        findings = from_sample(findings.for_sample())?;
    }
    let out = (args.out.clone()).unwrap_or_else(|| workspace().join("target/reproduce"));
    findings.publish(&out, args.check)
}

/// Whatever lacks its data is left out, with a note.
fn from_data(args: &Args, data: &Data, licensed: &[Corpus]) -> Result<Findings> {
    let mut findings = Findings::new(TITLE);
    findings.report.paragraph(
        "Majid Laali and Leila Kosseim's experiments (arXiv 1704.05162), run again by `cargo xtask reproduce`.",
    );
    let needs = |part| args.runs(part) || args.runs(Part::Beyond);
    let (studies, free) = rayon::join(
        || needs(Part::Tables).then(|| authors::studies(data)),
        || needs(Part::Pipeline).then(|| pipeline::free(data)),
    );
    let studies = findings
        .if_available(studies.transpose())?
        .unwrap_or_default();
    let free = findings.if_available(free.transpose())?.unwrap_or_default();

    if args.runs(Part::Tables) && !studies.is_empty() {
        authors::describe(&studies, &mut findings)?;
    }
    if args.runs(Part::Pipeline) {
        pipeline::describe_free(&free, &mut findings)?;
        pipeline::describe_licensed(licensed, &mut findings)?;
    }
    if args.runs(Part::Beyond) {
        findings.report.section("Beyond the paper");
        if let Some(french) = studies.first() {
            beyond::improved_model(&studies, &mut findings)?;
            let outcome = beyond::automatic_parses(data, french, &mut findings);
            findings.if_available(outcome)?;
        }
        beyond::feature_sets(free.iter().chain(licensed), &mut findings)?;
    }
    if args.runs(Part::PlainText) {
        let outcome = plain_text::describe(data, &mut findings);
        findings.if_available(outcome)?;
    }
    Ok(findings)
}

/// The same steps on the sample corpus, for a machine with neither the data nor a network.
fn from_sample(mut findings: Findings) -> Result<Findings> {
    let sample = pipeline::sample()?;
    findings.report.section("The sample corpus");
    let studies = pipeline::describe(&sample, &[], &mut findings)?;
    figure::describe(&mut findings)?;
    findings.report.section("Beyond the paper's model");
    beyond::improved_model(&studies, &mut findings)?;
    beyond::feature_sets(sample.iter(), &mut findings)?;
    Ok(findings)
}
