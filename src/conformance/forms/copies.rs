//! Asynchronous copies, and prefetches before a plain copy.

use super::trial::{Trial, download, width_of};
use crate::device::Error;
use crate::device::queue::{Argument, Queue};
use opencl3::kernel::Kernel;

const COUNT: usize = 24;
const STRIDE: usize = 3;
const GUARD: u16 = 0xA5A5;

pub struct Transfer {
    name: &'static str,
    width: (&'static str, usize),
    to_global: bool,
    stride: usize,
}

impl Transfer {
    pub fn new(name: &'static str, parameters: &[Vec<&'static str>]) -> Self {
        let stride = if name.contains("strided") { STRIDE } else { 1 };
        Self { name, width: width_of(parameters[0][1]), to_global: parameters[0][0] == "global", stride }
    }
}

impl Trial for Transfer {
    fn source(&self, on_halves: bool) -> String {
        let (name, element) =
            (self.name, format!("{}{}", if on_halves { "half" } else { "ushort" }, self.width.0));
        let count = if self.stride == 1 { format!("{COUNT}") } else { format!("{COUNT}, {STRIDE}") };
        let by_hand =
            |to, from| format!("for (int i = get_local_id(0); i < {COUNT}; i += 8) {to}[i] = {from}[i];");
        let copy = |to, from| {
            format!("event_t event = {name}({to}, {from}, {count}, 0); wait_group_events(1, &event);")
        };
        let (first, second) = match (name, self.to_global) {
            ("prefetch", _) => {
                (format!("prefetch(in, {COUNT}); {}", by_hand("tile", "in")), by_hand("out", "tile"))
            }
            (_, true) => (by_hand("tile", "in"), copy("out", "tile")),
            (_, false) => (copy("tile", "in"), by_hand("out", "tile")),
        };
        format!(
            "kernel void run(global const {element} *in, global {element} *out) {{
    local {element} tile[{COUNT}];\n    {first}\n    barrier(CLK_LOCAL_MEM_FENCE);\n    {second}\n}}"
        )
    }

    fn run(&self, queue: &Queue, kernel: &Kernel) -> Result<Vec<[u16; 2]>, Error> {
        let (lanes, slots) = (self.width.1, self.width.1.next_power_of_two());
        let len = (COUNT * STRIDE + 1) * slots;
        // An odd step reaches every class of half, signalling NaNs too.
        let values =
            Vec::from_iter((0..len as u16).map(|index| index.wrapping_mul(0x1F01).wrapping_add(0x7C01)));
        let [input, output] =
            [&values, &vec![GUARD; len]].map(|words| queue.buffer_of(bytemuck::cast_slice(words)));
        let (input, output) = (input?, output?);
        // SAFETY: these are its parameters, and both hold the widest stretch that it touches.
        unsafe { queue.launch(kernel, &[Argument::Buffer(&input), Argument::Buffer(&output)], 8, Some(8)) }?;

        let (from, to) = if self.to_global { (1, self.stride) } else { (self.stride, 1) };
        let expected = |place: usize| match place / slots {
            element if element % to == 0 && element / to < COUNT => {
                values[element / to * from * slots + place % slots]
            }
            _ => GUARD,
        };
        let actual = download::<u16>(queue, &output, len)?.into_iter().enumerate();
        Ok(actual
            .filter(|(place, _)| place % slots < lanes)
            .map(|(place, bits)| [expected(place), bits])
            .collect())
    }
}
