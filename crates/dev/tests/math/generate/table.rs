//! The table of the docs. Its counts are those of the inputs that the tests and the suite's plan hold.

use crate::inputs;
use halfcl::internals::{Allowed, Coverage, ROWS, Row, coverage};
use std::collections::HashSet;

const HEAD: &str = "# Accuracy of the math functions

Written by `HALFCL_REGENERATE=1 cargo test generated`. The last three columns count different inputs: those on which the
tests hold the host to MPFR, and those on which `halfcl conform` holds a device to the host, without and with
`--exhaustive`. Beside a half, an integer argument is swept over 16 bits. The host's rounded functions of floats are also
held to CORE-MATH, on all 2^32 inputs or 2^30 pairs. The checks [for halves](math.md#checks-for-halves) and
[for floats](float-math.md#what-is-proved) have their own pages.

| Function | Type | OpenCL allows | halfcl | Host | Device | Device, swept |
|---|---|---|---|---|---|---|
";

pub fn text() -> String {
    ROWS.iter().zip(coverage()).fold(HEAD.to_owned(), |table, (row, device)| table + &line(row, &device))
}

fn line(row: &Row, device: &Coverage) -> String {
    let allowed = match row.allowed {
        Allowed::Exact => "exact",
        Allowed::CorrectlyRounded => "correctly rounded",
        Allowed::Ulps(ulps) => &format!("{ulps} ulp{}", if ulps > 1.0 { "s" } else { "" }),
        Allowed::Any => "any",
        Allowed::NotInOpenCl => "not in OpenCL",
    };
    let ours = match row.allowed {
        Allowed::Exact => "exact",
        _ if row.stepwise => "[float steps](math.md#common-and-geometric-functions)",
        _ => "correctly rounded",
    };
    let host = count(row, HashSet::<_>::from_iter(inputs::of(row)).len() as u64);
    let swept = device.swept.map_or("-".to_owned(), |inputs| count(row, inputs));
    let precision = format!("{:?}", row.precision).to_lowercase();
    format!(
        "| `{}` | {precision} | {allowed} | {ours} | {host} | {} | {swept} |\n",
        row.name,
        count(row, device.plain)
    )
}

/// Says "all" only of as many inputs as the function has.
fn count(row: &Row, inputs: u64) -> String {
    let bits: usize = row.arguments().iter().map(|lane| 8 * lane.bytes()).sum();
    match inputs.ilog2() {
        power if inputs == 1 << power && power as usize == bits => format!("all 2^{power}"),
        power if inputs == 1 << power => format!("2^{power}"),
        _ => inputs.to_string(),
    }
}
