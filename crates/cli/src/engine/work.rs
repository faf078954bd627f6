//! What a worker does with a job.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender};

use anyhow::Error;
use jonction::{Tagger, Worker};
use jonction_corpus::{Document, Format};

use super::{Engine, JOB_SIZE, Piece, Position};
use crate::input::Source;

pub enum Job<'m> {
    /// Small sources, to read as well as tag.
    Sources(Range<usize>),
    Documents(Origin, Vec<Document>),
    Chunk(Chunk<'m>),
    /// Something to report, which takes its turn among the results.
    Notice(Notice),
}

/// Where documents come from.
#[derive(Clone, Copy)]
pub struct Origin {
    pub index: usize,
    pub format: Format,
}

impl Origin {
    /// In other formats, an id only repeats the file's name.
    pub fn id(self, document: &Document) -> Option<&str> {
        crate::input::has_ids(self.format).then_some(&document.id)
    }
}

/// A run of the sentences of a long text.
pub struct Chunk<'m> {
    pub origin: Origin,
    pub document: Option<Arc<Document>>,
    pub text: String,
    pub tagger: &'m Tagger,
    /// Sentences are numbered through the document, so each chunk tells the next where it ends.
    pub from_previous: Option<Receiver<Position>>,
    pub to_next: Option<SyncSender<Position>>,
}

pub enum Outcome<T> {
    /// A piece's result, and the length of its text.
    Piece(T, usize),
    Notice(Notice),
}

pub enum Notice {
    Done(usize),
    Failed(usize, Error),
    /// One document of a source cannot be tagged.
    Skipped(Error),
    Note(String),
}

/// The part of a text that its language is told from, so that a stream gets the same answer.
pub fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(JOB_SIZE)]
}

pub fn run<'m, T>(
    engine: Engine<'m>,
    sources: &'m [Source],
    job: Job<'m>,
    map: &dyn Fn(&Piece) -> T,
) -> Vec<Outcome<T>> {
    let mut shift = Shift {
        engine,
        sources,
        map,
        worker: None,
        outcomes: Vec::new(),
    };
    match job {
        Job::Sources(indices) => indices.for_each(|index| shift.source(index)),
        Job::Documents(origin, documents) => shift.documents(origin, &documents),
        Job::Chunk(chunk) => shift.chunk(chunk),
        Job::Notice(notice) => shift.notice(notice),
    }
    shift.outcomes
}

struct Shift<'m, 'f, T> {
    engine: Engine<'m>,
    sources: &'m [Source],
    map: &'f dyn Fn(&Piece) -> T,
    worker: Option<(&'m Tagger, Worker<'m>)>,
    outcomes: Vec<Outcome<T>>,
}

impl<'m, T> Shift<'m, '_, T> {
    fn source(&mut self, index: usize) {
        let source = &self.sources[index];
        let corpus = self.engine.input.read(source);
        match corpus.and_then(|corpus| Ok(corpus.without_blanked(&source.label())?)) {
            Ok(corpus) => {
                corpus
                    .notes
                    .into_iter()
                    .for_each(|note| self.notice(Notice::Note(note)));
                self.documents(
                    Origin {
                        index,
                        format: corpus.format,
                    },
                    &corpus.documents,
                );
                self.notice(Notice::Done(index));
            }
            Err(error) => self.notice(Notice::Failed(index, error)),
        }
    }

    fn documents(&mut self, origin: Origin, documents: &[Document]) {
        let source = &self.sources[origin.index];
        for document in documents {
            let tagger = match self.engine.models.for_text(sample(&document.text)) {
                Ok(tagger) => tagger,
                Err(error) => {
                    let place = source.place(origin.id(document));
                    self.notice(Notice::Skipped(error.context(place)));
                    continue;
                }
            };
            let tagged = self.worker(tagger).tag_document(document);
            self.emit(&Piece {
                source,
                index: origin.index,
                id: origin.id(document),
                document: Some(document),
                text: &document.text,
                tagged: &tagged,
                language: tagger.model().language(),
                before: Position::default(),
                first: true,
                last: true,
            });
        }
    }

    fn chunk(&mut self, chunk: Chunk<'m>) {
        let tagged = self.worker(chunk.tagger).tag(&chunk.text);
        let chars = chunk.text.chars().count();
        let before = chunk
            .from_previous
            .as_ref()
            .and_then(|previous| previous.recv().ok())
            .unwrap_or_default();
        if let Some(next) = &chunk.to_next {
            // Nobody listens if the run has stopped.
            let _ = next.send(Position {
                chars: before.chars + chars,
                sentences: before.sentences + tagged.sentences.len(),
            });
        }
        let document = chunk.document.as_deref();
        self.emit(&Piece {
            source: &self.sources[chunk.origin.index],
            index: chunk.origin.index,
            id: document.and_then(|document| chunk.origin.id(document)),
            document,
            text: &chunk.text,
            tagged: &tagged,
            language: chunk.tagger.model().language(),
            before,
            first: chunk.from_previous.is_none(),
            last: chunk.to_next.is_none(),
        });
    }

    fn worker(&mut self, tagger: &'m Tagger) -> &mut Worker<'m> {
        self.worker.take_if(|(own, _)| !std::ptr::eq(*own, tagger));
        &mut self
            .worker
            .get_or_insert_with(|| (tagger, tagger.worker().all(self.engine.all)))
            .1
    }

    fn notice(&mut self, notice: Notice) {
        self.outcomes.push(Outcome::Notice(notice));
    }

    fn emit(&mut self, piece: &Piece) {
        self.outcomes
            .push(Outcome::Piece((self.map)(piece), piece.text.len()));
    }
}
