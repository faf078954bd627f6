//! The French Discourse Treebank's XML, and its alignment with the French Treebank.
//!
//! ```
//! use jonction_corpus::{fdtb, ftb};
//! let labels = r#"<text><ARTICLE id="1"><SENT id="lmf-7"><CONN>Mais</CONN> non.</SENT></ARTICLE></text>"#;
//! let trees = r#"<text><SENT nb="7"><w cat="C">Mais</w><w cat="ADV">non</w><w cat="PONCT">.</w></SENT></text>"#;
//! let mut articles = fdtb::read(labels, "fdtb.xml")?;
//! let unmatched = fdtb::attach(&mut articles, &[ftb::read(trees, "lmf.xml")?]);
//! assert!(unmatched.is_empty());
//! assert_eq!(articles[0].labels[0].spans[0], articles[0].sentences[0].tokens[0].span);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use rustc_hash::FxHashMap;

use crate::align::Alignment;
use crate::xml::{self, Event, Events, MarkWriter, Marks};
use crate::{Document, Error, Result, Sentence, file_stem};

/// Reads one document per `<ARTICLE>`, with its sentences and a label for each `<CONN>`.
pub fn read(text: &str, file: &str) -> Result<Vec<Document>> {
    let mut events = Events::new(text, file);
    let mut articles: Vec<Document> = Vec::new();
    while let Some(event) = events.next()? {
        match event {
            Event::Start(element) if element.name() == "ARTICLE" => {
                let [id] = events.attributes(&element, ["id"])?;
                let number = || format!("{}-{}", file_stem(file), articles.len() + 1);
                let mut article = Document::plain(id.map_or_else(number, String::from), "");
                read_article(&mut events, &mut article)?;
                articles.push(article);
            }
            Event::Start(element) if element.name() == "SENT" => {
                return Err(events.error("expected an <ARTICLE> around this <SENT>"));
            }
            _ => {}
        }
    }
    if articles.is_empty() {
        return Err(Error::new(
            file,
            "expected an FDTB file, but it has no <ARTICLE>",
        ));
    }
    Ok(articles)
}

fn read_article(events: &mut Events<'_>, article: &mut Document) -> Result<()> {
    let depth = events.depth();
    let mut marks = Marks::default();
    // The depth, the id and the start of the open sentence.
    let mut open = None;
    while events.depth() >= depth {
        match events.next()? {
            Some(Event::Start(element)) if open.is_none() && element.name() == "SENT" => {
                let [id] = events.attributes(&element, ["id"])?;
                open = Some((
                    events.depth(),
                    id.map(String::from),
                    article.start_paragraph(),
                ));
            }
            Some(Event::Start(element)) if open.is_some() && element.name() == "CONN" => {
                marks.start(&element, events, &article.text)?;
            }
            Some(Event::Text(piece)) if open.is_some() => {
                xml::push_collapsed(&mut article.text, &piece)
            }
            Some(Event::End) => {
                marks.end(events, &article.text);
                if let Some((_, id, start)) = open.take_if(|(depth, ..)| *depth > events.depth()) {
                    xml::trim_end(&mut article.text);
                    let span = start..article.text.len();
                    let sentence = Sentence {
                        id,
                        span,
                        ..Sentence::default()
                    };
                    article
                        .sentences
                        .extend((!sentence.span.is_empty()).then_some(sentence));
                }
            }
            _ => {}
        }
    }
    marks.finish(article);
    Ok(())
}

/// Gives each sentence of the `articles` its tokens and its tree from the French Treebank files.
///
/// A sentence's id is a treebank's id (its file's stem), a hyphen and the tree's `nb`, or that `nb`
/// alone. Returns the ids of the sentences that got no tree, because none has that id and that text.
pub fn attach(articles: &mut [Document], treebanks: &[Document]) -> Vec<String> {
    let mut trees: FxHashMap<String, (&Document, &Sentence)> = FxHashMap::default();
    for treebank in treebanks {
        // Some releases name their files `lmf3_1.cat.xml`.
        let short_stem = file_stem(&treebank.id);
        for sentence in &treebank.sentences {
            let Some(number) = &sentence.id else { continue };
            trees.insert(format!("{}-{number}", treebank.id), (treebank, sentence));
            for id in [format!("{short_stem}-{number}"), number.clone()] {
                trees.entry(id).or_insert((treebank, sentence));
            }
        }
    }
    let mut unmatched = Vec::new();
    for Document {
        text, sentences, ..
    } in articles
    {
        for sentence in sentences {
            let id = sentence.id.clone().unwrap_or_default();
            let span = sentence.span.clone();
            let found = trees.get(&id).map(|(treebank, parsed)| {
                (
                    parsed,
                    Alignment::new(&treebank.text[parsed.span.clone()], &text[span.clone()]),
                )
            });
            match found {
                Some((parsed, alignment)) if alignment.is_close() => {
                    sentence.tokens.clone_from(&parsed.tokens);
                    sentence.tree.clone_from(&parsed.tree);
                    alignment.move_sentences(
                        std::slice::from_mut(sentence),
                        parsed.span.start,
                        span.start,
                    );
                    sentence.span = span;
                }
                _ => unmatched.push(id),
            }
        }
    }
    unmatched
}

/// The documents as articles. One with no sentences is written as a single sentence.
pub fn write(documents: &[Document]) -> String {
    let mut text = format!("{}<text>\n", xml::DECLARATION);
    for document in documents {
        text.push_str("<ARTICLE");
        xml::push_attribute("id", &document.id, &mut text);
        text.push_str(">\n");
        let whole = [Sentence {
            span: 0..document.text.len(),
            ..Sentence::default()
        }];
        let sentences = if document.sentences.is_empty() {
            &whole
        } else {
            &document.sentences[..]
        };
        let mut marks = MarkWriter::new(document, "CONN");
        for (index, sentence) in sentences.iter().enumerate() {
            let number = || format!("{}-{}", document.id, index + 1);
            text.push_str("<SENT");
            xml::push_attribute("id", &sentence.id.clone().unwrap_or_else(number), &mut text);
            text.push('>');
            marks.write(sentence.span.clone(), &mut text);
            text.push_str("</SENT>\n");
        }
        text.push_str("</ARTICLE>\n");
    }
    text + "</text>\n"
}
