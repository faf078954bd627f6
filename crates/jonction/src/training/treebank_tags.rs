//! Parts of speech for corpora that have their own tags and no universal ones.

use jonction_text::Tag;

/// The tag for one of the Penn Treebank's or the French Treebank's, coarse or fine.
pub(super) fn from_treebank(tag: &str) -> Option<Tag> {
    Some(match tag {
        "NN" | "NNS" | "N" | "NC" => Tag::Noun,
        "NNP" | "NNPS" | "NPP" => Tag::ProperNoun,
        "JJ" | "JJR" | "JJS" | "A" | "ADJ" => Tag::Adjective,
        "RB" | "RBR" | "RBS" | "ADV" => Tag::Adverb,
        "CD" => Tag::Number,
        "DT" | "PDT" | "PRP$" | "D" | "DET" => Tag::Determiner,
        "IN" | "P" | "P+PRO" => Tag::Preposition,
        "P+D" => Tag::PrepositionWithArticle,
        "CC" | "C" => Tag::Coordinator,
        "CS" => Tag::Subordinator,
        "TO" | "RP" | "POS" => Tag::Particle,
        "UH" | "I" => Tag::Interjection,
        "," | "." | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "HYPH" | "PONCT" => Tag::Punctuation,
        "PRP" | "PRO" | "CL" | "CLO" | "CLR" => Tag::Pronoun,
        "CLS" | "EX" => Tag::SubjectPronoun,
        "WDT" | "WP" | "WP$" | "WRB" | "PROREL" | "PROWH" | "ADVWH" | "ADJWH" | "DETWH" => {
            Tag::Relative
        }
        "VBD" | "VBP" | "VBZ" | "V" | "VS" => Tag::FiniteVerb,
        "MD" => Tag::FiniteAuxiliary,
        "VIMP" => Tag::Imperative,
        "VB" | "VINF" => Tag::Infinitive,
        "VBN" | "VPP" => Tag::PastParticiple,
        "VBG" | "VPR" => Tag::PresentParticiple,
        _ => return None,
    })
}
