//! Turning sources into jobs of about the same size.

use std::sync::Arc;

use anyhow::{Context, Result};
use jonction_corpus::{Corpus, Document, Format, candidates, decode, records};

use super::blocks::{Blocks, Next};
use super::cutter::Cutter;
use super::decoder::Decoder;
use super::ordered::{Stopped, Submit};
use super::work::{Job, Notice, Origin};
use super::{Engine, JOB_SIZE};
use crate::input::{Source, with_advice};

/// What it costs to start on a document, in bytes of text that take as long to tag.
const DOCUMENT_COST: usize = 512;
/// Among several sources, workers parse those up to this size, so that parsing is parallel too.
const LARGEST_PARSED_BY_WORKER: u64 = 4 << 20;

pub struct Feeder<'m, 's> {
    engine: Engine<'m>,
    sources: &'m [Source],
    submit: &'s mut Submit<'s, Job<'m>>,
}

impl<'m, 's> Feeder<'m, 's> {
    pub fn new(
        engine: Engine<'m>,
        sources: &'m [Source],
        submit: &'s mut Submit<'s, Job<'m>>,
    ) -> Self {
        Self {
            engine,
            sources,
            submit,
        }
    }

    pub fn feed(mut self) -> Result<(), Stopped> {
        let (mut batch, mut weight) = (0..0, 0);
        for (index, source) in self.sources.iter().enumerate() {
            let small = self.size_if_small(source);
            if let Some(size) = small {
                batch.end += 1;
                weight += size + DOCUMENT_COST;
            }
            if small.is_none() || weight >= JOB_SIZE || batch.end == self.sources.len() {
                if !batch.is_empty() {
                    (self.submit)(Job::Sources(batch))?;
                }
                (batch, weight) = (index + 1..index + 1, 0);
            }
            if small.is_none() {
                let notice = match self.large(index) {
                    Ok(()) => Notice::Done(index),
                    Err(error) if error.is::<Stopped>() => return Err(Stopped),
                    Err(error) => Notice::Failed(index, error),
                };
                self.notice(notice)?;
            }
        }
        Ok(())
    }

    fn size_if_small(&self, source: &Source) -> Option<usize> {
        let size = source.size()?;
        let is_parsed = || self.engine.input.options().format_of(&source.name()) != Format::Text;
        let is_small = size <= JOB_SIZE as u64
            || size <= LARGEST_PARSED_BY_WORKER && self.sources.len() > 1 && is_parsed();
        is_small.then_some(size as usize)
    }

    fn large(&mut self, index: usize) -> Result<()> {
        let (input, source) = (self.engine.input, &self.sources[index]);
        if source.group.is_some() {
            return self.corpus(index, input.read(source)?);
        }
        let blocks = Blocks::open(source)?;
        let origin = Origin {
            index,
            format: input.format_of(source, &blocks.bytes)?,
        };
        match origin.format {
            Format::Text => self.text(origin, blocks),
            Format::Csv | Format::Tsv | Format::Jsonl => self.records(origin, &blocks.into_rest()?),
            _ => {
                let corpus = input.parse(source, &blocks.into_rest()?)?;
                self.corpus(index, corpus)
            }
        }
    }

    /// Whether to look for a fault first, so that a broken file leaves nothing among others' results.
    fn checks_first(&self, source: &Source) -> bool {
        self.sources.len() > 1 && source.size().is_some()
    }

    fn text(&mut self, origin: Origin, mut blocks: Blocks) -> Result<()> {
        let source = &self.sources[origin.index];
        let decoder = || Decoder::new(self.engine.input.encoding, &source.label());
        if self.checks_first(source) {
            let (mut blocks, mut decoder) = (Blocks::open(source)?, decoder());
            while decoder
                .decode(&blocks.bytes, blocks.next == Next::End)
                .map(|_| blocks.advance())??
            {}
        }
        let (mut decoder, is_typed) = (decoder(), source.is_typed());
        let mut cutter = Cutter::new(self.engine.models, origin, None);
        loop {
            let text = decoder.decode(&blocks.bytes, blocks.next == Next::End)?;
            if is_typed {
                let chunk = cutter.typed(text, blocks.next);
                (self.submit)(
                    chunk.map_or_else(|error| Job::Notice(Notice::Skipped(error)), Job::Chunk),
                )?;
            } else if let Some(chunk) = cutter
                .push(text, blocks.next)
                .with_context(|| source.to_string())?
            {
                (self.submit)(Job::Chunk(chunk))?;
            }
            if !blocks.advance()? {
                return Ok(());
            }
        }
    }

    /// Rows become documents only as the workers need them: short ones take many times their size.
    fn records(&mut self, origin: Origin, bytes: &[u8]) -> Result<()> {
        let (input, source) = (self.engine.input, &self.sources[origin.index]);
        let (file, columns) = (source.label(), input.options().columns);
        let text = decode(bytes, input.encoding, &file)?;
        let rows = || -> Result<Box<dyn Iterator<Item = Result<Document>>>> {
            let advised = |row: Result<_, _>| row.map_err(with_advice);
            Ok(match origin.format {
                Format::Jsonl => Box::new(records::json_lines(&text, &file, &columns).map(advised)),
                _ => Box::new(
                    records::sheet_rows(&text, &file, &columns)
                        .map_err(with_advice)?
                        .map(advised),
                ),
            })
        };
        if origin.format != Format::Jsonl
            && columns.text.is_none()
            && candidates::has_columns(&text)
        {
            return self.corpus(origin.index, input.parse(source, bytes)?);
        }
        if self.sources.len() > 1 {
            rows()?.try_for_each(|row| row.map(drop))?;
        }
        self.documents(origin, rows()?)
    }

    fn corpus(&mut self, index: usize, corpus: Corpus) -> Result<()> {
        let corpus = corpus.without_blanked(&self.sources[index].label())?;
        for note in corpus.notes {
            self.notice(Notice::Note(note))?;
        }
        self.documents(
            Origin {
                index,
                format: corpus.format,
            },
            corpus.documents.into_iter().map(Ok),
        )
    }

    fn documents(
        &mut self,
        origin: Origin,
        documents: impl Iterator<Item = Result<Document>>,
    ) -> Result<()> {
        let (mut batch, mut weight) = (Vec::new(), 0);
        for document in documents {
            let document = document?;
            let is_long = document.text.len() > JOB_SIZE && document.sentences.is_empty();
            if is_long || weight >= JOB_SIZE {
                (self.submit)(Job::Documents(origin, std::mem::take(&mut batch)))?;
                weight = 0;
            }
            if is_long {
                self.long_document(origin, Arc::new(document))?;
            } else {
                weight += document.text.len() + DOCUMENT_COST;
                batch.push(document);
            }
        }
        Ok((self.submit)(Job::Documents(origin, batch))?)
    }

    fn long_document(&mut self, origin: Origin, document: Arc<Document>) -> Result<(), Stopped> {
        let mut cutter = Cutter::new(self.engine.models, origin, Some(Arc::clone(&document)));
        let mut rest = document.text.as_str();
        while !rest.is_empty() {
            let text;
            (text, rest) = rest.split_at(rest.ceil_char_boundary(JOB_SIZE));
            match cutter.push(
                text,
                if rest.is_empty() {
                    Next::End
                } else {
                    Next::More
                },
            ) {
                Ok(Some(chunk)) => (self.submit)(Job::Chunk(chunk))?,
                Ok(None) => {}
                Err(error) => {
                    let place = self.sources[origin.index].place(origin.id(&document));
                    return self.notice(Notice::Skipped(error.context(place)));
                }
            }
        }
        Ok(())
    }

    fn notice(&mut self, notice: Notice) -> Result<(), Stopped> {
        (self.submit)(Job::Notice(notice))
    }
}
