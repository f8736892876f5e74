//! Builds the kernel of a class, for work-groups that it can run in.

use super::source::{Class, Schedule};
use super::tuning::Tuning;
use crate::{Error, build_program};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::kernel::Kernel;
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::program::Program;
use std::ptr;

pub struct Built {
    pub kernel: Kernel,
    pub schedule: Schedule,
    pub table: Option<Buffer<u8>>,
}

impl Built {
    pub fn new(context: &Context, class: &Class, tuning: Tuning) -> Result<Self, Error> {
        Self::within(context, class, tuning, |kernel| {
            let least = |most: usize, &device| Ok(most.min(kernel.get_work_group_size(device)?));
            context.devices().iter().try_fold(usize::MAX, least)
        })
    }

    /// A kernel that needs many registers allows fewer work-items than its device does. That is known only
    /// once it is built, and the size of a group is part of its source.
    fn within(
        context: &Context,
        class: &Class,
        mut tuning: Tuning,
        most_items: impl Fn(&Kernel) -> Result<usize, Error>,
    ) -> Result<Self, Error> {
        loop {
            let program = build_program(context, &class.source(tuning), class.options(tuning))?;
            let (kernel, schedule) = (Kernel::create(&program, "run")?, class.schedule(tuning));
            let most = most_items(&kernel)?.max(1);
            if schedule.group <= most {
                let table = class
                    .table_entry(tuning)
                    .map(|(entry, _)| table(context, &program, entry.bytes(), class.lanes));
                return Ok(Self { kernel, schedule, table: table.transpose()? });
            }
            tuning = tuning.within(most);
        }
    }
}

/// The table that the kernel `fill` of `program` makes, with entries of so many `bytes`.
fn table(context: &Context, program: &Program, bytes: usize, lanes: usize) -> Result<Buffer<u8>, Error> {
    const ENTRIES: usize = 1 << 16;
    let fill = Kernel::create(program, "fill")?;
    // SAFETY: the buffer is the kernel's one parameter, and has `lanes` entries for each work-item.
    unsafe {
        let queue = CommandQueue::create(context, context.default_device(), 0)?;
        let table = Buffer::create(context, CL_MEM_READ_WRITE, ENTRIES * bytes, ptr::null_mut())?;
        fill.set_arg(0, &table.get())?;
        queue
            .enqueue_nd_range_kernel(fill.get(), 1, ptr::null(), &(ENTRIES / lanes), ptr::null(), &[])?
            .wait()?;
        Ok(table)
    }
}

#[test]
fn a_kernel_that_allows_few_work_items_is_built_again_for_them() {
    use super::{Shape, access::Access, formula::Formula};
    let device = crate::device::default_device().unwrap();
    let context = device.context().unwrap();
    let class = Class {
        formula: Formula::Cast { mode: crate::Rounding::Rte, saturates: false },
        elements: [crate::elementwise::Element::F32; 3],
        accesses: [Access::Dense, Access::Scalar, Access::Dense],
        lanes: 4,
        short_rows: false,
        transposed: false,
        wide: false,
        soft: false,
    };
    let tuning = Tuning { shape: Shape::Steps, ..Tuning::of(&context).unwrap() };
    let Built { kernel, schedule, .. } = Built::within(&context, &class, tuning, |_| Ok(24)).unwrap();
    assert_eq!(schedule.group, 16);
    assert_eq!(kernel.get_compile_work_group_size(device.device.id()).unwrap(), [16, 1, 1]);
}
