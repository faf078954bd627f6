//! Gathers documents' counts into a study.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::counts::Use;
use super::{Counts, Item, Level, Sample, Study, item};
use crate::Categories;

/// A [`Study`] in the making. It keeps numbers only, never the texts.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    uses: HashMap<Use, u32>,
    groups: HashMap<String, usize>,
    /// Until the end, their counts are by use rather than by item.
    documents: Vec<Sample>,
}

impl Tally {
    /// Adds a document to a group.
    pub fn add(&mut self, name: impl Into<String>, group: impl Into<String>, counts: Counts) {
        let next_group = self.groups.len();
        let numbered = counts.uses.into_iter().map(|(key, count)| {
            let next = self.uses.len() as u32;
            (*self.uses.entry(key).or_insert(next), count)
        });
        self.documents.push(Sample {
            name: name.into(),
            documents: 1,
            words: counts.words,
            group: *self.groups.entry(group.into()).or_insert(next_group),
            counts: numbered.collect(),
            ..Sample::default()
        });
    }

    /// Whether no document has been added.
    pub fn is_empty(&self) -> bool {
        self.documents.is_empty()
    }

    /// Counts at every level. Each of the `categories` is an item, even if it never occurs.
    pub fn finish(self, categories: &Categories) -> Study {
        let (items, items_of_use) = self.items(categories);
        let mut groups = vec![Sample::default(); self.groups.len()];
        for (name, group) in self.groups {
            groups[group] = Sample {
                name,
                group,
                ..Sample::default()
            };
        }
        let mut total = Sample {
            name: item::ALL.into(),
            ..Sample::default()
        };
        let mut documents = self.documents;
        for document in &mut documents {
            let by_item = document.counts.iter().flat_map(|&(key, count)| {
                items_of_use[key as usize]
                    .iter()
                    .map(move |&item| (item, count))
            });
            document.counts = by_item.collect();
            settle(document, &items);
            for sum in [&mut groups[document.group], &mut total] {
                sum.documents += 1;
                sum.words += document.words;
                sum.counts.extend(&document.counts);
                if sum.counts.len() > 2 * items.len() {
                    settle(sum, &items);
                }
            }
        }
        groups
            .iter_mut()
            .chain([&mut total])
            .for_each(|sum| settle(sum, &items));
        Study {
            items,
            documents,
            groups,
            total,
        }
    }

    /// The items in their final order, and those that each use counts for.
    fn items(&self, categories: &Categories) -> (Vec<Item>, Vec<Vec<u32>>) {
        let mut totals = vec![0; self.uses.len()];
        for &(key, count) in self.documents.iter().flat_map(|document| &document.counts) {
            totals[key as usize] += count;
        }
        let always = categories
            .values()
            .map(|name| (Level::Category, name.as_str()));
        let mut uses_of_item: BTreeMap<_, Vec<usize>> = always
            .chain([(Level::Total, item::ALL)])
            .map(|item| (item, Vec::new()))
            .collect();
        for ((connective, sense), &key) in &self.uses {
            let category = categories.get(connective).map(String::as_str);
            for level in Level::ALL {
                if let Some(name) = level.item(connective, sense.as_deref(), category) {
                    uses_of_item
                        .entry((level, name))
                        .or_default()
                        .push(key as usize);
                }
            }
        }
        let mut ranked: Vec<_> = uses_of_item.into_iter().collect();
        ranked.sort_by_cached_key(|((level, _), uses)| {
            (
                *level,
                Reverse(uses.iter().map(|&key| totals[key]).sum::<u64>()),
            )
        });

        let (mut items, mut items_of_use) = (Vec::new(), vec![Vec::new(); self.uses.len()]);
        for ((level, name), uses) in ranked {
            uses.into_iter()
                .for_each(|key| items_of_use[key].push(items.len() as u32));
            items.push(Item {
                level,
                name: name.into(),
            });
        }
        (items, items_of_use)
    }
}

/// Sums the counts of each item, and works out the variety.
fn settle(sample: &mut Sample, items: &[Item]) {
    sample.counts.sort_unstable_by_key(|&(item, _)| item);
    sample.counts.dedup_by(|next, kept| {
        let same = next.0 == kept.0;
        kept.1 += if same { next.1 } else { 0 };
        same
    });
    if sample.documents == 1 {
        sample.counts.shrink_to_fit();
    }
    let connectives = sample
        .counts
        .iter()
        .filter(|(item, _)| items[*item as usize].level == Level::Connective);
    let pairs = |count: u64| count as f64 * (count as f64 - 1.0);
    let alike: f64 = connectives.clone().map(|&(_, count)| pairs(count)).sum();
    sample.distinct = connectives.count();
    sample.variety = (sample.connectives() > 1).then(|| 1.0 - alike / pairs(sample.connectives()));
}
