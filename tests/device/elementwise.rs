//! The device API around the operators. `halfcl conform` checks their results.

use crate::support::{Device, device};
use halfcl::elementwise::device::{Expression, Kernels, Tensor};
use halfcl::elementwise::{Element, Error, Flaw, Layout, Operand, Operator};
use halfcl::opencl3::command_queue::CommandQueue;
use halfcl::opencl3::event::{CL_COMPLETE, Event, create_user_event, set_user_event_status};
use halfcl::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, CL_MEM_READ_ONLY, CL_MEM_READ_WRITE};
use halfcl::opencl3::types::CL_BLOCKING;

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
fn doubles_are_cast_exactly_or_refused_by_name() {
    let device = device();
    let (kernels, queue) = start(&device);
    let floats = upload(&device, CL_MEM_READ_WRITE, &[-f32::from_bits(1)]);
    let doubles = upload(&device, CL_MEM_READ_WRITE, &[0.0f64]);
    let one = Layout::contiguous(&[1]);
    let (input, output) = (Tensor::new(&floats, one).unwrap(), Tensor::new(&doubles, one).unwrap());
    match kernels.cast(&queue, input, output, halfcl::Rounding::Rte, &[]) {
        Ok(_) => assert_eq!(download(&queue, &doubles, 0), [-(2f64.powi(-149))]),
        Err(Error::Operand(Operand::Output, Flaw::Type { .. })) => assert!(!device.info.fp64),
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
    let turn = device.info.name.contains("Oclgrind").then(|| std::sync::Mutex::new(()));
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
