//! A lossy hash table that needs no rebuilding when it is loaded.

use std::borrow::Cow;
use std::hint::{black_box, select_unpredictable};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const WAYS: usize = 4;
const EVERY_WAY: u64 = 0x0001_0001_0001_0001;

/// Maps well-mixed keys to rows of `WIDTH` bytes.
///
/// A key is stored as a 16-bit fingerprint in a bucket of four, so a look-up has no branch. The
/// price is that a full bucket drops its least important keys, and that one absent key in 16,000
/// finds another's row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table<'a, const WIDTH: usize> {
    /// Each bucket's fingerprints and then its rows, so that small rows share their cache line;
    /// then the row of zeros that absent keys get.
    bytes: Cow<'a, [u8]>,
    buckets: usize,
}

#[inline(always)]
fn locate(key: u64, buckets: usize) -> (usize, u16) {
    (
        (((key >> 32) * buckets as u64) >> 32) as usize,
        (key >> 16) as u16,
    )
}

/// Three slots a key make drops rare while the table is under its capacity.
fn bucket_count(keys: usize, capacity: usize) -> usize {
    (keys * 3).min(capacity).div_ceil(WAYS).max(1)
}

/// For each slot, the index in `keys` of the (key, importance) that wins it.
pub(crate) fn survivors(keys: &[(u64, f32)], capacity: usize) -> Vec<Option<usize>> {
    let buckets = bucket_count(keys.len(), capacity);
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_unstable_by(|&a, &b| {
        keys[b]
            .1
            .total_cmp(&keys[a].1)
            .then(keys[a].0.cmp(&keys[b].0))
    });
    let mut slots = vec![None; buckets * WAYS];
    for index in order {
        let (bucket, _) = locate(keys[index].0, buckets);
        if let Some(free) = slots[bucket * WAYS..][..WAYS]
            .iter_mut()
            .find(|slot| slot.is_none())
        {
            *free = Some(index);
        }
    }
    slots
}

impl<const WIDTH: usize> Table<'_, WIDTH> {
    const BUCKET_BYTES: usize = WAYS * (2 + WIDTH);

    /// Stores (key, row, importance) entries in at most `capacity` slots.
    pub fn build(entries: &[(u64, [u8; WIDTH], f32)], capacity: usize) -> Self {
        let keys: Vec<_> = entries.iter().map(|entry| (entry.0, entry.2)).collect();
        let (slots, mut bytes) = (survivors(&keys, capacity), Vec::new());
        for bucket in slots.chunks(WAYS) {
            let held = || {
                bucket
                    .iter()
                    .map(|slot| slot.map_or((0, [0; WIDTH], 0.0), |index| entries[index]))
            };
            bytes.extend(held().flat_map(|entry| locate(entry.0, 1).1.to_le_bytes()));
            bytes.extend(held().flat_map(|entry| entry.1));
        }
        bytes.extend([0; WIDTH]);
        Table {
            bytes: bytes.into(),
            buckets: slots.len() / WAYS,
        }
    }

    /// The key's row, or zeros.
    #[inline(always)]
    pub fn get(&self, key: u64) -> &[u8; WIDTH] {
        let (bucket, fingerprint) = locate(key, self.buckets);
        let start = bucket * Self::BUCKET_BYTES;
        let difference =
            u64::from_le_bytes(*self.bytes_at(start)) ^ (u64::from(fingerprint) * EVERY_WAY);
        let equal = difference.wrapping_sub(EVERY_WAY) & !difference & (EVERY_WAY << 15);
        let row = start + 2 * WAYS + equal.trailing_zeros() as usize / 16 * WIDTH;
        self.bytes_at(select_unpredictable(
            equal != 0,
            row,
            self.bytes.len() - WIDTH,
        ))
    }

    #[inline(always)]
    fn bytes_at<const N: usize>(&self, start: usize) -> &[u8; N] {
        &self.bytes[start..start + N].as_chunks().0[0]
    }

    /// The sum of the keys' rows, read as signed bytes. It is exact for up to 256 keys.
    #[inline(always)]
    pub fn sum(&self, keys: &[u64]) -> [i16; WIDTH] {
        let mut sums = [0i16; WIDTH];
        for &key in keys {
            for (sum, &byte) in sums.iter_mut().zip(self.get(key)) {
                *sum = sum.wrapping_add(i16::from(byte as i8));
            }
        }
        // Left in view, the caller's use of the sums leads the compiler to split their vectors.
        black_box(sums)
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> Table<'static, WIDTH> {
        Table {
            bytes: self.bytes.into_owned().into(),
            buckets: self.buckets,
        }
    }
}

impl Table<'_, 2> {
    /// The sum of the keys' rows, read as signed 16-bit numbers. A bucket's four rows are masked
    /// by its four comparisons, so nothing waits for a second load.
    #[inline(always)]
    pub fn sum_of_numbers(&self, keys: &[u64]) -> i32 {
        let buckets = self.bytes.as_chunks::<{ 4 * WAYS }>().0;
        let mut sums = [0i32; WAYS];
        for &key in keys {
            let (bucket, fingerprint) = locate(key, buckets.len());
            let numbers = buckets[bucket].as_chunks().0;
            for (way, sum) in sums.iter_mut().enumerate() {
                let mask = -i16::from(u16::from_le_bytes(numbers[way]) == fingerprint);
                *sum = sum.wrapping_add((i16::from_le_bytes(numbers[WAYS + way]) & mask).into());
            }
        }
        black_box(sums).into_iter().fold(0, i32::wrapping_add)
    }
}

impl<const WIDTH: usize> Serialize for Table<'_, WIDTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.bytes)
    }
}

impl<'de: 'a, 'a, const WIDTH: usize> Deserialize<'de> for Table<'a, WIDTH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        let buckets = bytes.len() / Self::BUCKET_BYTES;
        if buckets == 0 || bytes.len() % Self::BUCKET_BYTES != WIDTH {
            return Err(de::Error::custom(
                "a table is not a whole number of buckets",
            ));
        }
        Ok(Table {
            bytes: bytes.into(),
            buckets,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packed::combine;

    fn entries(count: u16) -> Vec<(u64, [u8; 2], f32)> {
        (1..=count)
            .map(|n| (combine(7, n.into()), n.to_le_bytes(), n.into()))
            .collect()
    }

    #[test]
    fn a_roomy_table_finds_its_keys_and_no_others() {
        let table = Table::build(&entries(500), usize::MAX);
        assert!(
            entries(500)
                .iter()
                .all(|(key, row, _)| table.get(*key) == row)
        );
        assert!((501..1000).all(|n| table.get(combine(7, n)) == &[0, 0]));
    }

    #[test]
    fn a_full_table_keeps_the_most_important() {
        let table = Table::build(&entries(100), 4);
        let kept = entries(100)
            .into_iter()
            .filter(|(key, row, _)| table.get(*key) == row);
        assert_eq!(
            kept.map(|entry| entry.2).collect::<Vec<_>>(),
            [97.0, 98.0, 99.0, 100.0]
        );
    }
}
