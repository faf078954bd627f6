//! A source's bytes, a block at a time.

use std::io::{ErrorKind, Read};

use anyhow::{Context, Result};

use super::JOB_SIZE;
use super::live::Live;
use crate::input::Source;

/// What follows a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    More,
    /// The writer of a pipe is taking its time.
    Pause,
    End,
}

pub struct Blocks<'a> {
    source: &'a Source,
    reader: Box<dyn Read>,
    /// The current block.
    pub bytes: Vec<u8>,
    pub next: Next,
}

impl<'a> Blocks<'a> {
    /// Opens the source and reads its first block.
    pub fn open(source: &'a Source) -> Result<Self> {
        let reader: Box<dyn Read> = match source.id() {
            Some(_regular_file) => source.open()?,
            None => Box::new(Live::new(source.open()?, source.is_typed())?),
        };
        let mut blocks = Self {
            source,
            reader,
            bytes: Vec::with_capacity(JOB_SIZE),
            next: Next::More,
        };
        blocks.append()?;
        Ok(blocks)
    }

    /// Moves on to the next block, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        if self.next == Next::End {
            return Ok(false);
        }
        self.bytes.clear();
        self.append()?;
        Ok(true)
    }

    /// The current block and all that follows it.
    pub fn into_rest(mut self) -> Result<Vec<u8>> {
        self.bytes
            .try_reserve(self.source.size().unwrap_or(0) as usize)
            .with_context(|| self.source.to_string())?;
        while self.next != Next::End {
            self.append()?;
        }
        Ok(self.bytes)
    }

    fn append(&mut self) -> Result<()> {
        self.next = match self
            .reader
            .by_ref()
            .take(JOB_SIZE as u64)
            .read_to_end(&mut self.bytes)
        {
            Ok(JOB_SIZE) => Next::More,
            Ok(_) => Next::End,
            Err(error) if error.kind() == ErrorKind::WouldBlock => Next::Pause,
            Err(error) => return Err(error).with_context(|| self.source.to_string()),
        };
        Ok(())
    }
}
