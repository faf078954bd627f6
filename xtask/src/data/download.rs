//! Fetches pinned files into the cache.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use tempfile::NamedTempFile;
use ureq::Agent;

use super::manifest::Source;

const LARGEST_FILE: u64 = 256 << 20;

/// Stops at the first failure. A file reaches `cache` only whole, and with the right checksum.
pub fn download(sources: &[Source], base_url: &str, cache: &Path) -> Result<()> {
    let agent: Agent = Agent::config_builder()
        .timeout_resolve(Some(Duration::from_secs(5)))
        .timeout_connect(Some(Duration::from_secs(5)))
        .timeout_recv_response(Some(Duration::from_secs(30)))
        .timeout_recv_body(Some(Duration::from_secs(600)))
        .build()
        .into();
    let style = ProgressStyle::with_template("downloading {wide_bar} {pos}/{len} files")?;
    let progress = ProgressBar::new(sources.len() as u64).with_style(style);
    let outcome = sources.par_iter().try_for_each(|source| {
        let url = source.url(base_url);
        download_one(&agent, &url, source, cache).with_context(|| format!("downloading {url}"))?;
        progress.inc(1);
        Ok(())
    });
    progress.finish_and_clear();
    outcome
}

fn download_one(agent: &Agent, url: &str, source: &Source, cache: &Path) -> Result<()> {
    let mut response = agent.get(url).call()?;
    let body = response.body_mut().with_config().limit(LARGEST_FILE);
    let bytes = body.read_to_vec()?;
    ensure!(
        source.is_checksum_of(&bytes),
        "its SHA-256 is not the manifest's"
    );
    let path = cache.join(source.file);
    let folder = path.parent().unwrap_or(cache);
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(&bytes)?;
    file.persist(path)?;
    Ok(())
}
