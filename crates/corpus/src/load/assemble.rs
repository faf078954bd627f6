//! Reading the files of a group into one corpus.

use std::io;

use super::group::{Group, Parts, folder};
use super::{Corpus, ReadOptions, read};
use crate::{Error, Format, Problem, Result, align, brackets, conll2015, decode, fdtb, pipe};

impl Group {
    /// Reads the group. `load` gives a file's bytes, and is also asked for parts that the list of
    /// names left out, such as the `raw/` beside a `parses.json`.
    pub fn read(
        &self,
        options: &ReadOptions,
        load: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Corpus> {
        let loader = Loader {
            options,
            load: &load,
        };
        match &self.parts {
            Parts::Alone => read(&loader.bytes(&self.name)?, &self.name, options),
            Parts::Conll2015 { folder, raw_ids } => loader.conll2015(&self.name, folder, raw_ids),
            Parts::Pipe { raw, trees } => loader.pipe(&self.name, raw.as_deref(), trees.as_deref()),
            Parts::Fdtb { labels, trees } => loader.fdtb(labels, trees),
        }
    }
}

struct Loader<'a> {
    options: &'a ReadOptions,
    load: &'a dyn Fn(&str) -> io::Result<Vec<u8>>,
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(name, Problem::Unreadable(error.to_string()))
}

impl Loader<'_> {
    fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        (self.load)(name).map_err(|error| unreadable(name, &error))
    }

    fn text(&self, name: &str) -> Result<String> {
        Ok(decode(&self.bytes(name)?, self.options.encoding, name)?.into_owned())
    }

    /// The text and the name of the first of these files that exists.
    fn first(&self, names: impl IntoIterator<Item = String>) -> Result<Option<(String, String)>> {
        for name in names {
            match (self.load)(&name) {
                Ok(bytes) => {
                    return Ok(Some((
                        decode(&bytes, self.options.encoding, &name)?.into_owned(),
                        name,
                    )));
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(unreadable(&name, &error)),
            }
        }
        Ok(None)
    }

    fn conll2015(&self, main: &str, folder: &str, raw_ids: &[String]) -> Result<Corpus> {
        let find = |names: [&str; 3]| self.first(names.map(|name| format!("{folder}{name}")));
        let parts = [find(conll2015::PARSES)?, find(conll2015::RELATIONS)?];
        let [parses, relations] = parts
            .each_ref()
            .map(|part| part.as_ref().map(|(text, name)| (&**text, &**name)));
        if parses.or(relations).is_none() {
            return Err(unreadable(main, &io::ErrorKind::NotFound.into()));
        }
        let raw = |id: &str| {
            // An id comes from the file, and must not lead out of its folder.
            if matches!(id, "" | "." | "..") || id.contains(['/', '\\', ':', '\0']) {
                return Ok(None);
            }
            let names = ["raw", "raw_trial"].map(|raw| format!("{folder}{raw}/{id}"));
            Ok(self.first(names)?.map(|(text, _)| text))
        };
        let raw_ids: Vec<&str> = raw_ids.iter().map(String::as_str).collect();
        Ok(Corpus::new(
            Format::Conll2015,
            conll2015::read(parses, relations, &raw_ids, raw)?,
        ))
    }

    fn pipe(&self, name: &str, raw: Option<&str>, trees: Option<&str>) -> Result<Corpus> {
        let (rows, id) = (self.text(name)?, pipe::document_id(name));
        let raw = match raw {
            Some(raw) => self.text(raw)?,
            None => {
                let here = folder(name);
                let in_raw = here
                    .rsplit_once("gold")
                    .map(|(above, below)| format!("{above}raw{below}{id}"));
                let stems = in_raw.into_iter().chain([format!("{here}raw/{id}")]);
                let names = stems.flat_map(|stem| [format!("{stem}.txt"), stem]);
                let found = self.first(names.chain([format!("{here}{id}.txt")]))?;
                let problem = format!(
                    "a pipe file needs its text: put {id}.txt beside it, or name the folder of raw text too"
                );
                found.ok_or_else(|| Error::new(name, problem))?.0
            }
        };
        let mut document = pipe::read(&rows, name, &raw)?;
        if let Some(trees) = trees {
            align::attach(
                &mut document,
                brackets::read(&self.text(trees)?, trees)?,
                trees,
            )?;
        }
        Ok(Corpus::new(Format::Pipe, vec![document]))
    }

    fn fdtb(&self, labels: &[String], trees: &[String]) -> Result<Corpus> {
        let read_all = |names: &[String], format| {
            let options = ReadOptions {
                format: Some(format),
                ..self.options.clone()
            };
            let mut documents = Vec::new();
            for name in names {
                documents.extend(read(&self.bytes(name)?, name, &options)?.documents);
            }
            Result::Ok(documents)
        };
        let mut corpus = Corpus::new(Format::Fdtb, read_all(labels, Format::Fdtb)?);
        let unmatched = fdtb::attach(&mut corpus.documents, &read_all(trees, Format::Ftb)?);
        if let Some(first) = unmatched.first() {
            let (count, file) = (unmatched.len(), &labels[0]);
            let all: usize = corpus
                .documents
                .iter()
                .map(|article| article.sentences.len())
                .sum();
            let problem = format!(
                "{count} of {all} sentences have no tree with their id and text, such as `{first}`"
            );
            if count == all {
                return Err(Error::new(
                    file,
                    problem + "; an id is the treebank file's stem, a hyphen, and `nb`",
                ));
            }
            corpus.notes.push(format!("{file}: {problem}"));
        }
        Ok(corpus)
    }
}
