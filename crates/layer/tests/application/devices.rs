//! What an application is told of its devices.

use crate::support::*;
use halfcl::device::{NativeHalf, native_half};
use opencl_sys::*;
use std::ptr::null_mut;

#[test]
fn every_query_agrees_with_what_the_compiler_can_do() {
    let rig = rig();
    let can = native_half(&rig.device).unwrap() != NativeHalf::Unavailable;
    assert_eq!(can, !rig.is_oclgrind());
    let info = |name| ask!(clGetDeviceInfo(rig.id(), name));
    let mentions = |list: Vec<u8>| list.windows(11).filter(|word| word == b"cl_khr_fp16").count();
    assert_eq!(mentions(info(CL_DEVICE_EXTENSIONS)), usize::from(can));
    for width in [CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF] {
        assert_eq!(number::<cl_uint>(info(width)) > 0, can);
    }
    if can {
        let versioned = info(CL_DEVICE_EXTENSIONS_WITH_VERSION);
        assert_eq!((versioned.len() % size_of::<cl_name_version>(), mentions(versioned)), (0, 1));
        let least = CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST;
        assert_eq!(number::<u64>(info(CL_DEVICE_HALF_FP_CONFIG)) & least, least);
    }
}

#[test]
fn a_buffer_that_is_too_small_is_left_alone() {
    let rig = rig();
    let needed = ask!(clGetDeviceInfo(rig.id(), CL_DRIVER_VERSION)).len();
    let mut buffer = vec![7u8; needed];
    let status =
        cl!(clGetDeviceInfo(rig.id(), CL_DRIVER_VERSION, needed - 1, buffer.as_mut_ptr().cast(), null_mut()));
    assert_eq!((status, buffer), (CL_INVALID_VALUE, vec![7; needed]));
}

#[test]
fn the_drivers_version_is_marked_once() {
    assert_eq!(rig().device.driver.matches(" halfcl-").count(), 1);
}

/// `scripts/test-drivers` gives PoCL two devices.
#[test]
fn every_device_has_its_own_options() {
    let rig = rig();
    let all =
        halfcl::device::devices().unwrap().into_iter().filter(|other| other.platform == rig.device.platform);
    let ids = Vec::from_iter(all.map(|device| device.device.id()));
    let context =
        cl!(clCreateContext(std::ptr::null(), ids.len() as u32, ids.as_ptr(), None, null_mut(), null_mut()));
    let source = "kernel void k(global ushort *p) { STORE(0.1f, 0, (global half *)p); }";
    let program = create(context, &[source.as_bytes()]);

    assert_eq!(build(program, &[], "-DSTORE=hcl_vstore_half_rtp"), CL_SUCCESS);
    ids.iter().for_each(|&id| assert_eq!(result(context, id, program), 0x2E67));

    let choices = [("-DSTORE=hcl_vstore_half_rtz", 0x2E66), ("-DSTORE=hcl_vstore_half_rtp", 0x2E67)];
    for (&id, (options, stored)) in ids.iter().zip(choices.into_iter().cycle()) {
        assert_eq!(build(program, &[id], options), CL_SUCCESS);
        assert_eq!(text(ask!(clGetProgramBuildInfo(program, id, CL_PROGRAM_BUILD_OPTIONS))), options);
        assert_eq!(result(context, id, program), stored);
    }
}
