//! The results of `crossval`, as tables or JSON.

use std::cmp::Reverse;

use jonction::experiment::{Comparison, Outcome};
use jonction_report::{Cell, Table, outcome_table};
use serde_json::{Value, json};

/// What was kept together in a fold.
#[derive(Clone, Copy)]
pub enum Folding {
    Stratified,
    Documents,
    /// Runs of sentences, for want of enough documents.
    Runs,
}

pub struct Summary {
    pub folding: Folding,
    pub seed: u64,
    /// The class value of a discourse use, in a table.
    pub positive_class: Option<String>,
    /// One or more.
    pub outcomes: Vec<Outcome>,
    /// In an ablation, the information gain of the feature that each outcome adds.
    pub gains: Vec<(String, f64)>,
    pub by_connective: bool,
    /// The model of the connective alone.
    pub baseline: Option<Outcome>,
}

impl Folding {
    fn name(self) -> &'static str {
        match self {
            Self::Stratified => "stratified",
            Self::Documents => "by document",
            Self::Runs => "by runs of sentences",
        }
    }
}

impl Summary {
    fn last(&self) -> &Outcome {
        &self.outcomes[self.outcomes.len() - 1]
    }

    /// Each outcome, with its test against the one before.
    fn steps(&self) -> impl Iterator<Item = (&Outcome, Option<Comparison>)> {
        let tests = self
            .outcomes
            .windows(2)
            .map(|pair| Some(pair[1].against(&pair[0])));
        self.outcomes.iter().zip([None].into_iter().chain(tests))
    }

    /// The last set's figures stand at the top level.
    pub fn to_json(&self) -> Value {
        let set = |(outcome, test): (&Outcome, Option<Comparison>)| {
            let mut set = json!(outcome);
            set["against_previous"] = json!(test);
            set
        };
        let mut all = json!(self.last());
        all["candidates"] = json!(self.last().total().total());
        all["folds"] = json!(self.last().folds.len());
        all["folding"] = json!(self.folding.name());
        all["seed"] = json!(self.seed);
        all["sets"] = self.steps().map(set).collect();
        if let Some(class) = &self.positive_class {
            all["positive_class"] = json!(class);
        }
        if !self.gains.is_empty() {
            all["information_gain"] = self.gains.iter().cloned().collect();
        }
        if let Some(baseline) = &self.baseline {
            all["connectives"] = json!(self.last().by_connective(baseline));
        } else if self.by_connective {
            let row = |(name, counts): (&str, jonction::experiment::Confusion)| {
                let mut row = json!(counts.scores());
                (row["connective"], row["frequency"]) = (json!(name), json!(counts.total()));
                row
            };
            all["connectives"] = self.last().connective_totals().map(row).collect();
        }
        all
    }

    pub fn to_terminal(&self) -> String {
        let total = self.last().total();
        let class = self
            .positive_class
            .as_ref()
            .filter(|&class| class != "true");
        let uses = class.map_or("in discourse use".into(), |class| {
            format!("of class {}", class.escape_debug())
        });
        let heading = format!(
            "{} candidates, {} {uses}; {} folds, {}\n",
            total.total(),
            total.positives(),
            self.last().folds.len(),
            self.folding.name()
        );
        let rows = self.steps().enumerate().map(|(step, (outcome, test))| {
            let name = match self.gains.get(step) {
                Some((name, gain)) => format!(
                    "{}{name} ({gain:.3} bits)",
                    if step > 0 { "+ " } else { "" }
                ),
                None => outcome.features.clone(),
            };
            (vec![name], outcome, test)
        });
        let mut parts = vec![heading, outcome_table(&["Features"], rows).to_terminal()];
        parts.extend(self.by_connective.then(|| self.connectives().to_terminal()));
        parts.join("\n")
    }

    /// The commonest first.
    fn connectives(&self) -> Table {
        let Some(baseline) = &self.baseline else {
            let mut table = Table::new(["Connective", "Frequency", "Uses", "F1", "Accuracy"]);
            let mut rows: Vec<_> = self.last().connective_totals().collect();
            rows.sort_by_key(|(_, counts)| Reverse(counts.total()));
            for (name, counts) in rows {
                let [f1, accuracy] = [counts.scores().f1, counts.scores().accuracy]
                    .map(|score| Cell::number(score, 2));
                table.row([
                    name.into(),
                    counts.total().into(),
                    counts.positives().into(),
                    f1,
                    accuracy,
                ]);
            }
            return table;
        };
        let mut table = Table::new([
            "Connective",
            "Frequency",
            "Entropy",
            "Baseline",
            "Accuracy",
            "Gain",
            "p",
        ]);
        let mut rows = self.last().by_connective(baseline);
        rows.sort_by_key(|row| Reverse(row.frequency));
        for row in rows {
            let figures = [
                row.entropy,
                row.baseline,
                row.accuracy,
                row.comparison.difference,
            ];
            let figures = figures.map(|figure| Cell::number(figure, 2));
            let cells = [row.connective.into(), row.frequency.into()]
                .into_iter()
                .chain(figures);
            table.row(cells.chain([Cell::p_value(row.comparison.p)]));
        }
        table
    }
}
