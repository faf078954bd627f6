//! Python's strings as Rust's.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::PyString;

/// A string's UTF-8, with one character for each of its own, so that offsets carry over. A lone
/// surrogate, which UTF-8 cannot hold, becomes U+FFFD.
pub fn utf8<'a>(text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = text.to_str() {
        return Ok(text.into());
    }
    let encoded = text.call_method1("encode", ("utf-32-le", "surrogatepass"))?;
    let (points, _) = encoded.extract::<&[u8]>()?.as_chunks();
    let character = |&point| char::from_u32(u32::from_le_bytes(point));
    let characters = points.iter().map(character);
    Ok(characters
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect())
}
