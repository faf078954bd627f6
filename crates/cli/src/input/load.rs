//! From sources to documents.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use jonction_corpus::{self as corpus, Corpus, Document, Format, ReadOptions};
use rayon::prelude::*;

use super::{Input, Source, sniff, walk};
use crate::failures::{Failures, warn};

/// What a source held.
#[derive(Debug, Clone)]
pub struct Loaded {
    /// Where it came from.
    pub source: Source,
    /// The format that it was read as.
    pub format: Format,
    /// Its documents.
    pub documents: Vec<Document>,
}

impl Input {
    /// Reads every source, in parallel. One that fails is reported to `failures` and left out.
    ///
    /// The sources are [`Input::sources`], and also the tables from `jonction tag` that a folder
    /// holds, since people correct those to make labels.
    pub fn load(&self, output: Option<&Path>, failures: &Failures) -> Result<Vec<Loaded>> {
        let mut files = walk::files(&self.paths, output, failures)?;
        walk::drop_results(
            &mut files,
            |format| matches!(format, Format::Csv | Format::Tsv),
            failures,
        );
        let sources = walk::group(files, &self.options(), output)?;
        let corpora: Vec<_> = sources.par_iter().map(|source| self.read(source)).collect();
        let mut loaded = Vec::new();
        for (source, corpus) in sources.into_iter().zip(corpora) {
            if let Some(Corpus {
                format,
                documents,
                notes,
            }) = failures.keep(corpus)
            {
                notes.iter().for_each(warn);
                loaded.push(Loaded {
                    source,
                    format,
                    documents,
                });
            }
        }
        Ok(loaded)
    }

    /// The documents of every source, for work that would be wrong if a file were missing from it.
    /// Documents whose text is blanked out are left out, with a note.
    pub fn documents(&self, output: Option<&Path>) -> Result<Vec<Document>> {
        Self::readable(self.load_all(output)?)
    }

    pub(super) fn load_all(&self, output: Option<&Path>) -> Result<Vec<Loaded>> {
        let failures = Failures::keeping();
        let loaded = self.load(output, &failures)?;
        let mut errors = failures.into_kept();
        if let count @ 2.. = errors.len() {
            let lines: Vec<_> = errors
                .iter()
                .map(|error| format!("\n  {error:#}"))
                .collect();
            bail!(
                "nothing was done, because {count} inputs could not be read:{}",
                lines.concat()
            );
        }
        errors.pop().map_or(Ok(loaded), Err)
    }

    pub(super) fn readable(mut loaded: Vec<Loaded>) -> Result<Vec<Document>> {
        let name = match &loaded[..] {
            [only] => only.source.to_string(),
            _ => "the input".to_owned(),
        };
        let documents = loaded
            .iter_mut()
            .flat_map(|file| file.documents.drain(..))
            .collect();
        let whole = Corpus {
            format: Format::Text,
            documents,
            notes: Vec::new(),
        };
        let whole = whole.without_blanked(&name)?;
        whole.notes.iter().for_each(warn);
        Ok(whole.documents)
    }

    /// Reads one source.
    pub fn read(&self, source: &Source) -> Result<Corpus> {
        match &source.group {
            Some(group) => Ok(group.read(&self.options(), |name| fs::read(name))?),
            None => self.parse(source, &source.read()?),
        }
    }

    /// Reads a source that is a single file, given its bytes.
    pub fn parse(&self, source: &Source, bytes: &[u8]) -> Result<Corpus> {
        let format = self.format_of(source, bytes)?;
        // Left to itself, the corpus crate tells the kinds of XML apart.
        let told = self.options().format_of(&source.name());
        let options = ReadOptions {
            format: self.from.or((format != told).then_some(format)),
            ..self.options()
        };
        corpus::read(bytes, &source.label(), &options).map_err(with_advice)
    }

    /// The format of a source that is a single file, given its first bytes.
    ///
    /// # Errors
    /// When it is a PDF or another kind of file that holds no text as such.
    pub fn format_of(&self, source: &Source, start: &[u8]) -> Result<Format> {
        let format = sniff::format(self, &source.name(), start);
        let format = format.map_err(|problem| anyhow!("{source}: {problem}"))?;
        ensure!(
            !(format == Format::Text && source.in_folder && sniff::is_marked_text(start)),
            "{source}: this is a result of jonction, not a text; move it out of the folder"
        );
        Ok(format)
    }

    /// The text of a file that an option names, such as a list of connectives.
    ///
    /// `--encoding` applies unless the file is UTF-8, since it need not come from where the corpus does.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        let source = Source::named(path, 0);
        let bytes = source.read()?;
        sniff::refuse_binary(&bytes).map_err(|problem| anyhow!("{source}: {problem}"))?;
        let encoding = self.encoding.filter(|_| str::from_utf8(&bytes).is_err());
        Ok(corpus::decode(&bytes, encoding, &source.label())?.into_owned())
    }
}

/// Adds the option that answers a reader's complaint about a missing column.
pub(crate) fn with_advice(error: corpus::Error) -> anyhow::Error {
    let problem = error.problem.to_string();
    let missing = ["expected a header with `text`;", "expected the key `text`"];
    match missing.iter().any(|start| problem.starts_with(start)) {
        true => anyhow!("{error}; name the one that holds the text with --text-column"),
        false => error.into(),
    }
}
