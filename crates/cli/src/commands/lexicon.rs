//! `jonction lexicon`: the connectives that a model knows.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use jonction_report::Known;

use crate::models::ModelChoice;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  jonction lexicon --lang fr
  jonction lexicon alors \"parce que\" since
  jonction lexicon --lang en --sense Concession --sort frequency -o concession.csv

Frequency counts the connective's words in the model's training data, and uses those that were
connectives. Entropy is 0 when they always or never were, and 1 when half were.";

/// List the connectives that a model knows: their forms, senses and ambiguity
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("lang", |arg| arg.help("Only this language's model [default: both]")))]
pub struct Args {
    /// Only these connectives, in any of their spellings
    #[arg(value_name = "CONNECTIVE")]
    connectives: Vec<String>,

    #[command(flatten)]
    model: ModelChoice,

    /// Only those that can have this sense, at any level: Contingency, Cause, Cause.Reason
    #[arg(long, value_name = "SENSE")]
    sense: Option<String>,

    /// The order of the rows
    #[arg(long, default_value = "name", ignore_case = true)]
    sort: Order,

    /// What to write [default: told from -o, else text]
    #[arg(long, short, ignore_case = true)]
    format: Option<Format>,

    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    Name,
    Frequency,
    Entropy,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    Csv,
    Json,
}

pub fn run(args: Args) -> Result<()> {
    let path = args.output.as_deref();
    output::spare(args.model.model.as_deref(), path)?;
    let format = output::format(args.format, path)?.unwrap_or(Format::Text);
    let mut models = args.model.load()?;
    if !args.connectives.is_empty() {
        models = models.restricted_to(&args.connectives)?;
    }
    let mut known: Vec<Known> = models.all().into_iter().flat_map(Known::all).collect();
    if let Some(sense) = &args.sense {
        known.retain(|connective| connective.has_sense(sense));
        anyhow::ensure!(
            !known.is_empty(),
            "no connective here has the sense `{sense}`"
        );
    }
    match args.sort {
        Order::Name => {}
        Order::Frequency => known.sort_by_key(|connective| Reverse(connective.frequency)),
        Order::Entropy => known.sort_by(|a, b| {
            let entropy = |connective: &Known| connective.entropy.unwrap_or(-1.0);
            entropy(b)
                .total_cmp(&entropy(a))
                .then(b.frequency.cmp(&a.frequency))
        }),
    }
    let written = match format {
        Format::Text => Known::table(&known, true).to_terminal(),
        Format::Csv => Known::table(&known, false).to_csv(),
        Format::Json => serde_json::to_string_pretty(&known)? + "\n",
    };
    output::write(path, written)
}
