//! Functions across a group, on numbers whose sums and products are exact in floats in any order.

use super::trial::{Trial, download, nearest, width_of};
use crate::device::Error;
use crate::device::queue::{Argument, Queue};
use opencl3::kernel::Kernel;

const GROUP: usize = 64;
const ITEMS: usize = 3 * GROUP;
const CLUSTER: usize = 4;

pub struct Collective {
    name: &'static str,
    width: (&'static str, usize),
    /// How many arguments follow the value.
    more: usize,
}

impl Collective {
    pub fn new(name: &'static str, parameters: &[Vec<&'static str>]) -> Self {
        Self { name, width: width_of(parameters[0][0]), more: parameters.len() - 1 }
    }

    fn value(&self, item: usize, lane: usize) -> f32 {
        match item {
            // A group in which all are equal.
            ..GROUP => 1.0,
            _ if self.name.ends_with("mul") => [-2.0, 0.5, 1.0, -1.0, 2.0, -0.5, 1.0][item % 7],
            _ => ((item * 389 + lane * 53) % 2001) as f32 / 8.0 - 125.0,
        }
    }

    /// What member `me` of a group with these `values` gets, if that is defined. Every index and distance is 1.
    fn expected(&self, values: &[f32], me: usize) -> Option<f32> {
        let (name, cluster) = (self.name, me / CLUSTER * CLUSTER);
        let (identity, operation): (f32, fn(f32, f32) -> f32) = match name.rsplit('_').next()? {
            "add" => (0.0, |a, b| a + b),
            "mul" => (1.0, |a, b| a * b),
            "min" => (f32::INFINITY, f32::min),
            "max" => (f32::NEG_INFINITY, f32::max),
            "equal" => return Some(values.iter().all(|&value| value == values[0]).into()),
            "broadcast" | "shuffle" => return values.get(1).copied(),
            "first" => return Some(values[0]),
            "xor" => return values.get(me ^ 1).copied(),
            "up" => return Some(values[me.checked_sub(1)?]),
            "down" => return values.get(me + 1).copied(),
            "rotate" if name.contains("clustered") => {
                return values.get(cluster + (me + 1) % CLUSTER).copied();
            }
            "rotate" => return Some(values[(me + 1) % values.len()]),
            _ => panic!("{name} has no reference"),
        };
        let members = match name {
            _ if name.contains("inclusive") => &values[..=me],
            _ if name.contains("exclusive") => &values[..me],
            _ if name.contains("clustered") => values.get(cluster..cluster + CLUSTER)?,
            _ => values,
        };
        Some(members.iter().copied().fold(identity, operation))
    }
}

impl Trial for Collective {
    fn source(&self, on_halves: bool) -> String {
        let (name, n, element) = (self.name, self.width.0, if on_halves { "half" } else { "float" });
        let more = match self.more {
            count if name.contains("clustered") => format!("{}, {CLUSTER}", ", 1".repeat(count - 1)),
            count => [", 1", ", 0", ", 0"][..count].concat(),
        };
        let truth = if name.ends_with("equal") { " != 0" } else { "" };
        let place = match name.starts_with("work") {
            true => "0, get_local_id(0)",
            false => "get_sub_group_id(), get_sub_group_local_id()",
        };
        format!(
            "kernel void run(global float{n} *values, global uint2 *places) {{
    size_t i = get_global_id(0);
    values[i] = convert_float{n}({name}(convert_{element}{n}(values[i]){more}){truth});
    places[i] = (uint2)({place});\n}}"
        )
    }

    fn run(&self, queue: &Queue, kernel: &Kernel) -> Result<Vec<[u16; 2]>, Error> {
        let (lanes, slots) = (self.width.1, self.width.1.next_power_of_two());
        let values = Vec::from_iter((0..ITEMS * slots).map(|index| self.value(index / slots, index % slots)));
        let (buffer, places) = (queue.buffer_of(bytemuck::cast_slice(&values))?, queue.buffer(8 * ITEMS)?);
        // SAFETY: these are its parameters, with an element for each work-item.
        unsafe {
            queue.launch(kernel, &[Argument::Buffer(&buffer), Argument::Buffer(&places)], ITEMS, Some(GROUP))
        }?;
        let actual = download::<f32>(queue, &buffer, values.len())?;
        let places = download::<[u32; 2]>(queue, &places, ITEMS)?;

        let mut pairs = Vec::new();
        for (item, &[group, me]) in places.iter().enumerate() {
            let together = |other: &usize| other / GROUP == item / GROUP && places[*other][0] == group;
            let mut members = Vec::from_iter((0..ITEMS).filter(together));
            members.sort_by_key(|&member| places[member][1]);
            for lane in 0..lanes {
                let values = Vec::from_iter(members.iter().map(|&member| self.value(member, lane)));
                let expected = self.expected(&values, me as usize);
                pairs.extend(expected.map(|expected| [expected, actual[item * slots + lane]].map(nearest)));
            }
        }
        Ok(pairs)
    }
}
