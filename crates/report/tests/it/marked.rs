//! Tagging results written out in the tests, so that they do not change with the models.

use jonction::{Connective, Tagged};
use jonction_report::{Piece, Writer};

/// `¶` ends a sentence. A connective is `⟦text|name|sense⟧`; with no sense it is a look-alike, and
/// with a fourth field it continues the one before.
pub const SAMPLE: &str = "Zoé ⟦et|et|⟧ Léa sortent ⟦parce qu’|parce que|Contingency.Cause.Reason⟧il fait beau.¶\n\
    - ⟦Mais|mais|Comparison.Concession⟧ il dit \"non\", hélas.¶ \
    ⟦Soit|soit|Expansion.Disjunction⟧ il pleut, ⟦soit|soit|Expansion.Disjunction|2⟧ il neige.¶";

pub fn parse(marked: &str) -> (String, Tagged<'_>) {
    let (mut text, mut tagged) = (String::new(), Tagged::default());
    for (index, sentence) in marked.split('¶').enumerate() {
        let start = text.len() + sentence.len() - sentence.trim_start().len();
        for (position, part) in sentence.split(['⟦', '⟧']).enumerate() {
            if position % 2 == 0 {
                text += part;
                continue;
            }
            let fields: Vec<&str> = part.split('|').collect();
            let discourse = !fields[2].is_empty();
            let found = Connective {
                span: text.len()..text.len() + fields[0].len(),
                sentence: index,
                connective: fields[1],
                discourse,
                probability: if discourse { 0.99 } else { 0.01234 },
                sense: discourse.then_some(fields[2]),
                continues: fields
                    .get(3)
                    .and(tagged.connectives.last())
                    .map(|first| first.span.start),
            };
            tagged.connectives.push(found);
            text += fields[0];
        }
        if start < text.len() {
            tagged.sentences.push(start..text.len());
        }
    }
    tagged.words = text.split_whitespace().count();
    (text, tagged)
}

/// A whole output, of documents given by name and marked text.
pub fn write(writer: &Writer, documents: &[(&str, &str)]) -> String {
    let mut out = Vec::new();
    writer.header(&mut out);
    for (name, marked) in documents {
        let (text, tagged) = parse(marked);
        writer.document(&Piece::whole(name, &text, &tagged), &mut out);
    }
    writer.footer(&mut out);
    String::from_utf8(out).unwrap()
}
