//! Well-formed XML as a flat stream, with entities resolved and nesting bounded.

use std::borrow::Cow;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event as Raw};
use quick_xml::{Reader, XmlVersion};

use crate::source::Source;
use crate::{Error, MAX_DEPTH, Problem, Result};

/// A step through a file.
pub enum Event<'a> {
    /// Opens an element.
    Start(Element<'a>),
    /// Closes the innermost open element, empty ones included.
    End,
    /// A piece of the text between two tags.
    Text(Cow<'a, str>),
}

/// A start tag.
pub struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    /// The name without its namespace prefix.
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }
}

/// A reader on which other XML formats are built.
pub struct Events<'a> {
    reader: Reader<&'a [u8]>,
    source: Source<'a>,
    /// Where the last event starts.
    offset: usize,
    /// Where each open element starts.
    open: Vec<usize>,
    has_root: bool,
}

impl<'a> Events<'a> {
    /// Starts reading `text`; errors name `file`.
    pub fn new(text: &'a str, file: &'a str) -> Self {
        let source = Source::new(text, file);
        let mut reader = Reader::from_str(source.text);
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            source,
            offset: 0,
            open: Vec::new(),
            has_root: false,
        }
    }

    /// The number of open elements, counting one that has just started.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// An error at the last event.
    pub fn error(&self, problem: impl Into<Problem>) -> Error {
        self.source.error_at(self.offset, problem)
    }

    /// The next event; none at the end of the file.
    #[expect(
        clippy::should_implement_trait,
        reason = "callers use `?` between events"
    )]
    pub fn next(&mut self) -> Result<Option<Event<'a>>> {
        loop {
            self.offset = self.reader.buffer_position() as usize;
            let raw = self.reader.read_event().map_err(|error| {
                let offset = self.reader.error_position() as usize;
                self.source
                    .error_at(offset, format!("invalid XML: {error}"))
            })?;
            return Ok(Some(match raw {
                Raw::Start(_) if self.open.len() == MAX_DEPTH => {
                    return Err(self.error(Problem::TooDeep));
                }
                Raw::Start(start) => {
                    self.has_root = true;
                    self.open.push(self.offset);
                    Event::Start(Element(start))
                }
                Raw::End(_) => {
                    self.open.pop();
                    Event::End
                }
                Raw::Text(text) => Event::Text(text.xml10_content()),
                Raw::CData(text) => Event::Text(text.xml10_content()),
                Raw::GeneralRef(reference) => Event::Text(self.resolve(&reference)?),
                Raw::Eof => {
                    return match self.open.last() {
                        Some(&start) => {
                            Err(self.source.error_at(start, "this element is never closed"))
                        }
                        None if !self.has_root => Err(self
                            .source
                            .error_at(0, "this is not XML: it has no element")),
                        None => Ok(None),
                    };
                }
                _ => continue,
            }));
        }
    }

    /// Passes over the content and the end of the element that has just started.
    pub fn skip(&mut self) -> Result<()> {
        let depth = self.depth();
        while self.depth() >= depth && self.next()?.is_some() {}
        Ok(())
    }

    /// The values of the attributes with these local names, on the element that has just started.
    pub fn attributes<'e, const N: usize>(
        &self,
        element: &'e Element<'_>,
        names: [&str; N],
    ) -> Result<[Option<Cow<'e, str>>; N]> {
        let invalid = |error: &dyn std::error::Error| self.error(format!("invalid XML: {error}"));
        let mut values = [const { None }; N];
        for attribute in element.0.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| invalid(&error))?;
            let name = attribute.key.local_name().into_inner();
            if let Some(index) = names.iter().position(|&wanted| wanted == name) {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                values[index] = Some(value.map_err(|error| invalid(&error))?);
            }
        }
        Ok(values)
    }

    /// Entities that a DTD declares are never expanded, so a file can neither swell nor reach out.
    fn resolve(&self, reference: &BytesRef<'_>) -> Result<Cow<'a, str>> {
        let name: &str = reference;
        match (resolve_xml_entity(name), reference.resolve_char_ref()) {
            (Some(text), _) => Ok(text.into()),
            (None, Ok(Some(character))) => Ok(character.to_string().into()),
            _ => Err(self.error(format!(
                "unknown entity `&{name};`; write the character itself, or expand the file's entities with `xmllint --noent`"
            ))),
        }
    }
}
