//! Groups words that occur in like places, by the exchange algorithm of Kneser and Ney (1993).

use rustc_hash::FxHashMap;

/// Cluster 0 holds the words that are too rare to place.
const CLUSTERS: usize = 256;
const PASSES: usize = 8;

/// The cluster of each word, given sentences of word numbers. Words are numbered from 1 by
/// falling frequency, and every rare word is 0.
pub(crate) fn cluster(text: &[u32], words: usize) -> Vec<u8> {
    let mut pairs: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    text.windows(2)
        .filter(|pair| pair[0] != pair[1])
        .for_each(|pair| *pairs.entry((pair[0], pair[1])).or_default() += 1);
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_unstable();
    let mut of: Vec<u8> = (0..words)
        .map(|word| word.min(CLUSTERS - 1) as u8)
        .collect();
    let mut counts = Counts::new(text.len());
    // Index 0 is for what follows a word, index 1 for what precedes it.
    let mut neighbours = vec![[Vec::new(), Vec::new()]; words];
    for ((first, second), count) in pairs {
        let (first, second) = (first as usize, second as usize);
        neighbours[first][0].push((second, count));
        neighbours[second][1].push((first, count));
        counts.shift(
            usize::from(of[first]),
            &[vec![(usize::from(of[second]), count)], Vec::new()],
            1,
        );
        counts.totals[usize::from(of[second])] += count;
    }
    for _ in 0..PASSES {
        for word in 1..words {
            let around = neighbours[word].each_ref().map(|side| {
                let mut by_cluster = [0; CLUSTERS];
                side.iter()
                    .for_each(|&(other, count)| by_cluster[usize::from(of[other])] += count);
                by_cluster
                    .into_iter()
                    .enumerate()
                    .filter(|entry| entry.1 > 0)
                    .collect::<Vec<_>>()
            });
            counts.shift(usize::from(of[word]), &around, -1);
            let best = counts.best_home(&around);
            counts.shift(best, &around, 1);
            of[word] = best as u8;
        }
    }
    of
}

type Around = [Vec<(usize, u32)>; 2];

/// How often each cluster follows each other.
struct Counts {
    /// `[0][b][a]` and `[1][a][b]` both count *a* then *b*, so that either is read along a row.
    pairs: [Vec<[u32; CLUSTERS]>; 2],
    /// The pairs that each cluster is part of, on either side.
    totals: [u32; CLUSTERS],
    n_log_n: Vec<f64>,
}

fn n_log_n(n: f64) -> f64 {
    if n > 0.0 { n * n.ln() } else { 0.0 }
}

impl Counts {
    fn new(tokens: usize) -> Counts {
        let pairs = vec![[0; CLUSTERS]; CLUSTERS];
        let n_log_n = (0..=2 * tokens).map(|n| n_log_n(n as f64)).collect();
        Counts {
            pairs: [pairs.clone(), pairs],
            totals: [0; CLUSTERS],
            n_log_n,
        }
    }

    fn shift(&mut self, cluster: usize, around: &Around, sign: i32) {
        for (side, neighbours) in around.iter().enumerate() {
            for &(other, count) in neighbours {
                let add = |cell: &mut u32| *cell = cell.wrapping_add_signed(sign * count as i32);
                add(&mut self.pairs[side][other][cluster]);
                add(&mut self.pairs[1 - side][cluster][other]);
                add(&mut self.totals[cluster]);
            }
        }
    }

    /// The cluster in which a word with these neighbours makes the text likeliest.
    fn best_home(&self, around: &Around) -> usize {
        let gain = |old: u32, added: u32| {
            self.n_log_n[(old + added) as usize] - self.n_log_n[old as usize]
        };
        let total = around.iter().flatten().map(|entry| entry.1).sum();
        let mut gains = self.totals.map(|old| -gain(old, total));
        for (side, neighbours) in around.iter().enumerate() {
            for &(other, count) in neighbours {
                for (sum, &old) in gains.iter_mut().zip(&self.pairs[side][other]) {
                    *sum += gain(old, count);
                }
            }
        }
        (1..CLUSTERS)
            .reduce(|a, b| if gains[b] > gains[a] { b } else { a })
            .unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_with_the_same_neighbours_share_a_cluster() {
        // 300 words after word 1 and before word 2, and 300 the other way round, in 255 clusters.
        let frame = |word: u32| {
            if word.is_multiple_of(2) {
                [1, word, 2, 0]
            } else {
                [3, word, 4, 0]
            }
        };
        let text: Vec<u32> = (0..3).flat_map(|_| (5..605).flat_map(frame)).collect();
        let of = cluster(&text, 605);
        assert!((5..605).all(|a| (5..605).all(|b| of[a] != of[b] || a % 2 == b % 2)));
    }
}
