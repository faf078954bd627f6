//! `jonction stats`: count connectives, and compare groups of documents.

mod count;
mod groups;
mod labelled;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use jonction_report::study::{Comparison, Results, Study, Tidy};

use crate::failures::{Failures, warn};
use crate::input::Input;
use crate::models::ModelChoice;
use crate::output::{self, Output};

const EXAMPLES: &str = "\
Examples:
  jonction stats corpus/                          its sub-folders are the groups
  jonction stats learners/ experts/ -o study.html
  jonction stats essays.csv --group-by level --compare B1 C1
  jonction stats corpus/ --connectives list.csv -o counts.csv";

/// Count connectives and senses by document and by group, and compare two groups
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    model: ModelChoice,

    /// Count only the connectives of this list: a line each, with a category if wanted (CSV)
    #[arg(long, value_name = "FILE")]
    connectives: Option<PathBuf>,

    /// Tag a labelled corpus like any other, instead of counting its labels
    #[arg(long)]
    retag: bool,

    /// Group documents by this column or metadata key, or by `file` [default: by folder]
    #[arg(long, value_name = "COLUMN", help_heading = "Groups")]
    group_by: Option<String>,

    /// Take that column from this CSV, which has a row per file [default column: group]
    #[arg(long, value_name = "FILE", help_heading = "Groups")]
    metadata: Option<PathBuf>,

    /// The two groups to compare [default: the only two]
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set, help_heading = "Groups")]
    compare: Vec<String>,

    /// What to write [default: told from -o, else text]
    #[arg(long, short, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,

    /// Which table to write as CSV [default: counts]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    table: Option<Table>,

    /// The most documents or connectives to show in a table [default: 20 as text, 1000 as HTML]
    #[arg(long, value_name = "N", help_heading = "Output")]
    top: Option<usize>,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Tables to read
    #[value(alias = "table", alias = "txt")]
    Text,
    /// One tidy table, for R, pandas or a spreadsheet
    Csv,
    /// Everything, as one object
    Json,
    /// A self-contained page, with plots
    #[value(alias = "htm")]
    Html,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    /// A row per document and connective, sense or category
    Counts,
    /// A row per document: words, rate and variety
    Documents,
    /// As counts, per group
    GroupCounts,
    /// As documents, per group
    Groups,
    /// A row per connective, sense or category that was compared
    Comparison,
    /// A row per connective of a labelled corpus
    Entropy,
}

pub fn run(args: Args) -> Result<()> {
    let (format, path) = (args.format()?, args.output.as_deref());
    output::spare(args.model.model.as_deref(), path)?;
    args.side_files()
        .try_for_each(|file| output::spare(Some(file), path))?;
    let failures = Failures::default();
    let Some(mut results) = count::results(&args, &failures)? else {
        failures.finish()?;
        bail!("there is no document to count");
    };
    results.comparison = args.comparison(&results.study)?;

    let mut out = Output::create(path)?;
    match format {
        Format::Text => out.write_all(
            results
                .report(args.top.unwrap_or(20))
                .to_terminal()
                .as_bytes(),
        )?,
        Format::Html => out.write_all(
            results
                .report(args.top.unwrap_or(1000))
                .to_html()
                .as_bytes(),
        )?,
        Format::Json => results.write_json(&mut out)?,
        Format::Csv => results.write_csv(args.tidy(&results)?, &mut out)?,
    }
    out.finish()?;
    if results.study.groups().len() > 2 && results.comparison.is_none() && format == Format::Text {
        warn("to compare two of the groups, name them: --compare A B");
    }
    failures.finish()
}

impl Args {
    /// The files that describe the study, which may lie among its texts.
    fn side_files(&self) -> impl Iterator<Item = &std::path::Path> {
        self.connectives
            .iter()
            .chain(&self.metadata)
            .map(PathBuf::as_path)
    }

    fn format(&self) -> Result<Format> {
        let otherwise = if self.table.is_some() {
            Format::Csv
        } else {
            Format::Text
        };
        let format = output::format(self.format, self.output.as_deref())?.unwrap_or(otherwise);
        ensure!(
            self.table.is_none() || format == Format::Csv,
            "--table chooses among CSV tables; the other formats hold them all"
        );
        Ok(format)
    }

    fn comparison(&self, study: &Study) -> Result<Option<Comparison>> {
        let groups = study
            .groups()
            .iter()
            .filter(|group| group.name != groups::NONE && group.words > 0);
        Ok(match (&self.compare[..], &groups.collect::<Vec<_>>()[..]) {
            ([first, second], _) => Some(study.compare(first, second)?),
            (_, [first, second]) => Some(study.compare(&first.name, &second.name)?),
            _ => None,
        })
    }

    fn tidy(&self, results: &Results) -> Result<Tidy> {
        Ok(match self.table.unwrap_or(Table::Counts) {
            Table::Counts => Tidy::Counts,
            Table::Documents => Tidy::Documents,
            Table::GroupCounts => Tidy::GroupCounts,
            Table::Groups => Tidy::Groups,
            Table::Comparison if results.comparison.is_some() => Tidy::Comparison,
            Table::Comparison => bail!(
                "a comparison needs two groups, not {}; see --compare and --group-by",
                results.study.groups().len()
            ),
            Table::Entropy if results.ambiguity.is_some() => Tidy::Entropy,
            Table::Entropy => {
                bail!("entropy needs a labelled corpus; `jonction lexicon` gives the model's own")
            }
        })
    }
}
