//! Makes `cl/math/generated.cl` and `docs/math-table.md`, and tests that the committed files are its
//! output. `HALFCL_REGENERATE=1 cargo test generated` rewrites them.

mod constants;
mod hard_cases;
mod polynomials;
mod slack;

use halfcl::internals::{ROWS, Row};

fn check_or_rewrite(path: &str, text: &str) {
    let path = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("HALFCL_REGENERATE").is_some() {
        std::fs::write(&path, text).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap();
    assert!(
        committed.lines().eq(text.lines()),
        "{path} is not the generator's output; set HALFCL_REGENERATE"
    );
}

#[test]
fn the_device_constants_are_generated() {
    let mut blocks =
        vec!["// Written by `HALFCL_REGENERATE=1 cargo test generated`. Do not edit.\n".to_owned()];
    blocks.extend(constants::definitions());
    blocks.extend(polynomials::definitions());
    blocks.extend(hard_cases::definitions());
    check_or_rewrite("cl/math/generated.cl", &blocks.join("\n"));
}

#[test]
fn the_table_in_the_docs_is_generated() {
    let line = |row: &Row| {
        let (host, device) = match (row.arguments().len(), row.arguments().last().unwrap().format()) {
            (1, _) => ("all 65,536 inputs", "all 65,536 inputs"),
            (2, None) => ("special, tied and random inputs", "every half with every 16-bit integer"),
            (2, _) => ("special, tied and random inputs", "all 2^32 pairs"),
            _ => ("special, tied and random inputs", "special, tied and random inputs"),
        };
        let ours = if row.allowed == "exact" { "exact" } else { "correctly rounded" };
        format!("| `{}` | {} | {ours} | {host} | {device} |\n", row.name, row.allowed)
    };
    let head = "# Accuracy of the math functions\n\n\
        Written by `HALFCL_REGENERATE=1 cargo test generated`. [Half math](math.md) explains the checks.\n\n\
        | Function | OpenCL allows | halfcl | Host against MPFR | Device against host |\n|---|---|---|---|---|\n";
    check_or_rewrite(
        "docs/math-table.md",
        &ROWS.iter().map(line).fold(head.to_owned(), |table, line| table + &line),
    );
}
