//! The frame of a model file: magic number, version, length, checksum, then the value in bincode.

use serde::{Deserialize, Serialize};

/// The most bytes that decoding may claim, whatever the lengths inside a file say.
pub const MAX_DECODED_BYTES: usize = 512 << 20;

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MAX_DECODED_BYTES>()
}

/// Why a model file could not be written or read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EnvelopeError {
    /// The magic number is not there.
    #[error("this is not a model file")]
    Foreign,
    /// The file was written in another version of the format.
    #[error("the model file has format version {found}, and this program reads version {expected}")]
    Version {
        /// The file's version.
        found: u32,
        /// The reader's version.
        expected: u32,
    },
    /// The file ends early.
    #[error("the model file is cut short")]
    Truncated,
    /// The content does not match its checksum or its length.
    #[error("the model file is damaged: its content does not match its checksum")]
    Damaged,
    /// The content is whole, but not a value of the expected type within the size limit.
    #[error("the model is not valid: {0}")]
    Invalid(String),
}

/// One kind of file, in one version.
///
/// ```
/// use jonction_learn::Envelope;
///
/// const FILE: Envelope = Envelope::new(b"EXAMPLE\0", 1);
/// let bytes = FILE.save(&("fr", &[1u8, 2, 3][..]))?;
/// // Both fields point into `bytes`: nothing is copied.
/// let (language, table): (&str, &[u8]) = FILE.load(&bytes)?;
/// assert_eq!((language, table), ("fr", &[1, 2, 3][..]));
/// # Ok::<(), jonction_learn::EnvelopeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Envelope {
    magic: &'static [u8],
    version: u32,
}

impl Envelope {
    /// Files that start with `magic`, written in and read as `version`.
    pub const fn new(magic: &'static [u8], version: u32) -> Self {
        Self { magic, version }
    }

    /// The bytes of a file that holds `value`.
    pub fn save<T: Serialize + ?Sized>(&self, value: &T) -> Result<Vec<u8>, EnvelopeError> {
        let content = bincode::serde::encode_to_vec(value, config()).map_err(invalid)?;
        if content.len() > MAX_DECODED_BYTES {
            return Err(invalid("it is larger than a model file may be"));
        }
        Ok([
            self.magic,
            &self.version.to_le_bytes(),
            &(content.len() as u32).to_le_bytes(),
            &crc32fast::hash(&content).to_le_bytes(),
            &content,
        ]
        .concat())
    }

    /// Checks a file and decodes it. `&[u8]` and `&str` fields borrow from `bytes`.
    pub fn load<'a, T: Deserialize<'a>>(&self, bytes: &'a [u8]) -> Result<T, EnvelopeError> {
        let (checksum, content) = self.open(bytes)?;
        if crc32fast::hash(content) != checksum {
            return Err(EnvelopeError::Damaged);
        }
        decode(content)
    }

    /// As [`load`](Self::load) without the checksum, so that borrowed fields are never touched.
    /// It is for bytes embedded in the program.
    pub fn load_trusted<'a, T: Deserialize<'a>>(
        &self,
        bytes: &'a [u8],
    ) -> Result<T, EnvelopeError> {
        decode(self.open(bytes)?.1)
    }

    /// The length of the file that starts with these bytes, which must hold its header.
    pub fn length(&self, start: &[u8]) -> Result<usize, EnvelopeError> {
        let (length, _, rest) = self.header(start)?;
        Ok(start.len() - rest.len() + length)
    }

    /// The stored length and checksum, and what follows them.
    fn header<'a>(&self, bytes: &'a [u8]) -> Result<(usize, u32, &'a [u8]), EnvelopeError> {
        let mut rest = bytes
            .strip_prefix(self.magic)
            .ok_or(EnvelopeError::Foreign)?;
        let (found, expected) = (take_u32(&mut rest)?, self.version);
        if found != expected {
            return Err(EnvelopeError::Version { found, expected });
        }
        match take_u32(&mut rest)? as usize {
            length @ ..=MAX_DECODED_BYTES => Ok((length, take_u32(&mut rest)?, rest)),
            _ => Err(EnvelopeError::Damaged),
        }
    }

    /// The stored checksum and the content.
    fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), EnvelopeError> {
        let (length, checksum, rest) = self.header(bytes)?;
        match rest.len().cmp(&length) {
            std::cmp::Ordering::Less => Err(EnvelopeError::Truncated),
            std::cmp::Ordering::Equal => Ok((checksum, rest)),
            std::cmp::Ordering::Greater => Err(EnvelopeError::Damaged),
        }
    }
}

fn take_u32(bytes: &mut &[u8]) -> Result<u32, EnvelopeError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(EnvelopeError::Truncated)?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}

fn decode<'a, T: Deserialize<'a>>(content: &'a [u8]) -> Result<T, EnvelopeError> {
    let (value, used) =
        bincode::serde::borrow_decode_from_slice(content, config()).map_err(invalid)?;
    if used < content.len() {
        return Err(invalid("bytes are left after its end"));
    }
    Ok(value)
}

fn invalid(cause: impl ToString) -> EnvelopeError {
    EnvelopeError::Invalid(cause.to_string())
}
