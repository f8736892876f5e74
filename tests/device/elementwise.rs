//! The device API around the operators. `halfcl conform` checks their results.

use crate::support::{Device, device, kernel};
use halfcl::elementwise::device::{Expression, Input, Kernels, Tensor};
use halfcl::elementwise::host::{self, View, ViewMut};
use halfcl::elementwise::{Element, Error, Flaw, Layout, Number, Operand, Operator};
use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::event::{CL_COMPLETE, Event, create_user_event, set_user_event_status};
use halfcl::opencl3::memory::{
    Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_ONLY, CL_MEM_READ_WRITE, CL_MEM_USE_HOST_PTR,
};
use halfcl::opencl3::types::CL_BLOCKING;
use halfcl::{Rounding, bf16, f16};

fn start(device: &Device) -> (Kernels, CommandQueue) {
    (Kernels::new(&device.context).unwrap(), CommandQueue::create_default(&device.context, 0).unwrap())
}

fn upload<T>(device: &Device, flags: u64, values: &[T]) -> Buffer<T> {
    // SAFETY: the driver only copies from the pointer.
    unsafe {
        Buffer::create(
            &device.context,
            flags | CL_MEM_COPY_HOST_PTR,
            values.len(),
            values.as_ptr().cast_mut().cast(),
        )
    }
    .unwrap()
}

fn download<T: Copy + Default, const N: usize>(
    queue: &CommandQueue,
    buffer: &Buffer<T>,
    first: usize,
) -> [T; N] {
    let mut values = [T::default(); N];
    // SAFETY: the call blocks, and the driver checks the bounds.
    unsafe { queue.enqueue_read_buffer(buffer, CL_BLOCKING, first * size_of::<T>(), &mut values, &[]) }
        .unwrap();
    values
}

#[test]
fn parts_of_one_buffer_may_be_operands_unless_they_overlap() {
    let device = device();
    let (kernels, queue) = start(&device);
    let buffer = upload(&device, CL_MEM_READ_WRITE, &Vec::from_iter(0..1024));
    let whole = Tensor::new(&buffer, Layout::contiguous(&[1024])).unwrap();
    let half = |offset| whole.with_layout(Layout::new(&[2, 2], &[4, 1], offset));
    let flaw = |left, right, output| match kernels.binary(&queue, Operator::Add, left, right, output, &[]) {
        Err(Error::Operand(operand, flaw)) => (operand, flaw),
        other => panic!("{other:?}"),
    };
    assert_eq!(flaw(half(0), half(1), half(0)), (Operand::Right, Flaw::OverlapsOutput));
    let (transposed, first_row) = (Layout::new(&[2, 2], &[1, 4], 0), Layout::contiguous(&[2]));
    for layout in [transposed, first_row] {
        assert_eq!(flaw(whole.with_layout(layout), half(2), half(0)), (Operand::Left, Flaw::OverlapsOutput));
    }
    // SAFETY: the region lies inside the buffer.
    let tail = unsafe { buffer.create_sub_buffer(CL_MEM_READ_WRITE, 512, 512) }.unwrap();
    let tail = Tensor::new(&tail, Layout::contiguous(&[2, 2])).unwrap();
    assert_eq!(flaw(tail, half(2), half(513)), (Operand::Left, Flaw::OverlapsOutput));
    let fixed = upload(&device, CL_MEM_READ_ONLY, &[0; 4]);
    assert_eq!(
        flaw(tail, tail, Tensor::new(&fixed, Layout::contiguous(&[2, 2])).unwrap()),
        (Operand::Output, Flaw::Access)
    );
    assert_eq!(kernels.cached(), 0);

    kernels.binary(&queue, Operator::Add, half(0), half(2), half(0), &[]).unwrap();
    assert_eq!(download(&queue, &buffer, 0), [2, 4, 2, 3, 10, 12, 6, 7, 8]);
}

#[test]
fn two_buffers_over_the_same_memory_are_not_an_input_and_the_output() {
    let device = device();
    let (kernels, queue) = start(&device);
    let four = Layout::contiguous(&[4]);
    let double = |input: &Buffer<i32>, output: &Buffer<i32>, offset| {
        let (input, output) =
            (Tensor::new(input, four).unwrap(), Tensor::new(output, four.at(offset)).unwrap());
        kernels.binary(&queue, Operator::Add, input, input, output, &[]).map(drop)
    };
    let refused = |outcome| matches!(outcome, Err(Error::Operand(Operand::Left, Flaw::AliasedBuffer)));

    let whole = upload(&device, CL_MEM_READ_WRITE, &Vec::from_iter(0..2048));
    // SAFETY: the regions lie inside the buffer.
    let [head, tail, tail_again] = [0, 1024, 1024]
        .map(|first| unsafe { whole.create_sub_buffer(CL_MEM_READ_WRITE, first, 1024) }.unwrap());
    assert!(refused(double(&tail, &whole, 0)) && refused(double(&whole, &tail, 0)));
    assert!(refused(double(&tail, &whole, 1024)) && refused(double(&tail, &tail_again, 4)));
    double(&tail, &head, 0).unwrap();
    assert_eq!(download(&queue, &head, 0), [2048, 2050, 2052, 2054, 4]);

    let mut memory = vec![0; 2048];
    let start = memory.as_mut_ptr().cast();
    // SAFETY: `memory` outlives both buffers, and nothing uses them.
    let [one, other] = [(); 2]
        .map(|()| unsafe { Buffer::create(&device.context, CL_MEM_USE_HOST_PTR, 2048, start) }.unwrap());
    assert!(refused(double(&one, &other, 4)));
}

#[test]
fn subnormal_factors_count_whether_or_not_the_device_flushes() {
    let device = device();
    let (kernels, queue) = start(&device);
    fn product<T: Number + Default>(on: (&Device, &Kernels, &CommandQueue), left: T, right: Input) -> T {
        let (device, kernels, queue) = on;
        let buffer = upload(device, CL_MEM_READ_WRITE, &[left]);
        let tensor = Tensor::new(&buffer, Layout::contiguous(&[1])).unwrap();
        kernels.binary(queue, Operator::Mul, tensor, right, tensor, &[]).unwrap();
        download::<T, 1>(queue, &buffer, 0)[0]
    }
    let on = (&device, &kernels, &queue);
    assert_eq!(product(on, f16::INFINITY, 1e-40.into()), f16::INFINITY);
    let power = |exponent| bf16::from_f64(2f64.powi(exponent));
    assert_eq!(product(on, power(-127), power(120).into()), power(-7));
}

/// The operators round only to nearest, so the suite does not reach the other modes.
#[test]
fn arithmetic_in_integers_rounds_in_every_mode() {
    use rustc_apfloat::{Float, Round, ieee::Single};
    const PAIRS: usize = 1024;
    const MODES: [Round; 4] =
        [Round::NearestTiesToEven, Round::TowardZero, Round::TowardPositive, Round::TowardNegative];
    let source = kernel(&format!(
        "const int modes[] = {{HCL__RTE, HCL__RTZ, HCL__RTP, HCL__RTN}};
        for (int pair = 0; pair < {PAIRS}; pair++) {{
            global uint *results = words + 3 * pair;
            float a = as_float(results[0]), b = as_float(results[1]);
            results[0] = as_uint(hcl__soft_sum(a, b, modes[pair % 4]));
            results[1] = as_uint(hcl__soft_product(a, b, modes[pair % 4]));
            results[2] = as_uint(hcl__soft_quotient(a, b, modes[pair % 4]));
        }}"
    ));
    let ends = [0, 1, 0x0080_0000, 0x3F80_0000, 0x7F7F_FFFF, 0x7F80_0000]
        .map(|bits| [bits, bits | 1 << 31])
        .concat();
    let of_ends = ends.iter().flat_map(|&a| ends.iter().flat_map(move |&b| [[a, b, 0]; MODES.len()]));
    let mut random = fastrand::Rng::with_seed(15);
    let any = std::iter::repeat_with(|| {
        let a = random.u32(..);
        [a, a ^ random.u32(..) >> random.u32(..12) ^ random.u32(..2) << 31, 0]
    });
    let inputs = Vec::from_iter(of_ends.chain(any).take(PAIRS));
    let results = device().run::<{ 3 * PAIRS }>(&source, "", inputs.concat().try_into().unwrap());
    for ((input, actual), mode) in inputs.iter().zip(results.chunks(3)).zip(MODES.into_iter().cycle()) {
        let [a, b, _] = input.map(|bits| Single::from_bits(bits.into()));
        for (right, &actual) in [a.add_r(b, mode), a.mul_r(b, mode), a.div_r(b, mode)].iter().zip(actual) {
            let both_nan = right.value.is_nan() && f32::from_bits(actual).is_nan();
            assert!(both_nan || right.value.to_bits() == actual.into(), "{input:x?} {mode:?}: {actual:x}");
        }
    }
}

#[test]
fn doubles_are_cast_exactly_or_refused_by_name() {
    let device = device();
    let (kernels, queue) = start(&device);
    let floats = upload(&device, CL_MEM_READ_WRITE, &[-f32::from_bits(1)]);
    let doubles = upload(&device, CL_MEM_READ_WRITE, &[0.0f64]);
    let one = Layout::contiguous(&[1]);
    let (input, output) = (Tensor::new(&floats, one).unwrap(), Tensor::new(&doubles, one).unwrap());
    match kernels.cast(&queue, input, output, halfcl::Rounding::Rte, &[]) {
        Ok(_) => assert_eq!(download(&queue, &doubles, 0), [-(2f64.powi(-149))]),
        Err(error @ Error::Operand(Operand::Output, Flaw::Type { .. })) if !device.info.fp64 => {
            assert_eq!(error.to_string(), "the output is f64, but this operation needs a device with doubles")
        }
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn threads_share_one_kernel_for_all_shapes_of_a_class() {
    let device = device();
    let (kernels, _) = start(&device);
    let buffers = [0, 1, 2, 3].map(|_| upload(&device, CL_MEM_READ_WRITE, &[0; 64]));
    let queues = [0, 1, 2, 3].map(|_| CommandQueue::create_default(&device.context, 0).unwrap());
    // Oclgrind cannot run two kernels at once.
    let turn = device.is_oclgrind().then(|| std::sync::Mutex::new(()));
    std::thread::scope(|scope| {
        for (step, (buffer, queue)) in (1..).zip(buffers.iter().zip(&queues)) {
            let (kernels, turn) = (&kernels, &turn);
            scope.spawn(move || {
                let _turn = turn.as_ref().map(|turn| turn.lock());
                for len in 1..=64 {
                    let tensor = Tensor::new(buffer, Layout::contiguous(&[len])).unwrap();
                    kernels.binary(queue, Operator::Add, tensor, step, tensor, &[]).unwrap();
                }
                assert_eq!(
                    download::<i32, 64>(queue, buffer, 0),
                    std::array::from_fn(|place| step * (64 - place as i32))
                );
            });
        }
    });
    assert_eq!(kernels.cached(), 1);
}

#[test]
fn a_call_returns_before_what_it_waits_for() {
    let device = device();
    let (kernels, queue) = start(&device);
    let buffer = upload(&device, CL_MEM_READ_WRITE, &[1.0f32; 2]);
    let gate = Event::new(create_user_event(device.context.get()).unwrap());
    let events = [2, 0].map(|len| {
        let tensor = Tensor::new(&buffer, Layout::contiguous(&[len])).unwrap();
        kernels.binary(&queue, Operator::Div, 3.0, tensor, tensor, &[&gate]).unwrap()
    });
    assert!(events.iter().all(|event| event.command_execution_status().unwrap().0 != CL_COMPLETE));
    set_user_event_status(gate.get(), CL_COMPLETE).unwrap();
    assert_eq!(download(&queue, &buffer, 0), [3.0; 2]);
}

#[test]
fn a_callers_expression_has_the_prelude_and_stays_an_expression() {
    let device = device();
    let (kernels, queue) = start(&device);
    // SAFETY: none of these touches memory.
    let expression = |text| unsafe { Expression::new(text) };
    let buffer = upload(&device, CL_MEM_READ_WRITE, &[3.0f32, 9.0, -1.0, 64.0, 10.0, 20.0]);
    let tensor = Tensor::new(&buffer, Layout::contiguous(&[4])).unwrap();
    let pair = tensor.with_layout(Layout::contiguous(&[2]).at(4));
    let text = "(a > 0) * b + ilogb(a) /* INDEX; } */ + hcl_convert_float(hcl_floor(hcl_convert_half(a / 2))) // floatN";
    kernels.expression(&queue, &expression(text).unwrap().tiled(), tensor, pair, tensor, &[]).unwrap();
    assert_eq!(download(&queue, &buffer, 0), [12.0, 27.0, -1.0, 58.0]);

    for text in ["", "a); } void f() { (0", "a) + (b", "a\n#define b", "({ a; })", "a <% b", "a \"b\""] {
        assert!(matches!(expression(text), Err(Error::Expression(_))), "{text}");
    }
    let error =
        kernels.expression(&queue, &expression("a + left").unwrap(), tensor, 0.0, tensor, &[]).unwrap_err();
    assert!(error.to_string().contains("undeclared identifier 'left'"), "{error}");
}

#[test]
#[ignore = "needs a buffer of over 4 GiB; scripts/test-exhaustive runs it"]
fn more_than_2_to_the_32_elements() {
    let device = device();
    let (kernels, queue) = start(&device);
    let (rows, columns) = ((1 << 22) + 3, 1031);
    let buffer = upload(&device, CL_MEM_READ_WRITE, &vec![1u8; rows * columns + 1]);
    let steps = upload(&device, CL_MEM_READ_ONLY, &Vec::from_iter((0..rows).map(|row| (row % 101) as i8)));
    let steps = Tensor::new(&steps, Layout::contiguous(&[rows, 1])).unwrap();
    let tensor = Tensor::of(&buffer, Element::I8, Layout::contiguous(&[rows, columns])).unwrap();
    kernels.binary(&queue, Operator::Add, tensor, steps, tensor, &[]).unwrap();
    kernels.binary(&queue, Operator::Add, tensor, 2, tensor, &[]).unwrap();
    for first in [0, (1 << 31) - 2000, (1 << 32) - 2000, rows * columns + 1 - 4096] {
        let expected =
            |place: usize| if place < rows * columns { (place / columns % 101) as u8 + 3 } else { 1 };
        let wrong = (first..)
            .zip(download::<u8, 4096>(&queue, &buffer, first))
            .find(|&(place, value)| value != expected(place));
        assert_eq!(wrong, None);
    }
}

/// Checks that `call` copies the elements of `layout` in order, and writes nothing else.
fn assert_copies<T: Number + Default + PartialEq + std::fmt::Debug>(
    (device, queue): (&Device, &CommandQueue),
    layout: Layout,
    number: fn(usize) -> T,
    call: impl Fn(Tensor, Tensor) -> Result<Event, Error>,
) {
    const LEN: usize = 1 << 15;
    let input = Vec::from_iter((0..LEN).map(number));
    let (from, to) = (upload(device, 0, &input), upload(device, 0, &[T::default(); LEN]));
    let output = Tensor::new(&to, Layout::contiguous(layout.shape())).unwrap();
    call(Tensor::new(&from, layout).unwrap(), output).unwrap();
    let along = |places: Vec<usize>, (&extent, &stride): (&usize, &isize)| {
        let row = |place: usize| (0..extent as isize).map(move |step| place.strict_add_signed(step * stride));
        Vec::from_iter(places.into_iter().flat_map(row))
    };
    let places = layout.shape().iter().zip(layout.strides()).fold(vec![layout.offset()], along);
    let expected = places.into_iter().map(number).chain(std::iter::repeat(T::default()));
    assert!(download::<T, LEN>(queue, &to, 0).into_iter().eq(expected.take(LEN)), "{layout:?}");
}

#[test]
fn tiles_and_short_rows_are_right_at_their_edges() {
    let device = device();
    let ((kernels, queue), most) = (start(&device), if device.is_oclgrind() { 1 } else { usize::MAX });
    let tiles =
        [(16, 16), (17, 31), (63, 129), (64, 160), (97, 47)].into_iter().flat_map(|(lines, columns)| {
            let (stride, plane) = (lines as isize, (lines * columns) as isize);
            [(stride, 0), (-stride, lines * (columns - 1))]
                .map(|(stride, offset)| Layout::new(&[2, lines, columns], &[plane + 3, 1, stride], offset))
        });
    let rows = (2..=17).map(|extent| Layout::new(&[3, 200, extent], &[4001, 19, 1], 1));
    for layout in tiles.take(most).chain(rows.take(most)) {
        let add =
            |input: Tensor, output: Tensor| kernels.binary(&queue, Operator::Add, 0, input, output, &[]);
        let cast = |input: Tensor, output: Tensor| kernels.cast(&queue, input, output, Rounding::Rte, &[]);
        assert_copies((&device, &queue), layout, |place| (place % 251) as i8, add);
        if layout.strides()[1] == 1 {
            assert_copies((&device, &queue), layout, |place| place as f32, cast);
            if device.info.fp64 {
                assert_copies((&device, &queue), layout, |place| place as f64, cast);
            }
        }
    }
}

#[test]
fn every_gate_of_halves_has_the_hosts_product() {
    const GATES: usize = 1 << 16;
    let device = device();
    let ((kernels, queue), step) = (start(&device), if device.is_oclgrind() { 251 } else { 1 });
    let gates = Vec::from_iter((0..=u16::MAX).step_by(step).map(f16::from_bits));
    let layout = Layout::contiguous(&[gates.len()]);
    let (from, to) = (upload(&device, 0, &gates), upload(&device, 0, &[f16::ZERO; GATES]));
    let [input, output] = [&from, &to].map(|buffer| Tensor::new(buffer, layout).unwrap());
    for factor in [f16::MAX, f16::NEG_INFINITY, f16::ZERO, -f16::MIN_POSITIVE_SUBNORMAL, f16::PI] {
        let mut expected = gates.clone();
        host::binary(
            Operator::MulSilu,
            factor,
            View::new(&gates, layout),
            ViewMut::new(&mut expected, layout),
        )
        .unwrap();
        kernels.binary(&queue, Operator::MulSilu, factor, input, output, &[]).unwrap();
        let actual = download::<f16, GATES>(&queue, &to, 0);
        let wrong = (0..gates.len()).find(|&place| actual[place].to_bits() != expected[place].to_bits());
        assert_eq!(wrong.map(|place| gates[place]), None, "times {factor}");
    }
}
