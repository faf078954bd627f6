//! Where features go, and the values that they are made of.

use jonction_learn::packed::combine;
use jonction_text::{Shape, Tag, Word, fold};

/// Receives features.
pub trait Sink {
    /// Takes one feature. `seed` is the hash of `name`.
    fn add(&mut self, name: &'static str, seed: u64, value: impl Value);
}

/// Collects feature keys, each joined with both of an occurrence's scopes.
#[derive(Debug, Default)]
pub struct Keys {
    scopes: [u64; 2],
    keys: Vec<[u64; 2]>,
}

impl Keys {
    /// Starts on a new occurrence.
    pub fn reset(&mut self, scopes: [u64; 2]) -> &mut Self {
        self.scopes = scopes;
        self.keys.clear();
        self
    }

    /// Two keys for each feature, in the order in which they came.
    pub fn as_slice(&self) -> &[u64] {
        self.keys.as_flattened()
    }
}

impl Sink for Keys {
    #[inline(always)]
    fn add(&mut self, _: &'static str, seed: u64, value: impl Value) {
        let key = value.mix(seed);
        self.keys
            .push([combine(key, self.scopes[0]), combine(key, self.scopes[1])]);
    }
}

/// Spells features out, in the order in which [`Keys`] would collect them.
#[derive(Debug)]
pub struct Descriptions<'t> {
    /// The text that the words point into.
    pub text: &'t str,
    /// One line per feature.
    pub lines: Vec<String>,
}

impl Sink for Descriptions<'_> {
    fn add(&mut self, name: &'static str, _: u64, value: impl Value) {
        self.lines.push(match value.show(self.text) {
            shown if shown.is_empty() => name.to_owned(),
            shown => format!("{name} = {shown}"),
        });
    }
}

/// What a feature holds: a word, a tag, a number, or a tuple of them.
pub trait Value: Copy {
    /// Mixes it into a key.
    fn mix(self, key: u64) -> u64;
    /// How a reader sees it.
    fn show(self, text: &str) -> String;
}

impl Value for () {
    fn mix(self, key: u64) -> u64 {
        key
    }
    fn show(self, _: &str) -> String {
        String::new()
    }
}

impl Value for &Word {
    #[inline(always)]
    fn mix(self, key: u64) -> u64 {
        combine(
            key,
            if self.shape == Shape::Number {
                1
            } else {
                self.key
            },
        )
    }
    fn show(self, text: &str) -> String {
        match text.get(self.span()) {
            Some("") | None => "none".to_owned(),
            Some(word) => format!("“{}”", fold(word)),
        }
    }
}

/// A fact about a word that means nothing to a reader, who is shown the word.
#[derive(Clone, Copy)]
pub(super) struct Like<'w>(pub u64, pub &'w Word);

impl Value for Like<'_> {
    #[inline(always)]
    fn mix(self, key: u64) -> u64 {
        combine(key, self.0)
    }
    fn show(self, text: &str) -> String {
        match self.1.show(text) {
            none if self.1.span().is_empty() => none,
            word => format!("like {word}"),
        }
    }
}

/// A hash, which a reader is not shown.
#[derive(Clone, Copy)]
pub(super) struct Opaque(pub u64);

impl Value for Opaque {
    #[inline(always)]
    fn mix(self, key: u64) -> u64 {
        combine(key, self.0)
    }
    fn show(self, _: &str) -> String {
        String::new()
    }
}

macro_rules! plain_values {
    ($($type:ty)*) => {$(
        impl Value for $type {
            #[inline(always)]
            fn mix(self, key: u64) -> u64 {
                combine(key, self as u64)
            }
            fn show(self, _: &str) -> String {
                format!("{self:?}")
            }
        }
    )*};
}
plain_values!(bool u8 usize Tag Shape);

macro_rules! tuple_values {
    ($(($($type:ident $index:tt),+))*) => {$(
        impl<$($type: Value),+> Value for ($($type,)+) {
            #[inline(always)]
            fn mix(self, mut key: u64) -> u64 {
                $(key = self.$index.mix(key);)+
                key
            }
            fn show(self, text: &str) -> String {
                let mut shown = vec![$(self.$index.show(text)),+];
                shown.retain(|part| !part.is_empty());
                shown.join(", ")
            }
        }
    )*};
}
tuple_values!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3));

impl<A: Sink, B: Sink> Sink for (A, B) {
    fn add(&mut self, name: &'static str, seed: u64, value: impl Value) {
        self.0.add(name, seed, value);
        self.1.add(name, seed, value);
    }
}
