//! Lines to documents.

use std::mem::take;

use super::labels::Pending;
use super::line::{self, Columns, Line};
use super::surface::{Surface, lay_out};
use crate::source::Source;
use crate::{CompactString, Document, Result, Sentence, Token, file_stem};

/// Reads one document per `# newdoc`, or a single one named after the file.
///
/// A document's text is its sentences' `# text` with a blank line between them. Where that comment
/// is missing or disagrees with the words, they are joined as `SpaceAfter` says. `# meta::` comments
/// become metadata. Empty nodes are skipped, and a head outside its sentence is dropped.
pub fn read(text: &str, file: &str) -> Result<Vec<Document>> {
    let source = Source::new(text, file);
    let mut reader = Reader::default();
    for line in source.lines() {
        match line::parse(line, &source)? {
            Line::Blank => reader.end_sentence(),
            Line::Comment(key, value) => reader.comment(key, value, &source)?,
            Line::Word(number, columns) => {
                reader.expect_number(number, line, &source)?;
                reader.word(&columns, &source)?;
            }
            Line::Fused(count, columns) => reader.surface(&columns, count),
            Line::EmptyNode => {}
        }
    }
    reader.end_document(&source)?;
    let mut documents = reader.documents;
    let several = documents.len() > 1;
    for (index, document) in documents.iter_mut().enumerate() {
        if document.id.is_empty() {
            document.id = match several {
                true => format!("{}-{}", file_stem(file), index + 1),
                false => file_stem(file).to_owned(),
            };
        }
    }
    Ok(documents)
}

#[derive(Default)]
struct Reader<'a> {
    documents: Vec<Document>,
    document: Document,
    labels: Pending<'a>,
    /// The number of words read in the document.
    words: usize,
    /// Whether the document has a sentence comment or a tag, which a `.tok` file never has.
    segmented: bool,
    sentence_id: Option<&'a str>,
    sentence_text: Option<&'a str>,
    first_number: usize,
    tokens: Vec<Token>,
    surfaces: Vec<Surface<'a>>,
}

impl<'a> Reader<'a> {
    fn comment(&mut self, key: &'a str, value: &'a str, source: &Source<'_>) -> Result<()> {
        match key {
            "newdoc" | "newdoc id" | "newdoc_id" => {
                self.end_document(source)?;
                self.document.id = value.to_owned();
            }
            "sent_id" => {
                self.end_sentence();
                self.sentence_id = Some(value);
            }
            "text" => {
                self.end_sentence();
                self.sentence_text = Some(value);
            }
            _ => {
                if let Some(name) = key.strip_prefix("meta::") {
                    self.document
                        .metadata
                        .insert(name.to_owned(), value.to_owned());
                }
            }
        }
        Ok(())
    }

    fn expect_number(&mut self, number: usize, line: &str, source: &Source<'_>) -> Result<()> {
        if self.tokens.is_empty() {
            self.first_number = number;
        }
        let expected = self.first_number.saturating_add(self.tokens.len());
        if number == expected {
            return Ok(());
        }
        let hint = if number == 1 {
            "; a blank line must end each sentence"
        } else {
            ""
        };
        Err(source.error(
            line,
            format!("expected word {expected}, found word {number}{hint}"),
        ))
    }

    fn surface(&mut self, columns: &Columns<'a>, count: usize) {
        let next = self.tokens.len();
        if self
            .surfaces
            .last()
            .is_none_or(|last| last.words.end <= next)
        {
            self.surfaces.push(Surface {
                form: columns.form,
                words: next..next.saturating_add(count),
                space_after: !line::items(columns.misc).any(|item| item == "SpaceAfter=No"),
            });
        }
    }

    fn word(&mut self, columns: &Columns<'a>, source: &Source<'_>) -> Result<()> {
        self.surface(columns, 1);
        for item in line::items(columns.misc) {
            self.labels.note(item, self.words, source)?;
        }
        self.words += 1;
        let head = columns.head.parse::<usize>().ok().filter(|&head| head > 0);
        self.tokens.push(Token {
            span: 0..0,
            form: columns.form.into(),
            lemma: given(columns.lemma),
            tag: given(columns.xpos),
            upos: given(columns.upos),
            features: given(columns.features),
            head: head.and_then(|head| head.checked_sub(self.first_number)),
            relation: given(columns.relation),
        });
        Ok(())
    }

    fn end_sentence(&mut self) {
        if self.tokens.is_empty() {
            return;
        }
        let count = self.tokens.len();
        let mut tokens = Vec::with_capacity(count);
        tokens.append(&mut self.tokens);
        for token in &mut tokens {
            token.head = token.head.filter(|&head| head < count);
        }
        let (id, comment) = (self.sentence_id.take(), self.sentence_text.take());
        self.segmented |= id.or(comment).is_some() || tokens[0].upos.is_some();
        let start = self.document.start_paragraph();
        let text = &mut self.document.text;
        lay_out(text, comment, &self.surfaces, &mut tokens);
        self.surfaces.clear();
        self.document.sentences.push(Sentence {
            id: id.map(str::to_owned),
            span: start..text.len(),
            tokens,
            tree: None,
        });
    }

    fn end_document(&mut self, source: &Source<'_>) -> Result<()> {
        self.end_sentence();
        if self.document.sentences.is_empty() {
            return Ok(());
        }
        let mut document = take(&mut self.document);
        document.unsegmented = !take(&mut self.segmented) && document.sentences.len() == 1;
        take(&mut self.labels).finish(&mut document, source)?;
        self.words = 0;
        self.documents.push(document);
        Ok(())
    }
}

#[inline]
fn given(column: &str) -> Option<CompactString> {
    (column != "_" && !column.is_empty()).then(|| column.into())
}
