//! The cases of the half built-ins that take an image, an event or a group. Each is a small kernel of its own.

mod copies;
mod groups;
mod images;
mod trial;

use super::difference::{Difference, Value};
use super::tally::Tally;
use crate::catalog::{self, Form};
use crate::device::queue::Queue;
use crate::device::{DeviceInfo, Error, build_plain, build_program};
use crate::reference::Format;
use opencl3::kernel::Kernel;
use trial::Trial;

#[derive(Clone)]
pub struct FormCase {
    pub name: &'static str,
    form: &'static Form,
}

impl FormCase {
    /// The forms of `as_` are left to the cases of `reinterpret`, which every driver has.
    pub fn all() -> impl Iterator<Item = Self> {
        let functions = catalog::functions().iter().filter(|function| !function.name.starts_with("as_"));
        functions.flat_map(|function| function.forms.iter().map(|form| Self { name: &function.name, form }))
    }

    /// The type of each parameter, in words.
    fn parameters(&self) -> Vec<Vec<&'static str>> {
        let list = self.form.head.split(['(', ')']).nth(1).unwrap_or_default();
        let words = |parameter: &'static str| {
            let (words, _name) = parameter.trim().rsplit_once(' ').unwrap_or_default();
            words
                .split(' ')
                .map(|word| word.trim_start_matches('_'))
                .filter(|word| *word != "const")
                .collect()
        };
        list.split(',').map(words).collect()
    }

    pub fn id(&self) -> String {
        let parameters = Vec::from_iter(self.parameters().iter().map(|words| words.join(".")));
        format!("{}({})", self.name, parameters.join(","))
    }

    pub fn run(&self, device: &DeviceInfo, queue: &Queue) -> Result<Tally, Error> {
        let parameters = self.parameters();
        let trial: Box<dyn Trial> = match self.name {
            "read_imageh" | "write_imageh" => Box::new(images::Access::new(self.name, &parameters)),
            name if name.starts_with("async") || name == "prefetch" => {
                Box::new(copies::Transfer::new(name, &parameters))
            }
            name => Box::new(groups::Collective::new(name, &parameters)),
        };
        let options = format!("-w -cl-std=CL{}", device.languages.last().unwrap_or(&"1.2"));
        let ours = format!("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{}", trial.source(true));
        let run = |program| trial.run(queue, &Kernel::create(&program, "run")?);
        let tally = build_program(&queue.context, &ours, &options).and_then(run).map(judge);
        if tally.as_ref().is_ok_and(|tally| tally.wrong == 0) {
            return tally;
        }
        // Ours rests on the driver's own function, which it may lack, or have wrong.
        match build_plain(&queue.context, &trial.source(false), &options).and_then(run).map(judge) {
            Ok(twin) if twin.wrong == 0 => tally,
            Ok(_) => Ok(Tally::not_run("the driver's own function is wrong on other types")),
            Err(_) => Ok(Tally::not_run("the driver does not have the function on other types")),
        }
    }
}

/// Each pair is a right half and the device's.
fn judge(pairs: Vec<[u16; 2]>) -> Tally {
    let wrong = || pairs.iter().filter(|[expected, actual]| expected != actual);
    let difference = |pair: &[u16; 2]| {
        let [expected, actual] = pair.map(|bits| Value::new(bits.into(), 2, Some(Format::F16)));
        Difference { inputs: Vec::new(), expected, actual }
    };
    Tally {
        checked: pairs.len() as u64,
        wrong: wrong().count() as u64,
        first_wrong: wrong().next().map(difference),
        ..Tally::default()
    }
}
