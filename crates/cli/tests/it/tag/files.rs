//! Which files are read, and in which order.

use super::*;

#[test]
fn arguments_keep_their_order_and_folders_are_sorted() {
    let sandbox = Sandbox::new();
    for name in ["z.txt", "c/b.txt", "c/a/x.txt", "c/README"] {
        sandbox.write(name, RAIN);
    }
    let found = objects(sandbox.piped("tag z.txt - c -f jsonl", LATE));
    assert_eq!(
        fields(&found, "file"),
        ["z.txt", "-", "c/README", "c/a/x.txt", "c/b.txt"]
    );
}

#[test]
fn clutter_is_skipped_in_folders_and_read_when_named() {
    let sandbox = Sandbox::new();
    for name in [
        "a.txt",
        ".hidden.txt",
        ".git/b.txt",
        "~$a.docx",
        "a.txt~",
        "__MACOSX/a.txt",
        "Thumbs.db",
    ] {
        sandbox.write(&format!("c/{name}"), RAIN);
    }
    assert_eq!(sandbox.found("c", "file"), ["c/a.txt"]);
    assert_eq!(sandbox.found("c/.git", "file"), ["c/.git/b.txt"]);
}

#[test]
fn earlier_results_are_not_read_as_texts() {
    let sandbox = Sandbox::new();
    sandbox.write("c/a.txt", RAIN);
    let outputs = [
        "c/r.csv",
        "c/r.tsv",
        "c/r.jsonl",
        "c/r.xml",
        "c/r.html",
        "c/ -f text",
        "c/ -f kwic",
    ];
    for output in outputs.iter().chain(&outputs) {
        sandbox.run(&format!("tag c -o {output}"));
        assert_eq!(sandbox.found("c", "file"), ["c/a.txt"], "{output}");
    }
}

#[test]
fn marked_text_in_a_folder_is_replaced_or_refused_but_never_tagged() {
    let sandbox = Sandbox::new();
    sandbox.write("c/a.txt", RAIN);
    for _ in 0..2 {
        sandbox.run("tag c -o c/out.txt");
    }
    assert!(
        sandbox
            .fail("tag c", 1)
            .contains("c/out.txt: this is a result")
    );
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_are_done() {
    let sandbox = Sandbox::new();
    let breaks_late = [RAIN.repeat(20_000).as_bytes(), b"\xe9"].concat();
    sandbox
        .write("c/a.txt", RAIN)
        .write("c/b.txt", breaks_late)
        .write("c/d.txt", LATE);
    let (output, error) = sandbox.partly("tag c missing.txt -f jsonl");
    assert_eq!(fields(&objects(output), "file"), ["c/a.txt", "c/d.txt"]);
    let starts = [
        "jonction: c/b.txt:20001:1: ",
        "jonction: missing.txt: ",
        "jonction: 2 inputs",
    ];
    assert!(
        error.lines().count() == 3
            && error
                .lines()
                .zip(starts)
                .all(|(line, start)| line.starts_with(start)),
        "{error}"
    );
}

#[test]
fn a_folder_with_nothing_to_read_says_so() {
    let error = Sandbox::new().write("c/.keep", "").fail("tag c", 1);
    assert_eq!(error, "jonction: c: this folder holds no files\n");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let sandbox = Sandbox::new();
    sandbox
        .write("c/a.txt", RAIN)
        .write("elsewhere/b.txt", RAIN);
    std::os::unix::fs::symlink("../elsewhere", sandbox.path("c/link")).unwrap();
    std::os::unix::fs::symlink(".", sandbox.path("c/loop")).unwrap();
    assert_eq!(sandbox.found("c", "file"), ["c/a.txt", "c/link/b.txt"]);
}

#[test]
fn a_sentence_in_place_of_a_path_gets_advice() {
    let output = Sandbox::new()
        .command("tag")
        .arg(RAIN.trim())
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("| jonction tag")
    );
}
