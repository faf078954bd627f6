//! A lossy hash table that needs no rebuilding when it is loaded.

use std::borrow::Cow;
use std::hint::select_unpredictable;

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
    fingerprints: Cow<'a, [u8]>,
    /// One row per slot, then the row of zeros that absent keys get.
    rows: Cow<'a, [u8]>,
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
    /// Stores (key, row, importance) entries in at most `capacity` slots.
    pub fn build(entries: &[(u64, [u8; WIDTH], f32)], capacity: usize) -> Self {
        let keys: Vec<_> = entries.iter().map(|entry| (entry.0, entry.2)).collect();
        let (mut fingerprints, mut rows) = (Vec::new(), Vec::new());
        for slot in survivors(&keys, capacity) {
            let (key, row) = slot.map_or((0, [0; WIDTH]), |index| {
                (entries[index].0, entries[index].1)
            });
            fingerprints.extend(locate(key, 1).1.to_le_bytes());
            rows.extend(row);
        }
        rows.extend([0; WIDTH]);
        Table {
            fingerprints: fingerprints.into(),
            rows: rows.into(),
        }
    }

    /// The key's row, or zeros.
    #[inline(always)]
    pub fn get(&self, key: u64) -> &[u8; WIDTH] {
        let buckets = self.fingerprints.as_chunks::<8>().0;
        let rows = self.rows.as_chunks::<WIDTH>().0;
        let (bucket, fingerprint) = locate(key, buckets.len());
        let difference = u64::from_le_bytes(buckets[bucket]) ^ (u64::from(fingerprint) * EVERY_WAY);
        let equal = difference.wrapping_sub(EVERY_WAY) & !difference & (EVERY_WAY << 15);
        let slot = bucket * WAYS + equal.trailing_zeros() as usize / 16;
        &rows[select_unpredictable(equal != 0, slot, rows.len() - 1)]
    }

    /// A copy that no longer borrows the bytes that it was loaded from.
    pub fn into_owned(self) -> Table<'static, WIDTH> {
        Table {
            fingerprints: self.fingerprints.into_owned().into(),
            rows: self.rows.into_owned().into(),
        }
    }
}

/// Makes serde write a slice in one piece, so that it can be borrowed back.
struct Bytes<'a>(&'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

impl<const WIDTH: usize> Serialize for Table<'_, WIDTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (Bytes(&self.fingerprints), Bytes(&self.rows)).serialize(serializer)
    }
}

impl<'de: 'a, 'a, const WIDTH: usize> Deserialize<'de> for Table<'a, WIDTH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (fingerprints, rows) = <(&[u8], &[u8])>::deserialize(deserializer)?;
        let slots = fingerprints.len() / 2;
        if slots == 0 || fingerprints.len() % 8 != 0 || rows.len() != (slots + 1) * WIDTH {
            return Err(de::Error::custom(
                "a table's keys and rows differ in number",
            ));
        }
        Ok(Table {
            fingerprints: fingerprints.into(),
            rows: rows.into(),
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
