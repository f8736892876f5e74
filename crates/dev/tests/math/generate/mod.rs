//! Makes `cl/math/generated.cl` and `docs/math-table.md`, and tests that the committed files are its
//! output. `HALFCL_REGENERATE=1 cargo test generated` rewrites them.

mod constants;
mod hard_cases;
mod polynomials;
mod slack;
mod table;

const OPENING: &str = "\
// The constants, polynomials and tables of the half functions. Written by `HALFCL_REGENERATE=1 cargo test generated`.
//
// Each `hcl__name_of` brackets its approximation by the error bound. `masks` holds one bit for every input that is near
// enough to a midpoint for the two ends to round apart: set if the outer end is right. See `hcl__round_by_table`.
";

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../");

pub fn committed(path: &str) -> String {
    std::fs::read_to_string(ROOT.to_owned() + path).unwrap()
}

pub fn check_or_rewrite(path: &str, text: &str) {
    if std::env::var_os("HALFCL_REGENERATE").is_some() {
        std::fs::write(ROOT.to_owned() + path, text).unwrap();
    }
    let committed = committed(path);
    let missing = text.lines().find(|&line| !committed.contains(line)).unwrap_or_default();
    assert!(
        committed.lines().eq(text.lines()),
        "{path} is not the generator's output; set HALFCL_REGENERATE\n{missing}"
    );
}

#[test]
fn the_device_constants_are_generated() {
    let mut blocks = vec![OPENING.to_owned()];
    blocks.extend(constants::definitions());
    blocks.extend(polynomials::definitions());
    blocks.extend(hard_cases::definitions());
    check_or_rewrite("cl/math/generated.cl", &blocks.join("\n"));
}

#[test]
fn the_table_in_the_docs_is_generated() {
    check_or_rewrite("docs/math-table.md", &table::text());
}
