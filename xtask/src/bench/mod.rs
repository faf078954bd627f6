//! `cargo xtask bench`: times whole commands, the library and the Python module beside their peers.

mod commands;
mod learning;
mod measure;
mod python;
mod readers;
mod results;
mod tagging;
mod texts;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;
use jonction::Language;

use crate::data::{Data, DataArgs, Unavailable, workspace};
use measure::output;
use python::Python;
use results::Results;
use texts::Text;

/// Time jonction beside its peers, and print one table
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    data: DataArgs,
    /// Use a fiftieth of the text and fewer runs, to see that everything works
    #[arg(long)]
    quick: bool,
    /// Run only these parts, separated by commas [default: all]
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    only: Vec<Part>,
    /// Also run XLM-R base, which takes gigabytes to install
    #[arg(long)]
    xlmr: bool,
    /// Also run WEKA on this many of the ten folds of pdtb.arff, a minute or more each
    #[arg(long, value_name = "FOLDS", value_parser = clap::value_parser!(u8).range(1..=10))]
    weka: Option<u8>,
    /// Keep the inputs and the peers' Python environment here [default: target/bench]
    #[arg(long, value_name = "DIR")]
    work: Option<PathBuf>,
    /// Put the table in docs/benchmarks.md
    #[arg(long, conflicts_with_all = ["quick", "only"])]
    write: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// `jonction tag` on one sentence, many files, a large file and a stream
    Tag,
    /// The Python module, against the library
    Python,
    /// Cross-validation, and the paper's tables
    Learn,
    /// The readers of trees and CoNLL-U
    Read,
    /// The other subcommands and output formats
    Commands,
}

/// What every part needs.
struct Bench<'a> {
    args: &'a Args,
    data: Data,
    work: PathBuf,
    binary: PathBuf,
    python: Python,
    texts: Vec<Text>,
}

impl Bench<'_> {
    /// An input's size, which `--quick` divides.
    fn size(&self, full: usize) -> usize {
        if self.args.quick { full / 50 } else { full }
    }

    /// How often each job runs. The fastest run counts.
    fn runs(&self) -> usize {
        if self.args.quick { 1 } else { 3 }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let data = Data::new(&args.data)?;
    let work = (args.work.clone()).unwrap_or_else(|| workspace().join("target/bench"));
    fs::create_dir_all(&work).with_context(|| format!("creating {}", work.display()))?;
    let work = work.canonicalize()?;
    let texts = Language::ALL.map(|language| Text::load(&data, language));
    let bench = Bench {
        args,
        texts: texts.into_iter().collect::<Result<_>>()?,
        binary: build_command()?,
        python: Python::set_up(&work, args.xlmr)?,
        data,
        work,
    };

    let mut results = Results::new(&bench);
    for part in Part::value_variants() {
        if !(args.only.is_empty() || args.only.contains(part)) {
            continue;
        }
        let run = match part {
            Part::Tag => tagging::run,
            Part::Python => python::run,
            Part::Learn => learning::run,
            Part::Read => readers::run,
            Part::Commands => commands::run,
        };
        match run(&bench, &mut results) {
            Err(error) if error.is::<Unavailable>() && !args.write => {
                results.note(format!("Some jobs were left out: {error}."));
            }
            outcome => outcome?,
        }
    }
    print!("{}", results.to_terminal());
    match args.write {
        true => results.write_into(&workspace().join("docs/benchmarks.md")),
        false => Ok(()),
    }
}

/// Builds the command as `cargo install` would, and gives its path.
fn build_command() -> Result<PathBuf> {
    eprintln!("building the command");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let arguments =
        "build --release --package jonction-cli --message-format json-render-diagnostics";
    let messages = output(cargo.args(arguments.split(' ')).current_dir(workspace()))?;
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        Some(Path::new(message["executable"].as_str()?).to_owned())
    };
    (messages.lines().find_map(executable)).context("cargo built no executable")
}
