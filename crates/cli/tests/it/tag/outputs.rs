//! Outputs are whole or absent, and never an input.

use std::fs;

use super::*;

#[test]
fn the_extension_chooses_the_format() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", RAIN);
    let names = [
        ("r.CSV", "csv"),
        ("r.jsonl", "jsonl"),
        ("r.htm", "html"),
        ("r.txt", "text"),
        ("r", "text"),
        ("new/relations.json", "conll2015"),
    ];
    for (name, format) in names {
        assert_eq!(sandbox.run(&format!("tag a.txt -o {name}")), "");
        assert_eq!(
            sandbox.read(name),
            sandbox.run(&format!("tag a.txt -f {format}")),
            "{name}"
        );
    }
    assert!(sandbox.fail("tag a.txt -o r.xlsx", 1).contains(".csv"));
    assert!(sandbox.fail("tag a.txt -o r.json", 1).contains(".jsonl"));
}

#[test]
fn an_input_is_never_replaced() {
    let sandbox = Sandbox::with_fixtures();
    sandbox.write("c/a.txt", RAIN).write("list.txt", "donc");
    fs::hard_link(sandbox.path("c/a.txt"), sandbox.path("link.txt")).unwrap();
    let gold = "fixtures/sample/pdtb/relations.json";
    let mut runs = vec![
        ("c/a.txt -o ./c/a.txt".to_owned(), "c/a.txt"),
        ("c -o c/a.txt".into(), "c/a.txt"),
        ("c --connectives list.txt -o list.txt".into(), "list.txt"),
        (
            "fixtures/inputs/pluie.conllu -o fixtures/inputs".into(),
            "fixtures/inputs/pluie.conllu",
        ),
        (
            "fixtures/inputs/essais.csv -f csv -o fixtures/inputs".into(),
            "fixtures/inputs/essais.csv",
        ),
        (
            "fixtures/sample/pdtb -f conll2015 -o fixtures/sample/pdtb".into(),
            gold,
        ),
        (format!("fixtures/sample/pdtb/parses.json -o {gold}"), gold),
    ];
    runs.extend(cfg!(unix).then(|| ("c/a.txt -o link.txt".into(), "link.txt")));
    for (args, input) in runs {
        let before = sandbox.read(input);
        assert!(
            sandbox
                .fail(&format!("tag {args}"), 1)
                .contains("is an input"),
            "{args}"
        );
        assert_eq!(sandbox.read(input), before, "{args}");
    }
}

#[test]
fn a_failed_run_leaves_the_old_output_and_nothing_else() {
    let sandbox = Sandbox::new();
    let breaks_late = [RAIN.repeat(20_000).as_bytes(), b"\xe9"].concat();
    sandbox
        .write("late.txt", breaks_late)
        .write("de.txt", super::languages::GERMAN)
        .write("out/r.csv", "old");
    for input in ["late.txt", "de.txt", "missing.txt"] {
        for output in ["out/r.csv", "out", "out/r.conllu", "out/relations.json"] {
            sandbox.fail(&format!("tag {input} -o {output}"), 1);
            assert_eq!(sandbox.read("out/r.csv"), "old");
            assert_eq!(
                fs::read_dir(sandbox.path("out")).unwrap().count(),
                1,
                "{input} {output}"
            );
        }
    }
}

#[test]
fn a_folder_gets_a_file_per_input_and_no_two_share_a_name() {
    let sandbox = Sandbox::new();
    for name in ["x/a.txt", "x/sub/b.txt", "x/c.txt", "x/c.md", "y/a.txt"] {
        sandbox.write(name, RAIN);
    }
    sandbox.run("tag x y -f jsonl -o out/");
    let outputs = [
        ("x/a.txt.jsonl", "x/a.txt"),
        ("y/a.txt.jsonl", "y/a.txt"),
        ("sub/b.jsonl", "x/sub/b.txt"),
        ("c.txt.jsonl", "x/c.txt"),
        ("c.md.jsonl", "x/c.md"),
    ];
    for (output, input) in outputs {
        assert_eq!(
            fields(&objects(sandbox.read(&format!("out/{output}"))), "file"),
            [input]
        );
    }
}

#[test]
fn each_file_in_a_folder_is_complete_and_the_folder_is_not_read_again() {
    let sandbox = Sandbox::new();
    sandbox
        .write("c/a.txt", RAIN)
        .write("c/b.txt", "")
        .write("c/c.pdf", "%PDF-1.4");
    for _ in 0..2 {
        assert_eq!(sandbox.fail("tag c -f xml -o c/out/", 1).lines().count(), 1);
        assert_eq!(fs::read_dir(sandbox.path("c/out")).unwrap().count(), 2);
    }
    assert_eq!(
        sandbox.read("c/out/a.xml"),
        sandbox.run("tag c/a.txt -f xml")
    );
    assert_eq!(
        sandbox.read("c/out/b.xml"),
        sandbox.run("tag c/b.txt -f xml")
    );
}

#[cfg(unix)]
#[test]
fn devices_links_and_permissions_are_left_as_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let mode = |name| {
        fs::metadata(sandbox.path(name))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    let expected = sandbox.write("a.txt", RAIN).run("tag a.txt");
    assert_eq!(sandbox.run("tag a.txt -o /dev/stdout"), expected);

    sandbox.run("tag a.txt -o new.txt");
    assert_eq!(mode("new.txt"), mode("a.txt"));

    sandbox.write("private.txt", "old");
    fs::set_permissions(
        sandbox.path("private.txt"),
        fs::Permissions::from_mode(0o600),
    )
    .unwrap();
    symlink("private.txt", sandbox.path("link.txt")).unwrap();
    sandbox.run("tag a.txt -o link.txt");
    assert_eq!(
        (sandbox.read("private.txt"), mode("private.txt")),
        (expected, 0o600)
    );
}
