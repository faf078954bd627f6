//! Running text with an element around each connective, which several formats share.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Element, Events, push_attribute, push_text};
use crate::{Document, Label, Result};

/// Gathers the labels of a document while its text is read.
#[derive(Default)]
pub(crate) struct Marks {
    open: Vec<OpenMark>,
    /// Each label, and whether its element has a `sense` attribute.
    labels: Vec<(Label, bool)>,
    by_id: FxHashMap<String, usize>,
}

struct OpenMark {
    depth: usize,
    start: usize,
    label: usize,
}

impl Marks {
    /// A connective's element starts, at the end of `text`.
    pub fn start(&mut self, element: &Element<'_>, events: &Events<'_>, text: &str) -> Result<()> {
        let [sense, connective, id, continues] =
            events.attributes(element, ["sense", "connective", "id", "continues"])?;
        let label = match continues {
            Some(first) => *self.by_id.get(&*first).ok_or_else(|| {
                events.error(format!("no earlier connective has the id `{first}`"))
            })?,
            None => {
                let senses = sense
                    .iter()
                    .flat_map(|senses| senses.split(';'))
                    .map(str::trim);
                let label = Label {
                    spans: Vec::new(),
                    connective: connective.map(String::from),
                    senses: senses
                        .filter(|sense| !sense.is_empty())
                        .map(String::from)
                        .collect(),
                };
                self.labels.push((label, sense.is_some()));
                self.labels.len() - 1
            }
        };
        self.by_id.extend(id.map(|id| (id.into_owned(), label)));
        self.open.push(OpenMark {
            depth: events.depth(),
            start: text.len(),
            label,
        });
        Ok(())
    }

    /// Any element ends, at the end of `text`.
    pub fn end(&mut self, events: &Events<'_>, text: &str) {
        if let Some(mark) = self.open.pop_if(|mark| mark.depth > events.depth()) {
            let words = text.get(mark.start..).unwrap_or("").trim_start();
            let start = text.len() - words.len();
            let span = start..start + words.trim_end().len();
            self.labels[mark.label]
                .0
                .spans
                .extend((!span.is_empty()).then_some(span));
        }
    }

    /// Where some elements have a `sense`, the others mark look-alikes, as in Europarl ConcoDisco.
    pub fn finish(&mut self, document: &mut Document) {
        let Self { labels, .. } = std::mem::take(self);
        let has_senses = labels.iter().any(|&(_, has_sense)| has_sense);
        let uses = labels
            .into_iter()
            .filter(|&(_, has_sense)| has_sense == has_senses);
        document.labels = uses.map(|(label, _)| label).collect();
        document.sort_labels();
    }
}

/// Writes a document's text with its labels, one stretch after another.
pub(crate) struct MarkWriter<'d> {
    document: &'d Document,
    element: &'static str,
    /// Each span with the index of its label, the last in the text first.
    spans: Vec<(Range<usize>, usize)>,
    started: Vec<bool>,
}

impl<'d> MarkWriter<'d> {
    pub fn new(document: &'d Document, element: &'static str) -> Self {
        let labels = document.labels.iter().enumerate();
        let mut spans: Vec<_> = labels
            .flat_map(|(index, label)| label.spans.iter().map(move |span| (span.clone(), index)))
            .collect();
        spans.sort_by_key(|(span, _)| (std::cmp::Reverse(span.start), span.end));
        let started = vec![false; document.labels.len()];
        Self {
            document,
            element,
            spans,
            started,
        }
    }

    /// A span that overlaps an earlier one, or runs out of the stretch, is left out.
    pub fn write(&mut self, stretch: Range<usize>, xml: &mut String) {
        let text = &self.document.text;
        let mut written = stretch.start;
        while let Some((span, index)) = self.spans.pop_if(|(span, _)| span.start < stretch.end) {
            if span.start < written || span.end > stretch.end {
                continue;
            }
            push_text(&text[written..span.start], xml);
            xml.extend(["<", self.element]);
            self.push_attributes(index, xml);
            xml.push('>');
            push_text(&text[span.clone()], xml);
            xml.extend(["</", self.element, ">"]);
            written = span.end;
        }
        push_text(&text[written..stretch.end], xml);
    }

    fn push_attributes(&mut self, index: usize, xml: &mut String) {
        let label = &self.document.labels[index];
        let id = (index + 1).to_string();
        if std::mem::replace(&mut self.started[index], true) {
            return push_attribute("continues", &id, xml);
        }
        if label.spans.len() > 1 {
            push_attribute("id", &id, xml);
        }
        if let Some(connective) = &label.connective {
            push_attribute("connective", connective, xml);
        }
        push_attribute("sense", &label.senses.join(";"), xml);
    }
}
