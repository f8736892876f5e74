//! All 65,536 results of a one-argument function.

use crate::f16;

/// Filled on first use. Without `std` there is nowhere to keep it, and each result is computed.
pub struct Table<Result = f16> {
    function: fn(f16) -> Result,
    #[cfg(feature = "std")]
    results: std::sync::OnceLock<Box<[Result; 1 << 16]>>,
}

impl<Result: Copy> Table<Result> {
    pub const fn of(function: fn(f16) -> Result) -> Self {
        Self {
            function,
            #[cfg(feature = "std")]
            results: std::sync::OnceLock::new(),
        }
    }

    /// The slices have the same length.
    #[cfg(feature = "std")]
    pub fn apply(&self, input: &[f16], output: &mut [Result]) {
        let tabulate = || Box::from_iter((0..=u16::MAX).map(|bits| (self.function)(f16::from_bits(bits))));
        let results =
            self.results.get_or_init(|| tabulate().try_into().ok().expect("one result for each half"));
        let (fours, rest) = bytemuck::cast_slice::<f16, u8>(input).as_chunks::<8>();
        let (output_fours, output_rest) = output.as_chunks_mut::<4>();
        // Reading four inputs at once leaves the processor's load ports to the table.
        for (output, &input) in output_fours.iter_mut().zip(fours) {
            let word = u64::from_ne_bytes(input);
            let shifts = if cfg!(target_endian = "little") { [0, 16, 32, 48] } else { [48, 32, 16, 0] };
            *output = shifts.map(|shift| results[usize::from((word >> shift) as u16)]);
        }
        for (output, &input) in output_rest.iter_mut().zip(rest.as_chunks().0) {
            *output = results[usize::from(u16::from_ne_bytes(input))];
        }
    }

    #[cfg(not(feature = "std"))]
    pub fn apply(&self, input: &[f16], output: &mut [Result]) {
        output.iter_mut().zip(input).for_each(|(output, &input)| *output = (self.function)(input));
    }
}
