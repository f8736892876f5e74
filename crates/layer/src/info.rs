//! Asks and answers OpenCL's queries, which all end in a size, a buffer and a place for the size needed.

use crate::report::{Outcome, outcome};
use bytemuck::{AnyBitPattern, NoUninit};
use opencl_sys::{CL_INVALID_VALUE, cl_int};
use std::ffi::c_void;
use std::ptr::null_mut;

/// Where a caller wants an answer.
pub struct Answer {
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
}

impl Answer {
    /// # Safety
    /// While it lives, `value` must be null or have room for `size` bytes, and `size_out` be null or writable.
    pub unsafe fn new(size: usize, value: *mut c_void, size_out: *mut usize) -> Self {
        Self { size, value, size_out }
    }

    pub fn bytes(self, bytes: &[u8]) -> Outcome {
        if !self.value.is_null() {
            if self.size < bytes.len() {
                return Err(CL_INVALID_VALUE);
            }
            // SAFETY: there is room.
            unsafe { self.value.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        }
        if !self.size_out.is_null() {
            // SAFETY: it is writable.
            unsafe { self.size_out.write(bytes.len()) };
        }
        Ok(())
    }

    pub fn text(self, text: &[u8]) -> Outcome {
        self.bytes(&[text, b"\0"].concat())
    }

    pub fn value(self, value: impl NoUninit) -> Outcome {
        self.bytes(bytemuck::bytes_of(&value))
    }

    /// Leaves it to the driver.
    pub fn forward(self, query: impl Query) -> Outcome {
        outcome(query(self.size, self.value, self.size_out))
    }
}

/// A query with only its last three arguments left open. They are valid as [`Answer::new`] describes.
pub trait Query: Fn(usize, *mut c_void, *mut usize) -> cl_int {}
impl<F: Fn(usize, *mut c_void, *mut usize) -> cl_int> Query for F {}

/// Makes a [`Query`] of a function beneath the layer. Needs `unsafe`: the handles must outlive it.
macro_rules! query {
    ($function:ident($($argument:expr),*)) => {
        move |size, value, size_out| $crate::driver::call!($function($($argument,)* size, value, size_out))
    };
}
pub(crate) use query;

pub fn bytes(query: impl Query) -> Outcome<Vec<u8>> {
    let mut size = 0;
    outcome(query(0, null_mut(), &raw mut size))?;
    let mut bytes = vec![0; size];
    if size > 0 {
        outcome(query(size, bytes.as_mut_ptr().cast(), null_mut()))?;
    }
    Ok(bytes)
}

/// A string's bytes, without its terminator.
pub fn string(query: impl Query) -> Outcome<Vec<u8>> {
    let mut bytes = bytes(query)?;
    bytes.truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    Ok(bytes)
}

pub fn text(query: impl Query) -> Outcome<String> {
    Ok(String::from_utf8_lossy(&string(query)?).into_owned())
}

pub fn value<T: AnyBitPattern>(query: impl Query) -> Outcome<T> {
    let mut value = T::zeroed();
    outcome(query(size_of::<T>(), (&raw mut value).cast(), null_mut()))?;
    Ok(value)
}

pub fn handle(query: impl Query) -> Outcome<*mut c_void> {
    value(query).map(std::ptr::with_exposed_provenance_mut)
}

pub fn handles(query: impl Query) -> Outcome<Vec<*mut c_void>> {
    let bytes = bytes(query)?;
    let words = bytes.as_chunks().0.iter();
    Ok(words.map(|&word| std::ptr::with_exposed_provenance_mut(usize::from_ne_bytes(word))).collect())
}
