//! Which connectives and senses set two groups apart.

use jonction_learn::{TTest, holm, welch_t_test};
use serde::Serialize;

use super::{Error, Item, Level, Sample, Study};

/// How two groups differ on each item that either of them uses.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    /// The groups' names. A positive effect means more in the first.
    pub groups: [String; 2],
    /// By level, then from the highest log-likelihood.
    pub differences: Vec<Difference>,
}

/// How two groups differ on one item.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Difference {
    /// What is counted.
    #[serde(flatten)]
    pub item: Item,
    /// Its count in each group.
    pub count: [u64; 2],
    /// Its rate in each group's pooled text.
    pub per_1000_words: [f64; 2],
    /// How many documents of each group use it.
    pub documents: [usize; 2],
    /// Rayson and Garside's G², on the pooled counts. It takes words to be independent, so it
    /// serves to rank, not to prove.
    pub log_likelihood: f64,
    /// The binary logarithm of the ratio of the rates, with 0.5 for a count of 0: 1 is twice as
    /// frequent.
    pub log_ratio: f64,
    /// The difference between the documents' mean rates, in pooled standard deviations, corrected
    /// for small samples. There is none without a test, or when no rate varies.
    pub hedges_g: Option<f64>,
    /// Welch's t-test on the documents' rates; none unless each group has two documents with words.
    pub welch: Option<TTest>,
    /// Its p-value after Holm's correction for all the tests of this level.
    pub adjusted_p: Option<f64>,
}

impl Comparison {
    /// The differences at one level, from the highest log-likelihood.
    pub fn at(&self, level: Level) -> impl Iterator<Item = &Difference> + Clone {
        self.differences
            .iter()
            .filter(move |difference| difference.item.level == level)
    }
}

impl Study {
    /// Compares two groups, by name.
    ///
    /// # Errors
    /// Unless they are two different groups of the study, with words.
    pub fn compare(&self, first: &str, second: &str) -> Result<Comparison, Error> {
        if first == second {
            return Err(Error::SameGroup(first.into()));
        }
        let groups = [self.group(first)?, self.group(second)?];
        let members = groups.map(|group| {
            let members = self
                .documents
                .iter()
                .filter(|d| d.group == group.group && d.words > 0);
            members.collect::<Vec<_>>()
        });
        let used = |&(index, _): &(usize, &Item)| groups.iter().any(|group| group.count(index) > 0);
        let mut differences: Vec<Difference> = (self.items.iter().enumerate().filter(used))
            .map(|(index, item)| difference(item, index, groups, &members))
            .collect();

        for level in differences.chunk_by_mut(|a, b| a.item.level == b.item.level) {
            level.sort_by(|a, b| b.log_likelihood.total_cmp(&a.log_likelihood));
            let p_values: Vec<f64> = level.iter().filter_map(|d| Some(d.welch?.p)).collect();
            let tested = level
                .iter_mut()
                .filter(|difference| difference.welch.is_some());
            tested
                .zip(holm(&p_values))
                .for_each(|(difference, p)| difference.adjusted_p = Some(p));
        }
        Ok(Comparison {
            groups: [first.into(), second.into()],
            differences,
        })
    }

    fn group(&self, name: &str) -> Result<&Sample, Error> {
        match self.groups.iter().find(|group| group.name == name) {
            Some(group) if group.words > 0 => Ok(group),
            Some(_) => Err(Error::EmptyGroup(name.into())),
            None => {
                let known: Vec<_> = self
                    .groups
                    .iter()
                    .take(20)
                    .map(|g| format!("{:?}", g.name))
                    .collect();
                Err(Error::UnknownGroup {
                    name: name.into(),
                    known: known.join(", "),
                })
            }
        }
    }
}

fn difference(
    item: &Item,
    index: usize,
    groups: [&Sample; 2],
    members: &[Vec<&Sample>; 2],
) -> Difference {
    let count = groups.map(|group| group.count(index));
    let words = groups.map(|group| group.words as f64);
    let rates = members.each_ref().map(|documents| {
        documents
            .iter()
            .map(|document| document.per_1000_words(index))
            .collect::<Vec<f64>>()
    });
    let rate = |side: usize| (count[side] as f64).max(0.5) / words[side];
    let welch = welch_t_test(&rates[0], &rates[1]);
    Difference {
        item: item.clone(),
        count,
        per_1000_words: groups.map(|group| group.per_1000_words(index)),
        documents: rates
            .each_ref()
            .map(|rates| rates.iter().filter(|&&rate| rate > 0.0).count()),
        log_likelihood: log_likelihood(count.map(|count| count as f64), words),
        log_ratio: (rate(0) / rate(1)).log2(),
        hedges_g: welch.and_then(|test| hedges_g(test.difference, &rates)),
        welch,
        adjusted_p: None,
    }
}

fn log_likelihood(count: [f64; 2], words: [f64; 2]) -> f64 {
    let shared_rate = (count[0] + count[1]) / (words[0] + words[1]);
    let observed = count
        .into_iter()
        .zip(words)
        .filter(|&(count, _)| count > 0.0);
    let sum: f64 = observed
        .map(|(count, words)| count * (count / (words * shared_rate)).ln())
        .sum();
    (2.0 * sum).max(0.0)
}

fn hedges_g(difference: f64, rates: &[Vec<f64>; 2]) -> Option<f64> {
    let squares = |rates: &Vec<f64>| {
        let mean = rates.iter().sum::<f64>() / rates.len() as f64;
        rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>()
    };
    let freedom = (rates[0].len() + rates[1].len() - 2) as f64;
    let deviation = (rates.iter().map(squares).sum::<f64>() / freedom).sqrt();
    (deviation > 1e-9).then(|| difference / deviation * (1.0 - 3.0 / (4.0 * freedom - 1.0)))
}
