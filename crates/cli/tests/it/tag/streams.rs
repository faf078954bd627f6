//! Long inputs, threads and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use jonction::Tagger;
use jonction_report::{Format, Piece, Writer};

use super::*;

/// Several jobs' worth of text, in which no two paragraphs are alike.
fn long_text(sandbox: &Sandbox) -> String {
    let essay = sandbox
        .read("fixtures/texts/fr/essais/velo.txt")
        .replace('\n', "\r\n");
    (0..400)
        .map(|number| format!("{number} 😀 {essay}"))
        .collect()
}

fn start(sandbox: &Sandbox, args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jonction"));
    command
        .current_dir(sandbox.path(""))
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_stream_gives_the_bytes_of_the_whole_text_on_any_number_of_threads() {
    let sandbox = Sandbox::with_fixtures();
    let (text, tagger) = (long_text(&sandbox), Tagger::french());
    let tagged = tagger.worker().tag(&text);
    sandbox.write("a.txt", &text);
    let runs = [
        (Format::Jsonl, 1),
        (Format::Jsonl, 5),
        (Format::Text, 2),
        (Format::Xml, 2),
        (Format::Html, 3),
        (Format::Csv, 3),
    ];
    for (format, threads) in runs {
        let (writer, mut expected) = (Writer::new(format), Vec::new());
        writer.header(&mut expected);
        writer.document(&Piece::whole("a.txt", &text, &tagged), &mut expected);
        writer.footer(&mut expected);
        let streamed = sandbox.run(&format!("tag a.txt -f {format:?} --threads {threads}"));
        assert!(streamed.as_bytes() == expected, "{format:?} on {threads}");
    }
}

#[test]
fn a_long_text_is_the_same_in_utf16_through_a_pipe_and_in_a_table() {
    let sandbox = Sandbox::with_fixtures();
    let (text, names) = (long_text(&sandbox), "sentence start end text continues");
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let piped = objects(sandbox.piped("tag -f jsonl", utf16));
    assert!(piped.len() > 3000);
    assert_offsets(&piped, &text);
    sandbox.write("a.jsonl", serde_json::json!({ "text": text }).to_string());
    assert!(sandbox.found("a.jsonl", names) == fields(&piped, names));
}

#[test]
fn many_rows_and_files_come_in_order() {
    let sandbox = Sandbox::new();
    let ids: Vec<_> = (0..6000).map(|number| format!("{number:04}")).collect();
    let rows = ids.iter().map(|id| format!("{id}\t{RAIN}"));
    sandbox.write("a.tsv", format!("id\ttext\n{}", String::from_iter(rows)));
    assert!(sandbox.found("a.tsv --threads 4 --lang fr", "id") == ids);

    let names: Vec<_> = ids[..900].iter().map(|id| format!("c/{id}")).collect();
    names.iter().for_each(|name| _ = sandbox.write(name, RAIN));
    assert!(sandbox.found("c --threads 4 --lang fr", "file") == names);
}

#[test]
fn text_with_no_full_stop_or_no_space_is_cut_without_loss() {
    for (unit, count) in [
        ("il pleut sur la ville ", 15_000),
        ("é", 600_000),
        (" ", 300_000),
    ] {
        let text = unit.repeat(count) + "\n\n" + RAIN;
        let found = objects(Sandbox::new().piped("tag --lang fr -f jsonl", text.clone()));
        assert_offsets(&found, &text);
        assert_eq!(found.last().unwrap()["text"], "donc");
    }
}

#[test]
fn a_slow_pipe_is_answered_before_it_ends() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox, "tag -f jsonl");
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines();
    for start in [10, 36] {
        writeln!(input, "{RAIN}").unwrap();
        assert_eq!(objects(lines.next().unwrap().unwrap())[0]["start"], start);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox, "tag");
    drop(child.stdout.take());
    let (mut input, text) = (child.stdin.take().unwrap(), RAIN.repeat(1000));
    while input.write_all(text.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_run_that_is_killed_leaves_no_file() {
    let sandbox = Sandbox::new();
    let mut child = start(&sandbox, "tag -o r.csv");
    // More than a pipe holds, so the command has its output open once this is written.
    let text = RAIN.repeat(10_000);
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}
