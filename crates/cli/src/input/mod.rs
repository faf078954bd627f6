//! What to read: the paths on the command line and the options that say how to read them.

mod labelled;
mod load;
mod sniff;
mod source;
mod walk;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jonction_corpus::records::Columns;
use jonction_corpus::{Encoding, Format, ReadOptions, encoding_named};

use crate::failures::Failures;
use crate::output;
pub use load::Loaded;
pub(crate) use load::with_advice;
pub use source::Source;

/// The arguments of every command that reads documents; `#[command(flatten)]` it.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("essays.csv");
/// std::fs::write(&path, "id;text\ne1;Il pleut.\ne2;Donc je reste.\n")?;
/// let input = jonction_cli::input::Input { paths: vec![path], ..Default::default() };
/// assert_eq!(input.documents(None)?[1].id, "e2");
/// # anyhow::Ok(())
/// ```
#[derive(clap::Args, Debug, Clone, Default)]
pub struct Input {
    /// Files or folders to read; none, or -, is standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// The files' format [default: told from each file's extension and first line]
    #[arg(long, value_name = "FORMAT", value_parser = formats(|_| true), ignore_case = true)]
    #[arg(help_heading = "Input")]
    pub from: Option<Format>,

    /// The encoding of files with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = encoding_named, help_heading = "Input")]
    pub encoding: Option<&'static Encoding>,

    /// The XML elements that hold the text, such as p,l [default: p]
    #[arg(
        long,
        value_name = "NAME",
        value_delimiter = ',',
        help_heading = "Input"
    )]
    pub element: Vec<String>,

    /// The CSV column or JSON key that holds the text [default: text]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub text_column: Option<String>,

    /// The CSV column or JSON key that names the document [default: id]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    pub id_column: Option<String>,
}

impl Input {
    /// The files to read: arguments in the order given, each folder's files sorted by path. Files
    /// that make one corpus, such as a pipe file and its raw text, are one source.
    ///
    /// Hidden files, Office's lock files and the results of `jonction tag` are left out of folders.
    /// `output` is the value of `-o`. A folder that cannot be listed is reported to `failures`.
    ///
    /// # Errors
    /// When writing `output` would replace an input.
    pub fn sources(&self, output: Option<&Path>, failures: &Failures) -> Result<Vec<Source>> {
        let mut files = walk::files(&self.paths, output, failures)?;
        walk::drop_results(&mut files, |_| false, failures);
        walk::group(files, &self.options(), output)
    }

    /// Refuses to write any of these paths if it is a source, or a part of one.
    pub fn spare(&self, sources: &[Source], paths: &[PathBuf]) -> Result<()> {
        if !paths.iter().any(|path| path.exists()) {
            return Ok(());
        }
        output::spare_sources(sources, paths)?;
        output::spare_sources(&walk::parts(sources, &self.options()), paths)
    }

    /// These arguments, as the corpus crate takes them.
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            format: self.from,
            encoding: self.encoding,
            elements: self.element.clone(),
            columns: Columns {
                text: self.text_column.clone(),
                id: self.id_column.clone(),
            },
        }
    }
}

/// Whether a format names its documents, of which a file can hold several.
pub fn has_ids(format: Format) -> bool {
    use Format::*;
    matches!(
        format,
        Csv | Tsv | Jsonl | Conllu | Tok | Fdtb | Conll2015 | Inline | Candidates
    )
}

/// Parses the name of one of the formats that are `offered`.
pub(crate) fn formats(offered: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let value = |format: Format| {
        PossibleValue::new(format.name())
            .aliases(format.aliases())
            .help(format.description())
    };
    PossibleValuesParser::new(
        Format::ALL
            .into_iter()
            .filter(|&format| offered(format))
            .map(value),
    )
    .try_map(|name| name.parse::<Format>())
}
