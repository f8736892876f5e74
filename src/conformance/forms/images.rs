//! Reads and writes of every pixel of a small image of halves.

use super::trial::{Trial, download, nearest};
use crate::device::Error;
use crate::device::queue::{Argument, Queue};
use crate::f16;
use opencl3::kernel::Kernel;
use opencl3::memory::*;
use opencl3::types::{CL_BLOCKING, cl_image_desc, cl_image_format};
use std::ptr::null_mut;

const SIDE: usize = 4;

pub struct Access {
    writes: bool,
    access: &'static str,
    image: &'static str,
    sampled: bool,
    place: &'static str,
}

impl Access {
    pub fn new(name: &str, parameters: &[Vec<&'static str>]) -> Self {
        let sampled = parameters[1][0] == "sampler_t";
        let (access, image, place) =
            (parameters[0][0], parameters[0][1], parameters[1 + usize::from(sampled)][0]);
        Self { writes: name.starts_with("write"), access, image, sampled, place }
    }

    /// The image's type, and how many coordinates it has.
    fn kind(&self) -> (u32, usize) {
        match self.image {
            "image1d_t" => (CL_MEM_OBJECT_IMAGE1D, 1),
            "image1d_buffer_t" => (CL_MEM_OBJECT_IMAGE1D_BUFFER, 1),
            "image1d_array_t" => (CL_MEM_OBJECT_IMAGE1D_ARRAY, 2),
            "image2d_t" => (CL_MEM_OBJECT_IMAGE2D, 2),
            "image2d_array_t" => (CL_MEM_OBJECT_IMAGE2D_ARRAY, 3),
            _ => (CL_MEM_OBJECT_IMAGE3D, 3),
        }
    }
}

impl Trial for Access {
    fn source(&self, on_halves: bool) -> String {
        let Self { access, image, place, .. } = self;
        let (letter, element) = if on_halves { ('h', "half") } else { ('f', "float") };
        let coordinates =
            [format!("i % {SIDE}"), format!("i / {SIDE} % {SIDE}"), format!("i / {SIDE} / {SIDE}, 0")];
        let place = format!("({place})({})", coordinates[..self.kind().1].join(", "));
        let sampler = if self.sampled { "nearest, " } else { "" };
        let statement = match self.writes {
            true => format!("write_image{letter}(image, {place}, convert_{element}4(pixels[i]));"),
            false => format!("pixels[i] = convert_float4(read_image{letter}(image, {sampler}{place}));"),
        };
        format!(
            "#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
kernel void run(global float4 *pixels, {access} {image} image) {{ int i = get_global_id(0); {statement} }}"
        )
    }

    fn run(&self, queue: &Queue, kernel: &Kernel) -> Result<Vec<[u16; 2]>, Error> {
        let (image_type, dimensions) = self.kind();
        let region = [0, 1, 2].map(|axis| if axis < dimensions { SIDE } else { 1 });
        let len = 4 * region.iter().product::<usize>();
        // Normal numbers of both signs: OpenCL lets an image flush the others.
        let halves = Vec::from_iter((0..len as u16).map(|index| (0x0400 + index * 119) | index << 15));
        let floats = Vec::from_iter(
            halves.iter().map(|&bits| if self.writes { f16::from_bits(bits).to_f32() } else { 0.0 }),
        );
        let (pixels, backing) = (queue.buffer_of(bytemuck::cast_slice(&floats))?, queue.buffer(2 * len)?);
        let format = cl_image_format { image_channel_order: CL_RGBA, image_channel_data_type: CL_HALF_FLOAT };
        let description = cl_image_desc {
            image_type,
            image_width: SIDE,
            image_height: SIDE,
            image_depth: SIDE,
            image_array_size: SIDE,
            image_row_pitch: 0,
            image_slice_pitch: 0,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: if image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER { backing.get() } else { null_mut() },
        };
        let mut contents = if self.writes { vec![0; len] } else { halves.clone() };
        let (origin, region, data) = ([0; 3], region.as_ptr(), contents.as_mut_ptr().cast());
        // SAFETY: both transfers block, and `contents` holds the region. The kernel has a work-item for each pixel.
        unsafe {
            let mut image =
                Image::create(&queue.context, CL_MEM_READ_WRITE, &format, &description, null_mut())?;
            queue.queue.enqueue_write_image(
                &mut image,
                CL_BLOCKING,
                origin.as_ptr(),
                region,
                0,
                0,
                data,
                &[],
            )?;
            kernel.set_arg(1, &image.get())?;
            queue.launch(kernel, &[Argument::Buffer(&pixels)], len / 4, None)?;
            queue.queue.enqueue_read_image(&image, CL_BLOCKING, origin.as_ptr(), region, 0, 0, data, &[])?;
        }
        let actual = if self.writes {
            contents
        } else {
            download(queue, &pixels, len)?.into_iter().map(nearest).collect()
        };
        Ok(halves.into_iter().zip(actual).map(<[u16; 2]>::from).collect())
    }
}
