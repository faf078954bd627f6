use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

use super::*;

const FILE: &str = "corpus/abc.txt";
const SOURCE: Source = Source {
    file: FILE,
    repository: "owner/name",
    commit: "c0ffee",
    upstream_path: "up/abc.txt",
    // The digest of "abc", from FIPS 180-2.
    sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
};

/// Answers one request, and returns its first line.
fn serve_once(status: &'static str, body: &'static str) -> (String, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let mut request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let length = body.len();
        write!(
            stream,
            "HTTP/1.1 {status}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        request.swap_remove(0)
    });
    (url, server)
}

fn data_in(root: &TempDir, base_url: Option<String>) -> Data {
    let cache = root.path().join("cache");
    Data {
        manifest: vec![SOURCE],
        folders: vec![root.path().join("given"), cache.clone()],
        cache,
        base_url,
    }
}

#[test]
fn downloads_the_pinned_file_once_and_prefers_a_given_folder() {
    let (root, (url, server)) = (TempDir::new().unwrap(), serve_once("200 OK", "abc"));
    assert_eq!(data_in(&root, Some(url)).text(FILE).unwrap(), "abc");
    let request = server.join().unwrap();
    assert_eq!(request, "GET /owner/name/c0ffee/up/abc.txt HTTP/1.1");

    let offline = data_in(&root, None);
    assert_eq!(offline.text(FILE).unwrap(), "abc");
    fs::create_dir_all(root.path().join("given/corpus")).unwrap();
    fs::write(root.path().join("given").join(FILE), "mine").unwrap();
    assert_eq!(offline.text(FILE).unwrap(), "mine");
}

#[test]
fn a_bad_download_leaves_nothing_in_the_cache() {
    for (status, cause) in [("200 OK", "SHA-256"), ("404 Not Found", "404")] {
        let (root, (url, _)) = (TempDir::new().unwrap(), serve_once(status, "abd"));
        let error = data_in(&root, Some(url)).text(FILE).unwrap_err();
        assert!(error.is::<Unavailable>());
        assert!(error.root_cause().to_string().contains(cause), "{error:#}");
        assert!(!root.path().join("cache").exists());
    }
}

#[test]
fn offline_says_how_to_get_the_data() {
    let error = data_in(&TempDir::new().unwrap(), None)
        .text(FILE)
        .unwrap_err();
    assert!(error.is::<Unavailable>());
    assert!(error.to_string().contains("--data"));
}

#[test]
fn the_manifest_pins_every_file() {
    assert_eq!(files_under("paper/").len(), 3);
    assert!(
        MANIFEST
            .iter()
            .all(|s| s.commit.len() == 40 && s.sha256.len() == 64)
    );
}
