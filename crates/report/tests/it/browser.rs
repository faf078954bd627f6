//! Drives the page in headless Chromium: `chromium` on the path, or the program named by `CHROMIUM`.

use std::process::Command;
use std::{env, fs};

use insta::assert_snapshot;
use jonction_report::{Categories, Format, Writer};

use crate::marked::{SAMPLE, write};

/// Opens a page with `script` added, and returns what the script passed to `log`.
fn drive(page: &str, script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let driver = format!(
        "<script>{}\n{script}</script></body>",
        include_str!("browser.js")
    );
    fs::write(&path, page.replace("</body>", &driver)).unwrap();

    let mut chromium = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--window-size=1200,800",
        "--dump-dom",
    ]);
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(&path).unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    let profile = format!(
        "--user-data-dir={}",
        folder.path().join("profile").display()
    );
    let run = chromium
        .arg(profile)
        .arg(&path)
        .output()
        .expect("Chromium should be installed");
    let dom = String::from_utf8(run.stdout).unwrap();
    let log = dom
        .rsplit_once("<pre id=\"log\">")
        .and_then(|(_, rest)| rest.split_once("</pre>"));
    log.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&run.stderr)))
        .0
        .to_owned()
}

#[test]
#[ignore = "needs Chromium"]
fn filters_focus_and_concordance() {
    let second = "<img src=x onerror=log(1)> ⟦Puis|puis|Temporal.Asynchronous⟧ il rit, ⟦mais|mais|Comparison.Contrast⟧ bas.¶";
    let writer = Writer::new(Format::Html)
        .categories(Categories::from([("mais".into(), "opposition".into())]));
    let page = write(&writer, &[("a.txt", SAMPLE), ("b.txt", second)]);
    let script = r##"
        log("start", state(), all("img").length + " images");
        log("underlines", new Set(all("#legend .key").map((key) => getComputedStyle(key).textDecorationStyle + getComputedStyle(key).textDecorationLine)).size);
        all("mark")[1].focus();
        log("focus", tooltip());
        all("mark")[2].dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
        log("hover", tooltip());
        dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        log("escape", tooltip());
        all("#legend [value=Comparison]")[0].click();
        log("class", state());
        byId("next").click();
        byId("next").click();
        log("next twice", document.activeElement.textContent, tooltip());
        choose("[name=sense]", "Comparison.Concession");
        log("sense", state());
        filters.reset();
        choose("[name=connective]", "soit");
        log("connective", state());
        filters.reset();
        choose("[name=document]", "1");
        log("document", state(), all("article").filter(visible).length + " shown");
        filters.reset();
        choose("[name=connective]", "mais");
        byId("show-concordance").click();
        choose("#order", "right");
        for (const row of all("tbody tr")) log("line", ...[...row.cells].map((cell) => cell.textContent));
        all("tbody mark")[1].click();
        log("jump", document.activeElement.textContent, visible(concordance));
    "##;
    assert_snapshot!(drive(&page, script));
}

#[test]
#[ignore = "needs Chromium"]
fn a_novel_is_laid_out_and_listed_in_parts() {
    let novel = format!("{SAMPLE}\n\n").repeat(5000);
    let page = write(&Writer::new(Format::Html), &[("novel.txt", &novel)]);
    let script = r##"
        log("start", byId("count").value, all(".text section").length > 50, all(".text")[0].textContent.length);
        byId("previous").click();
        const box = document.activeElement.getBoundingClientRect();
        log("last", document.activeElement === all("mark").pop(), box.top > 0 && box.bottom < innerHeight);
        byId("show-concordance").click();
        byId("more").click();
        log("concordance", all("tbody tr").length, byId("more").textContent);
    "##;
    let length = crate::marked::parse(&novel).0.chars().count();
    let expected = format!(
        "start: 20,000 candidates | true | {length}\nlast: true | true\nconcordance: 500 | Show more (24,500 left)\n"
    );
    assert_eq!(drive(&page, script), expected);
}
