//! The figures that the paper prints. They are only ever shown or compared with ours.

use jonction_learn::Scores;

/// The features, in the order of Table 7.
pub const FEATURES: [&str; 6] = [
    "Conn",
    "SelfCat",
    "SelfCatLeftSibling",
    "SelfCatParent",
    "Pos",
    "SelfCatRightSibling",
];

/// The paper's figures for one language.
pub struct Published {
    /// Table 1: thousands of positive examples, negative examples and words.
    pub sizes: [u32; 3],
    /// Table 2, in numbers and in percent.
    pub bins: [usize; 3],
    pub shares: [u32; 3],
    /// Table 3: connective, entropy, frequency.
    pub entropies: [(&'static str, f64, usize); 6],
    pub mean_entropy: f64,
    /// Table 4: connective, translations, entropy.
    pub causes: [(&'static str, &'static str, f64); 3],
    /// Table 5.
    pub scores: Scores,
    /// Table 6, in the order of [`FEATURES`].
    pub gains: [f64; 6],
    /// Table 7: accuracy, and whether it is marked as a significant increase.
    pub ablation: [(f64, bool); 6],
    /// Table 8.
    pub most_improved: &'static [Row],
    /// Table 9.
    pub least_accurate: &'static [Row],
}

/// A row of Table 8 or 9.
pub struct Row {
    pub connective: &'static str,
    pub frequency: usize,
    pub entropy: f64,
    pub baseline: f64,
    pub accuracy: f64,
    pub difference: f64,
    pub significant: bool,
}

const fn row(
    connective: &'static str,
    frequency: usize,
    figures: [f64; 4],
    significant: bool,
) -> Row {
    let [entropy, baseline, accuracy, difference] = figures;
    Row {
        connective,
        frequency,
        entropy,
        baseline,
        accuracy,
        difference,
        significant,
    }
}

pub const FRENCH: Published = Published {
    sizes: [10, 40, 557],
    bins: [92, 133, 147],
    shares: [25, 36, 39],
    entropies: [
        ("effectivement", 1.00, 27),
        ("sinon", 1.00, 27),
        ("alors", 0.99, 183),
        ("toutefois", 0.00, 135),
        ("à", 0.00, 9880),
        ("à propos", 0.00, 35),
    ],
    mean_entropy: 0.39,
    causes: [
        ("parce que", "because", 0.55),
        ("puisque", "since, as, because", 0.25),
        ("car", "because, as, since, for", 0.05),
    ],
    scores: Scores {
        precision: 85.7,
        recall: 86.7,
        f1: 86.2,
        accuracy: 94.2,
    },
    gains: [0.352, 0.167, 0.108, 0.093, 0.045, 0.032],
    ablation: [
        (89.10, false),
        (91.02, true),
        (91.77, true),
        (94.21, true),
        (94.16, false),
        (94.23, false),
    ],
    most_improved: &[
        row("sinon", 27, [1.00, 33.33, 88.89, 55.56], true),
        row("aussi", 533, [0.97, 59.29, 91.56, 32.27], true),
        row("au lieu de", 37, [0.88, 70.27, 97.30, 27.03], true),
        row("et", 8662, [0.81, 74.82, 90.88, 16.06], true),
    ],
    least_accurate: &[
        row("effectivement", 27, [1.00, 25.93, 55.56, 29.63], false),
        row("alors", 183, [0.99, 54.64, 67.21, 12.57], true),
        row("auparavant", 21, [0.99, 57.14, 61.90, 4.76], false),
        row("de même", 52, [0.99, 55.77, 69.23, 13.46], true),
        row("maintenant", 81, [0.93, 65.43, 62.96, -2.47], false),
    ],
};

pub const ENGLISH: Published = Published {
    sizes: [14, 37, 931],
    bins: [3, 15, 82],
    shares: [3, 15, 82],
    entropies: [
        ("in contrast", 1.00, 22),
        ("as a result", 1.00, 135),
        ("besides", 1.00, 32),
        ("on the other hand", 0.00, 28),
        ("particularly", 0.00, 130),
        ("upon", 0.00, 41),
    ],
    mean_entropy: 0.51,
    causes: [
        ("because", "car, parce que", 0.98),
        ("since", "puisque, étant donné que, car", 0.80),
        (
            "as",
            "car, étant donné que, puisque, dans la mesure où",
            0.59,
        ),
    ],
    scores: Scores {
        precision: 87.1,
        recall: 90.8,
        f1: 88.9,
        accuracy: 93.6,
    },
    gains: [0.351, 0.468, 0.145, 0.292, 0.119, 0.085],
    ablation: [
        (85.38, false),
        (93.15, true),
        (93.38, true),
        (93.42, false),
        (93.58, true),
        (93.52, false),
    ],
    most_improved: &[],
    least_accurate: &[],
};

/// Figure 1. The paper does not open the subject, so its words' tags are ours.
pub const FIGURE_TREE: &str = "(S (NP (D La) (N Lituanie) (PONCT ,) (D la) (N Lettonie) (C et) (D l’) (N Estonie)) \
    (VN (CL s’) (V ouvrent)) (ADV ainsi) (PP (P au) (NP (N multipartisme) (PONCT .))))";

/// What the text says of *ainsi* there, in the order of [`FEATURES`].
pub const FIGURE_VALUES: [&str; 6] = ["ainsi", "ADV", "VN", "S", "not-at-the-beginning", "PP"];
