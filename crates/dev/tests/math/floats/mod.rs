//! Float math: the generator of its constants, polynomials and tables, and the checks of its estimates and of the host.

mod bounds;
mod constants;
mod functions;
mod host;
mod polynomials;
mod search;
mod tables;

use crate::generate::check_or_rewrite;

const WRITTEN_BY: &str = "Written by `HALFCL_REGENERATE=1 cargo test generated`";

#[test]
fn the_float_polynomials_are_generated() {
    let opening = format!(
        "// The constants and polynomials of the float functions. {WRITTEN_BY}.\n\
         // A constant is a sum of floats, and so is each coefficient that needs two.\n"
    );
    let blocks = [opening].into_iter().chain(constants::definitions()).chain(polynomials::definitions());
    check_or_rewrite("cl/floats/polynomials.cl", &Vec::from_iter(blocks).join("\n"));

    let opening = format!(
        "//! The device's polynomials, in doubles. {WRITTEN_BY}.\n\npub struct Polynomial<const TERMS: usize> {{\n    pub centre: f64,\n    /// Lowest first.\n    pub coefficients: [f64; TERMS],\n}}\n"
    );
    let blocks = [opening, constants::for_host()].into_iter().chain(polynomials::for_host());
    check_or_rewrite("src/host/math/polynomials.rs", &Vec::from_iter(blocks).join("\n"));
}
