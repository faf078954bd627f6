//! Where each file of other people's corpora comes from.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

/// A row of `MANIFEST.tsv`.
#[derive(Debug, Clone, Copy)]
pub struct Source<'a> {
    /// The path under the data folder.
    pub file: &'a str,
    pub repository: &'a str,
    pub commit: &'a str,
    pub upstream_path: &'a str,
    pub sha256: &'a str,
}

pub static MANIFEST: LazyLock<Vec<Source>> =
    LazyLock::new(|| parse(include_str!("../../data/MANIFEST.tsv")));

fn parse(manifest: &str) -> Vec<Source<'_>> {
    let rows = manifest.lines().skip(1);
    rows.map(|row| {
        let cells: Vec<_> = row.split('\t').collect();
        Source {
            file: cells[0],
            repository: cells[1],
            commit: cells[2],
            upstream_path: cells[3],
            sha256: cells[4],
        }
    })
    .collect()
}

impl Source<'_> {
    pub fn url(&self, base: &str) -> String {
        let base = base.trim_end_matches('/');
        [base, self.repository, self.commit, self.upstream_path]
            .join("/")
            .replace(' ', "%20")
    }

    pub fn is_checksum_of(&self, bytes: &[u8]) -> bool {
        let digest = Sha256::digest(bytes);
        let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        hex == self.sha256
    }
}

/// The manifest's files whose path starts with `prefix`, in its order.
pub fn files_under(prefix: &str) -> Vec<&'static str> {
    let files = MANIFEST.iter().map(|source| source.file);
    files.filter(|file| file.starts_with(prefix)).collect()
}
