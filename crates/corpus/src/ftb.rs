//! The French Treebank's XML, which the free Sequoia treebank also uses.
//!
//! ```
//! let xml = r#"<text><SENT nb="7"><w cat="ADV"><w catint="P">D'</w><w catint="ADV">ailleurs</w></w>
//!              <VN fct="SUJ"><w cat="CL">il</w><w cat="V">pleut</w></VN></SENT></text>"#;
//! let document = jonction_corpus::ftb::read(xml, "lmf.xml")?;
//! assert_eq!(document.text, "D'ailleurs il pleut");
//! assert_eq!(document.sentences[0].id.as_deref(), Some("7"));
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use compact_str::format_compact;

use crate::tree::Step;
use crate::tree_builder::{TreeBuilder, join_compound, push_sentence};
use crate::xml::{self, Element, Event, Events};
use crate::{CompactString, Document, Error, Result, Token, Tree, file_stem};

/// Reads a file as one document, named after it, whose text is the words of its trees.
///
/// A sentence's id is its `nb`. A phrase's label is its element's name with any `fct` (`NP-SUJ`),
/// and a word's is its `cat`. A compound is one token. Empty words and phrases are dropped.
pub fn read(text: &str, file: &str) -> Result<Document> {
    let mut events = Events::new(text, file);
    let mut document = Document::plain(file_stem(file), "");
    let mut builder = TreeBuilder::default();
    let mut id = None;
    while let Some(event) = events.next()? {
        match event {
            Event::Start(element) if builder.depth() == 0 => {
                if element.name() == "SENT" {
                    let [number] = events.attributes(&element, ["nb"])?;
                    id = number.map(String::from);
                    builder.open("SENT".into());
                }
            }
            Event::Start(element) if element.name() == "w" => {
                word(&element, &mut events, &mut builder)?
            }
            Event::Start(element) => {
                let [function] = events.attributes(&element, ["fct"])?;
                builder.open(label(element.name(), function.as_deref()));
            }
            Event::End if builder.depth() > 0 => {
                builder.close();
                if builder.depth() == 0
                    && let Some((tree, tokens)) = builder.finish()
                {
                    push_sentence(&mut document, id.take(), tree, tokens);
                }
            }
            Event::End | Event::Text(_) => {}
        }
    }
    if document.sentences.is_empty() {
        return Err(Error::new(
            file,
            "expected a French Treebank file, but no <SENT> holds a <w>",
        ));
    }
    Ok(document)
}

fn label(category: &str, function: Option<&str>) -> CompactString {
    match function {
        None | Some("") => category.into(),
        Some(function) => format_compact!("{category}-{function}"),
    }
}

fn word(element: &Element<'_>, events: &mut Events<'_>, builder: &mut TreeBuilder) -> Result<()> {
    let [category, inner, function, lemma] =
        events.attributes(element, ["cat", "catint", "fct", "lemma"])?;
    let depth = events.depth();
    let mut parts = CompactString::default();
    while events.depth() >= depth {
        match events.next()? {
            Some(Event::Text(piece)) => parts.push_str(&piece),
            _ => parts.push(' '),
        }
    }
    let form = join_compound(parts.split_whitespace());
    if !form.is_empty() {
        let label = label(
            category.or(inner).as_deref().unwrap_or(""),
            function.as_deref(),
        );
        builder.word(label, form, lemma.map(CompactString::from));
    }
    Ok(())
}

/// The trees of some documents. Sentences that have none are left out, and so are traces.
pub fn write(documents: &[Document]) -> String {
    let mut text = format!("{}<text>\n", xml::DECLARATION);
    let sentences = documents.iter().flat_map(|document| &document.sentences);
    for (index, sentence) in sentences.enumerate() {
        let Some(tree) = &sentence.tree else { continue };
        text.push_str("<SENT");
        let number = (index + 1).to_string();
        xml::push_attribute("nb", sentence.id.as_ref().unwrap_or(&number), &mut text);
        text.push_str(">\n");
        write_phrases(tree, &sentence.tokens, &mut text);
        text.push_str("</SENT>\n");
    }
    text + "</text>\n"
}

fn write_phrases(tree: &Tree, tokens: &[Token], text: &mut String) {
    tree.walk(|step| {
        let (Step::Open(node) | Step::Leaf(node) | Step::Close(node)) = step;
        let category = node.category();
        let is_name = category.starts_with(|c: char| c.is_ascii_alphabetic())
            && category.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let name = if is_name && category != "w" {
            category
        } else {
            "X"
        };
        let push_function = |text: &mut String| {
            if let Some(function) = node.label[category.len()..].strip_prefix('-') {
                xml::push_attribute("fct", function, text);
            }
        };
        match step {
            Step::Leaf(_) => {
                let Some([token]) = tokens.get(node.tokens.clone()) else {
                    return;
                };
                text.push_str("<w");
                xml::push_attribute("cat", category, text);
                push_function(text);
                if let Some(lemma) = &token.lemma {
                    xml::push_attribute("lemma", lemma, text);
                }
                text.push('>');
                xml::push_text(&token.form, text);
                text.push_str("</w>\n");
            }
            // `<SENT>` stands for the root.
            _ if node.parent.is_none() => {}
            Step::Open(_) => {
                text.extend(["<", name]);
                push_function(text);
                text.push_str(">\n");
            }
            Step::Close(_) => text.extend(["</", name, ">\n"]),
        }
    });
}
