//! Reads and writes of images, as those of floats with an exact conversion beside them.

use super::row::{bits, halves, of_forms};
use crate::catalog::{Form, Function, Others, Width};

const IMAGES: &str = "defined(__IMAGE_SUPPORT__)";
const SINCE_1_2: &str = "__OPENCL_C_VERSION__ >= 120";
/// NVIDIA has these in 3.0 without saying so.
const READ_WRITE: &str = "(__OPENCL_C_VERSION__ == 200 || defined(__opencl_c_read_write_images) \
    || (defined(__NV_CL_C_VERSION) && __OPENCL_C_VERSION__ > 200))";
/// NVIDIA names the extension in 1.1 too, where it lacks the function.
const WRITES_3D: &str = "(defined(cl_khr_3d_image_writes) || defined(__opencl_c_3d_image_writes)) \
    && (!defined(__NV_CL_C_VERSION) || __OPENCL_C_VERSION__ >= 120)";

/// Each type, with the width of its coordinates.
const TYPES: [(&str, &str); 6] =
    [("1d", ""), ("1d_buffer", ""), ("1d_array", "2"), ("2d", "2"), ("2d_array", "4"), ("3d", "4")];

pub fn functions() -> [Function; 2] {
    let (mut reads, mut writes, four) = (Vec::new(), Vec::new(), Width::of(4));
    for (kind, n) in TYPES {
        let newer = (!matches!(kind, "2d" | "3d")).then_some(SINCE_1_2);
        let condition = |more: &[Option<&str>]| {
            Vec::from_iter([Some(IMAGES)].iter().chain(more).flatten().copied()).join(" && ")
        };
        let read = |since, access: &str, sampled: bool, place: &str| {
            let (parameter, sampler) = if sampled { ("sampler_t sampler, ", "sampler, ") } else { ("", "") };
            let parameters = format!("{access} image{kind}_t image, {parameter}{place}{n} place");
            Form {
                condition: condition(&[since]),
                head: format!("half4 read_imageh({parameters})"),
                body: format!(
                    "HCL__IMAGE_FUNCTION(float4 read_imagef({parameters})) return {};",
                    halves(
                        &format!("hcl__half_from_float4(read_imagef(image, {sampler}place), HCL__RTE)"),
                        four
                    )
                ),
            }
        };
        if kind != "1d_buffer" {
            reads.extend(["int", "float"].map(|place| read(newer, "__read_only", true, place)));
        }
        reads.push(read(Some(SINCE_1_2), "__read_only", false, "int"));
        reads.push(read(Some(READ_WRITE), "__read_write", false, "int"));

        let write = |(since, access)| Form {
            condition: condition(&[since, (kind == "3d").then_some(WRITES_3D)]),
            head: format!("void write_imageh({access} image{kind}_t image, int{n} place, half4 color)"),
            body: format!(
                "HCL__IMAGE_FUNCTION(void write_imagef({access} image{kind}_t, int{n}, float4)) \
                write_imagef(image, place, hcl__float_from_half4({}));",
                bits("color", four)
            ),
        };
        writes.extend([(newer, "__write_only"), (Some(READ_WRITE), "__read_write")].map(write));
    }
    [of_forms("read_imageh", Others::None, reads), of_forms("write_imageh", Others::None, writes)]
}
