//! Dependency relations, told apart as finely as connectives need.

/// How a word depends on its head: the relations of Universal Dependencies, with the ones inside
/// noun phrases merged.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Relation {
    #[default]
    Other,
    Root,
    Subject,
    Object,
    Oblique,
    NounComplement,
    Adverb,
    AdverbialClause,
    NounClause,
    RelativeClause,
    OpenComplement,
    ClauseComplement,
    Conjunct,
    Coordinator,
    Marker,
    Case,
    Auxiliary,
    Copula,
    Modifier,
    Fixed,
    Parataxis,
    Punctuation,
}

impl Relation {
    /// Every relation, in the order of their numbers.
    pub const ALL: [Relation; 22] = {
        use Relation::*;
        [
            Other,
            Root,
            Subject,
            Object,
            Oblique,
            NounComplement,
            Adverb,
            AdverbialClause,
            NounClause,
            RelativeClause,
            OpenComplement,
            ClauseComplement,
            Conjunct,
            Coordinator,
            Marker,
            Case,
            Auxiliary,
            Copula,
            Modifier,
            Fixed,
            Parataxis,
            Punctuation,
        ]
    };

    /// The relation for a Universal Dependencies DEPREL.
    pub fn from_universal(relation: &str) -> Relation {
        match relation.split_once(':').unwrap_or((relation, "")) {
            ("root", _) => Relation::Root,
            ("nsubj" | "csubj", _) | ("expl", "subj" | "") => Relation::Subject,
            ("obj" | "iobj" | "expl", _) => Relation::Object,
            ("obl", _) => Relation::Oblique,
            ("nmod", "poss") | ("det" | "amod" | "nummod" | "compound" | "flat", _) => {
                Relation::Modifier
            }
            ("nmod" | "appos", _) => Relation::NounComplement,
            ("advmod", _) => Relation::Adverb,
            ("acl" | "advcl", "relcl" | "cleft") => Relation::RelativeClause,
            ("advcl", _) => Relation::AdverbialClause,
            ("acl", _) => Relation::NounClause,
            ("xcomp", _) => Relation::OpenComplement,
            ("ccomp", _) => Relation::ClauseComplement,
            ("conj", _) => Relation::Conjunct,
            ("cc", _) => Relation::Coordinator,
            ("mark", _) => Relation::Marker,
            ("case", _) => Relation::Case,
            ("aux", _) => Relation::Auxiliary,
            ("cop", _) => Relation::Copula,
            ("fixed", _) => Relation::Fixed,
            ("parataxis", _) => Relation::Parataxis,
            ("punct", _) => Relation::Punctuation,
            _ => Relation::Other,
        }
    }

    /// Its bit in a set of relations.
    #[inline(always)]
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}
