//! The two-class Hessian, summed by pair of features.
//!
//! With few features and many short rows, as in a table of nominal attributes, far fewer pairs
//! occur together than the rows hold ids, so a product with it beats a pass over the rows.

use super::BinaryRow;

/// Pairs are looked up in a square table of at most this side.
const MAX_DIMENSION: usize = 1024;
/// Summing a longer row's pairs costs more than the products that it saves.
const MAX_ROW_LENGTH: usize = 12;

pub(super) struct Cooccurrence {
    /// The distinct pairs.
    pairs: Vec<[u16; 2]>,
    /// Row after row, the index of each of its pairs.
    slots: Vec<u32>,
    /// Each pair's entry of the Hessian.
    sums: Vec<f64>,
    /// Each feature's entry with itself, which is also its entry with the bias; then the bias's own.
    diagonal: Vec<f64>,
}

impl Cooccurrence {
    /// None where passes over the rows are quicker.
    pub fn new(rows: &[BinaryRow], dimension: usize) -> Option<Self> {
        if dimension > MAX_DIMENSION || rows.iter().any(|row| row.features.len() > MAX_ROW_LENGTH) {
            return None;
        }
        let (mut pairs, mut slots) = (Vec::new(), Vec::new());
        // One more than each pair's index, so that 0 means unseen.
        let mut known = vec![0u32; dimension * dimension];
        for row in rows {
            for (index, &first) in row.features.iter().enumerate() {
                let known = &mut known[first as usize * dimension..];
                slots.extend(row.features[..index].iter().map(|&second| {
                    if known[second as usize] == 0 {
                        pairs.push([first as u16, second as u16]);
                        known[second as usize] = pairs.len() as u32;
                    }
                    known[second as usize] - 1
                }));
            }
        }
        let ids: usize = rows.iter().map(|row| row.features.len()).sum();
        (2 * pairs.len() < ids).then(|| Self {
            sums: vec![0.0; pairs.len()],
            pairs,
            slots,
            diagonal: Vec::new(),
        })
    }

    /// Sums the rows' curvatures by pair. `diagonal` holds their sums by feature.
    pub fn update(&mut self, rows: &[BinaryRow], curvatures: &[f64], diagonal: &[f64]) {
        diagonal.clone_into(&mut self.diagonal);
        self.sums.fill(0.0);
        let mut slots = &self.slots[..];
        for (row, curvature) in rows.iter().zip(curvatures) {
            let length = row.features.len();
            let own;
            (own, slots) = slots.split_at(length * length.saturating_sub(1) / 2);
            own.iter()
                .for_each(|&slot| self.sums[slot as usize] += curvature);
        }
    }

    /// Adds the Hessian times `vector` to `product`.
    pub fn times(&self, vector: &[f64], product: &mut [f64]) {
        for (pair, sum) in self.pairs.iter().zip(&self.sums) {
            let [first, second] = pair.map(usize::from);
            product[first] += sum * vector[second];
            product[second] += sum * vector[first];
        }
        let bias = vector.len() - 1;
        for ((product, value), sum) in product[..bias].iter_mut().zip(vector).zip(&self.diagonal) {
            *product += sum * (value + vector[bias]);
        }
        product[bias] += super::newton::dot(&self.diagonal, vector);
    }
}
