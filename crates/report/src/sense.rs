//! The levels of a sense, and the colours of its class.

/// The top level of the PDTB hierarchy, which picks a connective's colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Temporal,
    Contingency,
    Comparison,
    Expansion,
    /// No sense, or one from another scheme.
    Other,
}

impl Class {
    pub(crate) fn of(sense: Option<&str>) -> Self {
        let top = sense.and_then(|sense| sense.split('.').next());
        [
            Self::Temporal,
            Self::Contingency,
            Self::Comparison,
            Self::Expansion,
        ]
        .into_iter()
        .find(|class| top.is_some_and(|top| top.eq_ignore_ascii_case(class.name())))
        .unwrap_or(Self::Other)
    }

    /// Its class in the page's style sheet.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Temporal => "temporal",
            Self::Contingency => "contingency",
            Self::Comparison => "comparison",
            Self::Expansion => "expansion",
            Self::Other => "other",
        }
    }

    /// Bold, in the terminal colours nearest to Okabe and Ito's, which colour-blind readers tell apart.
    pub(crate) fn escape(self) -> &'static str {
        match self {
            Self::Temporal => "\x1b[1;38;5;32m",
            Self::Contingency => "\x1b[1;38;5;172m",
            Self::Comparison => "\x1b[1;38;5;169m",
            Self::Expansion => "\x1b[1;38;5;36m",
            Self::Other => "\x1b[1;4m",
        }
    }
}
