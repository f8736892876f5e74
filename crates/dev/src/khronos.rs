//! Safe calls into `khronos.c`.

use halfcl::{Rounding, f16};

unsafe extern "C" {
    fn khronos_from_floats(src: *const f32, dst: *mut f16, len: usize, mode: i32);
    fn khronos_from_doubles(src: *const f64, dst: *mut f16, len: usize, mode: i32);
    fn khronos_to_floats(src: *const f16, dst: *mut f32, len: usize);
}

/// `cl_half_from_float` of each element.
pub fn from_floats(src: &[f32], dst: &mut [f16], mode: Rounding) {
    assert_eq!(src.len(), dst.len());
    // SAFETY: both slices hold `len` elements, and `mode` indexes the four modes.
    unsafe { khronos_from_floats(src.as_ptr(), dst.as_mut_ptr(), src.len(), mode as i32) }
}

/// `cl_half_from_double` of each element.
pub fn from_doubles(src: &[f64], dst: &mut [f16], mode: Rounding) {
    assert_eq!(src.len(), dst.len());
    // SAFETY: as above.
    unsafe { khronos_from_doubles(src.as_ptr(), dst.as_mut_ptr(), src.len(), mode as i32) }
}

/// `cl_half_to_float` of each element.
pub fn to_floats(src: &[f16], dst: &mut [f32]) {
    assert_eq!(src.len(), dst.len());
    // SAFETY: both slices hold `len` elements.
    unsafe { khronos_to_floats(src.as_ptr(), dst.as_mut_ptr(), src.len()) }
}
