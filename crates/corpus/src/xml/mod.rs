//! The text of chosen elements of any XML file.

mod elements;
mod escape;
mod events;
mod marked;
mod read;

use std::borrow::Cow;

pub use elements::element_texts;
pub(crate) use elements::{push_collapsed, trim_end};
pub(crate) use escape::DECLARATION;
pub use escape::{push_attribute, push_text};
pub use events::{Element, Event, Events};
pub(crate) use marked::{MarkWriter, Marks};
pub use read::read;
pub(crate) use read::read_marked;

use crate::{Encoding, Error, Result, encoding_named};

/// As [`decode`](crate::decode), but the encoding that the XML declaration names is the default.
pub fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    file: &str,
) -> Result<Cow<'a, str>> {
    let declared = || {
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
        match quick_xml::Reader::from_str(head.trim_start()).read_event() {
            Ok(quick_xml::events::Event::Decl(declaration)) => {
                Some(encoding_named(&declaration.encoding()?.ok()?))
            }
            _ => None,
        }
    };
    let encoding = match encoding {
        Some(named) => Some(named),
        // A declaration that can be read as ASCII is wrong to say UTF-16.
        None => declared()
            .transpose()
            .map_err(|problem| Error::new(file, problem))?
            .map(Encoding::output_encoding),
    };
    crate::decode(bytes, encoding, file)
}
