//! The element-wise operators beside a kernel that copies as many bytes, and a small call beside a bare launch.

use super::cell::Input;
use super::report::Row;
use super::rig::Rig;
use super::timing::interleave;
use crate::Rounding;
use crate::catalog::Module;
use crate::conformance::operators::Work;
use crate::device::queue::Argument;
use crate::device::{Error, build_plain};
use crate::elementwise::device::{Kernels, Tensor};
use crate::elementwise::{self, Channels, Element, Function, Layout, Operator};
use opencl3::kernel::Kernel;
use std::time::Instant;

const SMALL_CALL: &str = "small call";

pub struct OperatorCell {
    pub name: &'static str,
    work: Work,
    /// Of the inputs, and of the output.
    elements: [Element; 2],
    /// The left operand, whose shape the output has, and the right one; for about so many elements.
    layouts: fn(usize) -> [Layout; 2],
}

pub fn all() -> Vec<OperatorCell> {
    use Element::*;
    let dense: fn(usize) -> [Layout; 2] = |count| [Layout::contiguous(&[count]); 2];
    let cell = |name, work, elements, layouts| OperatorCell { name, work, elements, layouts };
    let on =
        |name, operator: Operator, element| cell(name, Work::Binary(operator.into()), [element; 2], dense);
    let shaped =
        |name, operator: Operator, layouts| cell(name, Work::Binary(operator.into()), [F16; 2], layouts);
    let cast = |name, elements| cell(name, Work::Cast(Rounding::Rte), elements, dense);
    fn pair(left: &[usize], right: &[usize]) -> [Layout; 2] {
        [left, right].map(Layout::contiguous)
    }
    fn prelu(channels: Channels, count: usize) -> [Layout; 2] {
        let images = (count >> 20).max(1);
        [channels.tensor([images, 64, count / images / 64 / 64, 64]), channels.per_channel(64)]
    }
    vec![
        on("add f16", Operator::Add, F16),
        on("mul f16", Operator::Mul, F16),
        on("div f16", Operator::Div, F16),
        on("mul-silu f16", Operator::MulSilu, F16),
        on("add bf16", Operator::Add, Bf16),
        on("add f32", Operator::Add, F32),
        on("add i32", Operator::Add, I32),
        cell("scaled add i8", Work::Binary(Operator::Add.scaled(0.02, 0.03, 0.05)), [I8; 2], dense),
        cell("gelu f16", Work::Unary(Function::Gelu), [F16; 2], dense),
        cast("f16 to f32", [F16, F32]),
        cast("f32 to f16", [F32, F16]),
        cast("e4m3 to f32", [E4m3, F32]),
        cast("f32 to e4m3", [F32, E4m3]),
        shaped("row broadcast", Operator::Add, |count| pair(&[count / 4096, 4096], &[4096])),
        shaped("column broadcast", Operator::Add, |count| pair(&[count / 4096, 4096], &[count / 4096, 1])),
        shaped("prelu nchw", Operator::Prelu, |count| prelu(Channels::Nchw, count)),
        shaped("prelu nhwc", Operator::Prelu, |count| prelu(Channels::Nhwc, count)),
        shaped("prelu packed", Operator::Prelu, |count| prelu(Channels::Packed, count)),
        shaped("transposed", Operator::Add, |count| {
            let rows = 1 << (count.ilog2() / 2);
            [
                Layout::contiguous(&[rows, count / rows]),
                Layout::contiguous(&[count / rows, rows]).transposed(),
            ]
        }),
        shaped("inner extent 3", Operator::Add, |count| pair(&[count / 3, 3], &[3])),
        shaped("primes", Operator::Add, |count| pair(&[count / 4099, 4099], &[4099])),
        shaped("rank 6", Operator::Add, |count| pair(&[count / 15015, 3, 5, 7, 11, 13], &[3, 1, 7, 1, 13])),
        shaped("misaligned", Operator::Add, |count| [Layout::contiguous(&[count - 8]).at(1); 2]),
        shaped(SMALL_CALL, Operator::Add, |_| pair(&[16, 64], &[64])),
    ]
}

impl Rig {
    pub(super) fn time_operator(&mut self, cell: &OperatorCell) -> Result<Row, Error> {
        let [input, output] = cell.elements;
        self.fill_input(Input::Binades(input.format().unwrap_or(crate::reference::Format::F32)))?;
        let [left, right] = (cell.layouts)(self.elements);
        let count = |layout: &Layout| layout.shape().iter().product::<usize>();
        let right_count = if matches!(cell.work, Work::Binary(_)) { count(&right) } else { 0 };
        let bytes = (count(&left) + right_count) * input.bytes() + count(&left) * output.bytes();

        let (kernels, queue) = (Kernels::new(&self.queue.context)?, &self.queue.queue);
        let a = Tensor::of(&self.input, input, left)?;
        let b = a.with_layout(right.at(self.elements + right.offset()));
        let out = Tensor::of(&self.output, output, Layout::contiguous(left.shape()))?;
        let ours = || {
            let launched = match cell.work {
                Work::Binary(operation) => kernels.binary(queue, operation, a, b, out, &[]),
                Work::Unary(function) => kernels.unary(queue, function, a, out, &[]),
                Work::Cast(mode) => kernels.cast(queue, a, out, mode, &[]),
                Work::CastSat(mode) => kernels.cast_sat(queue, a, out, mode, &[]),
            };
            launched.map_err(|error| match error {
                elementwise::Error::Device(error) => error,
                other => unreachable!("the cell {} is faulty: {other}", cell.name),
            })
        };

        let words = if self.gpu { 4 } else { 16 };
        let source = format!(
            "kernel void run(global const uint{words} *in, global uint{words} *out) {{ out[get_global_id(0)] = in[get_global_id(0)]; }}"
        );
        let kernel = Kernel::create(&build_plain(&self.queue.context, &source, "")?, "run")?;
        let items = (bytes / (8 * words)).next_multiple_of(if cell.name == SMALL_CALL { 1 } else { 256 });
        let arguments = [Argument::Buffer(&self.input), Argument::Buffer(&self.output)];
        // SAFETY: these are its parameters, and each buffer holds more than half of the bytes.
        let copy = || unsafe { self.queue.launch(&kernel, &arguments, items, None) };
        let launch = |rival| if rival == 0 { ours() } else { copy() };

        if cell.name == SMALL_CALL {
            const CALLS: usize = 200;
            let timings = interleave(2, |rival| {
                let start = Instant::now();
                (0..CALLS).try_for_each(|_| launch(rival).map(drop))?;
                queue.finish()?;
                Ok(start.elapsed().as_secs_f64() / CALLS as f64)
            })?;
            return Ok(Row::new(
                cell.name,
                SMALL_CALL,
                count(&left),
                timings[0],
                [None, Some(timings[1]), None],
            ));
        }
        let timings = interleave(2, |rival| self.clock.time(|| launch(rival)))?;
        let row = Row::new(
            cell.name,
            Module::Elementwise.name(),
            count(&left),
            timings[0],
            [None, Some(timings[1]), None],
        );
        Ok(Row { bytes: Some(bytes), ..row })
    }
}
