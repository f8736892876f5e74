//! Which widths of the lane-wise code in `cl/math` the overloads call.

use crate::catalog::types::Width;

/// The width of the core that serves `width`, and the swizzles that lead there and back. Widths 2 and 3 repeat a
/// lane to use the code of width 4, which leaves a third less to parse.
pub fn core_for(width: Width) -> (Width, &'static str, &'static str) {
    match width.lanes() {
        2 => (Width::of(4), ".s0101", ".s01"),
        3 => (Width::of(4), ".s0122", ".s012"),
        _ => (width, "", ""),
    }
}
