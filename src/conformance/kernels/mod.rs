//! The cases of `reproducible`: whole kernels from a seeded generator, which use only OpenCL's own names.

mod generate;
mod interpret;
mod syntax;

use super::difference::{Difference, Value};
use super::tally::Tally;
use crate::device::queue::{Argument, Queue};
use crate::device::{DeviceInfo, Error, build_program};
use crate::reference::Format;
use opencl3::kernel::Kernel;
use syntax::{CLUSTER, ITEMS, LONG_LOOP};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// In a plain run, and in an exhaustive one.
const COUNTS: [u64; 2] = [48, 10_000];

#[derive(Clone, Copy)]
pub struct KernelCase {
    number: u64,
}

impl KernelCase {
    pub fn all(exhaustive: bool) -> impl Iterator<Item = Self> {
        (0..COUNTS[usize::from(exhaustive)]).map(|number| Self { number })
    }

    pub fn is_only_exhaustive(self) -> bool {
        self.number >= COUNTS[0]
    }

    pub fn has_halves(self) -> bool {
        self.number % 2 == 1
    }

    pub fn id(self) -> String {
        format!("kernel-{:04}", self.number)
    }

    /// What stands in front of the kernel, and its options. These take turns, in periods that share no factor.
    fn setting(self) -> (String, String) {
        let loose = ["", "-cl-fast-relaxed-math", "-cl-mad-enable -cl-no-signed-zeros -cl-denorms-are-zero"];
        let lines = [
            (self.number.is_multiple_of(7), "#define HALFCL_REPRODUCIBLE\n"),
            (self.number.is_multiple_of(5), "#pragma OPENCL FP_CONTRACT ON\n"),
            (self.has_halves(), "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"),
        ];
        let switch = if lines[0].0 { "" } else { "-DHALFCL_REPRODUCIBLE" };
        let front = lines.iter().filter(|line| line.0).map(|line| line.1).collect();
        (front, format!("-w {} {switch}", loose[self.number as usize % loose.len()]))
    }

    fn problem(self, seed: u64, needs_suffixes: bool) -> (syntax::Program, Vec<f32>) {
        let seed = xxh3_64_with_seed(&self.number.to_le_bytes(), seed);
        let mut random = fastrand::Rng::with_seed(!seed);
        let draw = |_| match random.u8(..32) {
            0 => 0.0,
            1 => -0.0,
            2 => random.i8(..).into(),
            _ => random.f32() * 4.0 - 1.5,
        };
        let input = (0..ITEMS + generate::MOST_OFFSET + LONG_LOOP + 16).map(draw).collect();
        (generate::program(seed, self.has_halves(), needs_suffixes), input)
    }

    pub fn run(self, device: &DeviceInfo, queue: &Queue, seed: u64) -> Result<Tally, Error> {
        let ((program, input), (front, options)) =
            (self.problem(seed, device.name.starts_with("Oclgrind")), self.setting());
        let source = format!("{front}{program}");
        let quoted = format!("with {options:?}, the kernel was\n{source}");
        let kernel = match build_program(&queue.context, &source, &options) {
            Ok(built) => Kernel::create(&built, "run")?,
            Err(error) => return Ok(Tally::fault(format!("{error}\n{quoted}"))),
        };
        let (expected, met_subnormal) = interpret::run(&program, &input);
        let (input, bytes) = (queue.buffer_of(bytemuck::cast_slice(&input))?, size_of_val(&*expected));
        // Which NaN an operator gives is left to the device.
        let plain =
            |value: &f32| if value.is_nan() { Format::F32.quiet_nan() } else { value.to_bits().into() };
        let mut tally = Tally::default();
        for group in [CLUSTER << (self.number / 2 % 4), ITEMS] {
            let output = queue.buffer_of(&vec![0; bytes])?;
            let arguments = [Argument::Buffer(&input), Argument::Buffer(&output), Argument::Uint(LONG_LOOP)];
            // SAFETY: these are the kernel's parameters, and the interpreter has read and written as far as it does.
            unsafe { queue.launch(&kernel, &arguments, ITEMS, Some(group)) }?;
            let actual = queue.inspect(&output, bytes, |bytes| {
                Vec::from_iter(bytemuck::cast_slice(bytes).iter().map(plain))
            })?;
            let wrong = Vec::from_iter(
                expected
                    .iter()
                    .map(plain)
                    .zip(&actual)
                    .enumerate()
                    .filter(|(_, (right, actual))| right != *actual),
            );
            let difference = wrong.first().map(|&(place, (expected, &actual))| {
                let [expected, actual] =
                    [expected, actual].map(|bits| Value::new(bits, 4, Some(Format::F32)));
                Difference { inputs: vec![Value::new(place as u64, 4, None)], expected, actual }
            });
            let (checked, count) = (actual.len() as u64, wrong.len() as u64);
            let digest = Some(xxh3_64_with_seed(bytemuck::cast_slice(&actual), self.number));
            tally.merge(match met_subnormal && !device.float_subnormals {
                true => {
                    Tally { checked, digest, allowed: count, first_allowed: difference, ..Tally::default() }
                }
                false => {
                    let fault = (count > 0).then(|| {
                        format!("the input is a place in the output; in groups of {group}, {quoted}")
                    });
                    Tally {
                        checked,
                        digest,
                        wrong: count,
                        first_wrong: difference,
                        fault,
                        ..Tally::default()
                    }
                }
            });
        }
        Ok(tally)
    }
}

#[test]
fn most_results_are_numbers_that_depend_on_the_work_item() {
    let (mut telling, mut all) = (0, 0);
    for case in KernelCase::all(true).take(300) {
        let (program, input) = case.problem(0, false);
        let (output, _) = interpret::run(&program, &input);
        let firsts = Vec::from_iter(output.iter().step_by(16));
        let pairs = firsts.iter().zip(&firsts[program.variables.len()..]);
        (telling, all) =
            (telling + pairs.clone().filter(|(a, b)| a.is_finite() && a != b).count(), all + pairs.count());
    }
    assert!(4 * telling > 3 * all, "{telling} of {all}");
}

/// The cases can fail: without the switch, some of them do.
#[test]
fn without_the_switch_a_device_gives_other_bits() {
    let queue = Queue::new(&crate::device::default_device().unwrap()).unwrap();
    let differs = |case: KernelCase| {
        let (program, input) = case.problem(0, false);
        let (expected, _) = interpret::run(&program, &input);
        let options = "-w -cl-single-precision-constant";
        let kernel =
            Kernel::create(&build_program(&queue.context, &program.to_string(), options).unwrap(), "run")
                .unwrap();
        let [input, output] =
            [&input, &expected].map(|floats| queue.buffer_of(bytemuck::cast_slice(floats)).unwrap());
        let arguments = [Argument::Buffer(&input), Argument::Buffer(&output), Argument::Uint(LONG_LOOP)];
        // SAFETY: as in `run`.
        unsafe { queue.launch(&kernel, &arguments, ITEMS, Some(ITEMS)) }.unwrap();
        let differs = |bytes: &[u8]| {
            bytemuck::cast_slice::<u8, f32>(bytes).iter().zip(&expected).any(|(a, b)| (a - b).abs() > 0.0)
        };
        queue.inspect(&output, size_of_val(&*expected), differs).unwrap()
    };
    assert!(KernelCase::all(false).filter(|case| !case.has_halves()).any(differs));
}
