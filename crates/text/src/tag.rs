//! Parts of speech, told apart as finely as connectives need.

/// A part of speech: those of Universal Dependencies, with verbs and pronouns divided further.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Tag {
    #[default]
    Other,
    Noun,
    ProperNoun,
    Adjective,
    Adverb,
    Number,
    Determiner,
    Preposition,
    /// *du*, *aux*.
    PrepositionWithArticle,
    Coordinator,
    Subordinator,
    Particle,
    Interjection,
    Punctuation,
    Pronoun,
    SubjectPronoun,
    /// A relative or interrogative word.
    Relative,
    FiniteVerb,
    FiniteAuxiliary,
    Imperative,
    Infinitive,
    InfinitiveAuxiliary,
    PastParticiple,
    PresentParticiple,
    PastAuxiliary,
    PresentAuxiliary,
}

impl Tag {
    /// Every tag, in the order of their numbers.
    pub const ALL: [Tag; 26] = {
        use Tag::*;
        [
            Other,
            Noun,
            ProperNoun,
            Adjective,
            Adverb,
            Number,
            Determiner,
            Preposition,
            PrepositionWithArticle,
            Coordinator,
            Subordinator,
            Particle,
            Interjection,
            Punctuation,
            Pronoun,
            SubjectPronoun,
            Relative,
            FiniteVerb,
            FiniteAuxiliary,
            Imperative,
            Infinitive,
            InfinitiveAuxiliary,
            PastParticiple,
            PresentParticiple,
            PastAuxiliary,
            PresentAuxiliary,
        ]
    };

    pub(crate) fn from_number(number: usize) -> Tag {
        Tag::ALL.get(number).copied().unwrap_or_default()
    }

    /// The tag of a word in a Universal Dependencies treebank, from its UPOS, FEATS and DEPREL.
    pub fn from_universal(upos: &str, features: &str, relation: &str) -> Tag {
        let has = |feature: &str| features.split('|').any(|found| found == feature);
        let pick = |verb: Tag, auxiliary: Tag| if upos == "VERB" { verb } else { auxiliary };
        let is_relative = has("PronType=Rel") || has("PronType=Int");
        match upos {
            "VERB" | "AUX" if has("VerbForm=Inf") => {
                pick(Tag::Infinitive, Tag::InfinitiveAuxiliary)
            }
            "VERB" | "AUX"
                if has("VerbForm=Ger") || (has("VerbForm=Part") && has("Tense=Pres")) =>
            {
                pick(Tag::PresentParticiple, Tag::PresentAuxiliary)
            }
            "VERB" | "AUX" if has("VerbForm=Part") => pick(Tag::PastParticiple, Tag::PastAuxiliary),
            "VERB" | "AUX" if has("Mood=Imp") => Tag::Imperative,
            "VERB" | "AUX" => pick(Tag::FiniteVerb, Tag::FiniteAuxiliary),
            "PRON" | "ADV" if is_relative => Tag::Relative,
            "PRON" if has("Poss=Yes") => Tag::Determiner,
            "PRON" if relation.contains("subj") => Tag::SubjectPronoun,
            "PRON" => Tag::Pronoun,
            "NOUN" => Tag::Noun,
            "PROPN" => Tag::ProperNoun,
            "ADJ" => Tag::Adjective,
            "ADV" => Tag::Adverb,
            "NUM" => Tag::Number,
            "DET" => Tag::Determiner,
            "ADP" => Tag::Preposition,
            "CCONJ" | "CONJ" => Tag::Coordinator,
            "SCONJ" => Tag::Subordinator,
            "PART" => Tag::Particle,
            "INTJ" => Tag::Interjection,
            "PUNCT" => Tag::Punctuation,
            _ => Tag::Other,
        }
    }

    /// Whether it is any form of a verb or auxiliary.
    #[inline]
    pub fn is_verb(self) -> bool {
        self >= Tag::FiniteVerb
    }

    /// Whether it can be the verb of a main clause.
    #[inline]
    pub fn is_finite(self) -> bool {
        matches!(
            self,
            Tag::FiniteVerb | Tag::FiniteAuxiliary | Tag::Imperative
        )
    }

    /// Whether it shows where clauses start and end: verbs, subject and relative pronouns,
    /// conjunctions and punctuation.
    #[inline]
    pub fn is_structural(self) -> bool {
        self >= Tag::SubjectPronoun
            || matches!(
                self,
                Tag::Coordinator | Tag::Subordinator | Tag::Punctuation
            )
    }
}
