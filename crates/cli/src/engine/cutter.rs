//! Cutting one long text into chunks, between sentences, as it arrives.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Result;
use jonction::Tagger;
use jonction_corpus::Document;

use super::blocks::Next;
use super::work::{Chunk, Origin, sample};
use super::{JOB_SIZE, Position};
use crate::models::Models;

/// Only text with no words in it runs this long without a boundary. It is cut anyway.
const LONGEST_CHUNK: usize = 8 * JOB_SIZE;
/// A pipe that pauses before this many bytes has its language detected again when it goes on.
const ENOUGH_TO_DETECT: usize = 2048;

pub struct Cutter<'m> {
    models: &'m Models,
    origin: Origin,
    document: Option<Arc<Document>>,
    /// The tagger, once the language is settled.
    tagger: Option<&'m Tagger>,
    /// What was cut off before that.
    opening: String,
    pending: String,
    from_previous: Option<Receiver<Position>>,
}

impl<'m> Cutter<'m> {
    pub fn new(models: &'m Models, origin: Origin, document: Option<Arc<Document>>) -> Self {
        Self {
            models,
            origin,
            document,
            tagger: None,
            opening: String::new(),
            pending: String::new(),
            from_previous: None,
        }
    }

    /// Adds text, and gives a chunk if it is time for one.
    ///
    /// # Errors
    /// When no model is for the text's language.
    pub fn push(&mut self, text: &str, next: Next) -> Result<Option<Chunk<'m>>> {
        self.pending.push_str(text);
        if next == Next::More && self.pending.len() < JOB_SIZE {
            return Ok(None);
        }
        let tagger = match self.tagger {
            Some(tagger) => tagger,
            None => self
                .models
                .for_text(sample(&[&*self.opening, &self.pending].concat()))?,
        };
        let length = match next {
            Next::End => self.pending.len(),
            Next::More | Next::Pause => match tagger.cut(&self.pending) {
                0 if self.pending.len() < LONGEST_CHUNK => return Ok(None),
                0 => self.pending.len(),
                length => length,
            },
        };
        let rest = self.pending.split_off(length);
        let text = std::mem::replace(&mut self.pending, rest);
        match self.opening.len() + text.len() < ENOUGH_TO_DETECT && next == Next::Pause {
            true => self.opening.push_str(&text),
            false => self.tagger = Some(tagger),
        }
        Ok(Some(self.chunk(text, tagger, next)))
    }

    /// What a person has just typed is complete, and in a language of its own.
    pub fn typed(&mut self, text: &str, next: Next) -> Result<Chunk<'m>> {
        Ok(self.chunk(text.to_owned(), self.models.for_text(text)?, next))
    }

    fn chunk(&mut self, text: String, tagger: &'m Tagger, next: Next) -> Chunk<'m> {
        let (to_next, from_this) = (next != Next::End).then(|| sync_channel(1)).unzip();
        Chunk {
            origin: self.origin,
            document: self.document.clone(),
            text,
            tagger,
            from_previous: std::mem::replace(&mut self.from_previous, from_this),
            to_next,
        }
    }
}
