//! Tagging any amount of input in parallel, in input order, in bounded memory.
//!
//! One thread reads (`feed`): it batches small files and short documents, and cuts long texts
//! between sentences. Workers tag each piece and turn it into whatever the command needs (`work`).
//! The calling thread takes those results in order (`ordered`).

mod blocks;
mod cutter;
mod decoder;
mod feed;
mod live;
mod ordered;
mod progress;
mod work;

use std::num::NonZero;

use anyhow::Result;
use jonction::Tagged;
use jonction_corpus::Document;

use self::feed::Feeder;
use self::progress::Progress;
use self::work::{Notice, Outcome};
use crate::failures::{Failures, warn};
use crate::input::{Input, Source};
use crate::models::Models;
pub(crate) use work::sample;

/// About how many bytes of text make a job: enough that handing it over costs nothing, and little
/// enough to stay in a core's cache.
const JOB_SIZE: usize = 1 << 17;

/// Tags sources.
///
/// ```
/// use jonction_cli::engine::{Engine, Event};
/// # let folder = tempfile::tempdir()?;
/// # std::fs::write(folder.path().join("a.txt"), "Il pleut, donc je reste.")?;
/// let input = jonction_cli::input::Input { paths: vec![folder.path().into()], ..Default::default() };
/// let (models, failures) = (&Default::default(), &Default::default());
/// let engine = Engine { input: &input, models, failures, all: false, progress: false };
///
/// let mut words = 0;
/// engine.run(&input.sources(None, failures)?, |piece| piece.tagged.words, |event| {
///     if let Event::Piece(count) = event {
///         words += count;
///     }
///     Ok(())
/// })?;
/// assert_eq!(words, 5);
/// # anyhow::Ok(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Engine<'a> {
    /// How to read the sources.
    pub input: &'a Input,
    /// What tags them.
    pub models: &'a Models,
    /// Where the sources and documents that cannot be tagged are reported.
    pub failures: &'a Failures,
    /// Whether rejected candidates are wanted too.
    pub all: bool,
    /// Whether a long run may show a progress bar, if standard error is a terminal.
    pub progress: bool,
}

/// A document, or a run of its sentences, with what the tagger found in it.
#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    /// The file that it is from.
    pub source: &'a Source,
    /// The index of `source`.
    pub index: usize,
    /// The document's id, in a format that can hold several.
    pub id: Option<&'a str>,
    /// The whole document, with its metadata and labels; none for a long plain text.
    pub document: Option<&'a Document>,
    /// The text that the spans of `tagged` refer to.
    pub text: &'a str,
    /// What was found in `text`.
    pub tagged: &'a Tagged<'a>,
    /// The language of the model that tagged it.
    pub language: &'a str,
    /// How much of the document comes before `text`.
    pub before: Position,
    /// Whether the document starts with it.
    pub first: bool,
    /// Whether the document ends with it.
    pub last: bool,
}

/// A place in a document.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    /// The code points before it.
    pub chars: usize,
    /// The sentences before it.
    pub sentences: usize,
}

/// What happens next, in input order.
#[derive(Debug)]
pub enum Event<T> {
    /// What was made of a piece.
    Piece(T),
    /// The source with this index has no more pieces.
    Done(usize),
    /// The source with this index cannot be read, which has been reported. It has given no piece,
    /// unless it is a pipe or the only source.
    Failed(usize),
}

impl Engine<'_> {
    /// Calls `map` on each piece, in parallel, and gives `take` the results in input order.
    ///
    /// # Errors
    /// The first error of `take`, which stops the work. Unreadable inputs go to `failures`.
    pub fn run<T: Send>(
        &self,
        sources: &[Source],
        map: impl Fn(&Piece) -> T + Sync,
        mut take: impl FnMut(Event<T>) -> Result<()>,
    ) -> Result<()> {
        let mut progress = Progress::new(sources, self.progress);
        let mut take_outcome = |outcome| match outcome {
            Outcome::Piece(result, bytes) => {
                progress.advance(bytes);
                take(Event::Piece(result))
            }
            Outcome::Notice(Notice::Done(index)) => {
                progress.finish_source(index);
                take(Event::Done(index))
            }
            Outcome::Notice(Notice::Failed(index, error)) => {
                progress.suspend(|| self.failures.report(error));
                take(Event::Failed(index))
            }
            Outcome::Notice(Notice::Skipped(error)) => {
                progress.suspend(|| self.failures.report(error));
                Ok(())
            }
            Outcome::Notice(Notice::Note(note)) => {
                progress.suspend(|| warn(note));
                Ok(())
            }
        };
        ordered::run(
            threads(),
            |submit| Feeder::new(*self, sources, submit).feed(),
            |job| work::run(*self, sources, job, &map),
            |outcomes| outcomes.into_iter().try_for_each(&mut take_outcome),
        )
    }
}

/// The value of `--threads`, without starting a pool that would stay idle.
fn threads() -> usize {
    match rayon::current_thread_index() {
        Some(_) => rayon::current_num_threads(),
        None => std::thread::available_parallelism().map_or(1, NonZero::get),
    }
}
