//! What an application's programs get, and what it sees of them.

use crate::support::*;
use opencl_sys::*;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

#[test]
fn a_kernel_for_the_extension_runs_unedited() {
    let rig = rig();
    let source = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif
        kernel void k(global half *p) { half4 x = (half4)(get_global_id(0) + 1); *p = exp(x).w * 2.0h; }";
    if !rig.is_oclgrind() {
        assert_eq!(rig.result(rig.built(source, "-Werror")), 0x4570);
    }
    let storing = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void k(global half *p) { vstore_half_rtp(0.1f, 0, p); }";
    assert_eq!(rig.result(rig.built(storing, "")), PACKED[0]);
}

#[test]
fn a_reproducible_program_is_not_fused_and_keeps_its_options() {
    let rig = rig();
    // The square of 1 + 2^-12 loses its last term, unless it is fused with the sum. A zero times infinity is a NaN.
    let body = "kernel void k(global ushort *p) {
        float x = 1 + 0x1p-12f + get_global_id(0), zero = 0;
        *p = 1 + (x * x - (1 + 0x1p-11f) == 0) + isnan(zero * (x * 1e30f * 1e30f));
    }";
    let with_doubles = "#define HALFCL_REPRODUCIBLE\n#ifdef cl_khr_fp64\ntypedef double wide;\n#endif\n";
    for (front, switch) in [("", " -DHALFCL_REPRODUCIBLE"), (with_doubles, "")] {
        let options = format!("-cl-fast-relaxed-math{switch}");
        let program = rig.built(format!("{front}{body}"), &options);
        let seen = ask!(clGetProgramBuildInfo(program, rig.device.device.id(), CL_PROGRAM_BUILD_OPTIONS));
        assert_eq!((rig.result(program), text(seen)), (3, options));
    }
}

#[test]
fn a_cast_from_double_finds_its_symbol() {
    let rig = rig();
    if rig.device.fp64 && rig.device.fp16 {
        let source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
            kernel void k(global half *p) { *p = (half)(0.1 + get_global_id(0)); }";
        assert_eq!(rig.result(rig.built(source, "")), 0x2E66);
    }
}

#[test]
fn it_sees_its_own_source_options_and_handles() {
    let rig = rig();
    let whole = [b"// caf\xE9 \xFF\n", PACK.as_bytes(), b"not part of it"].concat();
    let own = &whole[..whole.len() - 14];
    // The cut falls inside the function's name.
    let program = create(rig.context.get(), &[&own[..52], &own[52..]]);
    assert_eq!(build(program, &[rig.id()], "-DSCALE=1"), CL_SUCCESS);
    assert_eq!(ask!(clGetProgramInfo(program, CL_PROGRAM_SOURCE)), [own, b"\0"].concat());
    assert_eq!(text(rig.build_info(program, CL_PROGRAM_BUILD_OPTIONS)), "-DSCALE=1");
    assert_eq!(number::<cl_int>(rig.build_info(program, CL_PROGRAM_BUILD_STATUS)), CL_BUILD_SUCCESS);
    assert_eq!(text(ask!(clGetProgramInfo(program, CL_PROGRAM_KERNEL_NAMES))), "k");
    assert_eq!(number::<cl_uint>(ask!(clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT))), 1);

    let mut kernels = [kernel(program), null_mut()];
    assert_eq!(cl!(clCreateKernelsInProgram(program, 1, &raw mut kernels[1], null_mut())), CL_SUCCESS);
    for kernel in kernels {
        assert_eq!(number::<usize>(ask!(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM))), program.addr());
        assert_eq!(launch(rig.context.get(), rig.id(), kernel), PACKED[0]);
    }
}

#[test]
fn the_names_of_arguments_are_there_as_often_as_without_a_prelude() {
    let rig = rig();
    for options in [null(), c"".as_ptr(), c"-w".as_ptr(), c"-cl-kernel-arg-info".as_ptr()] {
        let [plain, replaced] = ["1", "hcl_ilogb(2.0f)"].map(|value| {
            let program = rig.create(format!("kernel void k(global int *p) {{ *p = {value}; }}"));
            assert_eq!(cl!(clBuildProgram(program, 0, null(), options, None, null_mut())), CL_SUCCESS);
            cl!(clGetKernelArgInfo(kernel(program), 0, CL_KERNEL_ARG_NAME, 0, null_mut(), &mut 0))
        });
        assert_eq!(replaced, plain);
    }
}

#[test]
fn a_length_may_count_the_terminator() {
    let rig = rig();
    assert_eq!(rig.result(rig.built(format!("{PACK}\0"), "-DSCALE=1")), PACKED[0]);
}

#[test]
fn a_kernel_keeps_its_program_alive() {
    let rig = rig();
    let program = rig.built(PACK, "-DSCALE=1");
    let mut kernel = kernel(program);
    assert_eq!(cl!(clReleaseProgram(program)), CL_SUCCESS);
    if rig.device.platform == "Portable Computing Language" {
        let clone = cl!(clCloneKernel(kernel, null_mut()));
        assert_eq!(cl!(clReleaseKernel(std::mem::replace(&mut kernel, clone))), CL_SUCCESS);
    }
    assert_eq!([cl!(clRetainKernel(kernel)), cl!(clReleaseKernel(kernel))], [CL_SUCCESS; 2]);
    assert_eq!(number::<usize>(ask!(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM))), program.addr());
    assert_eq!(text(ask!(clGetProgramInfo(program, CL_PROGRAM_SOURCE))), PACK);

    assert_eq!(build(program, &[], "-DSCALE=2"), CL_INVALID_OPERATION);
    assert_eq!([cl!(clRetainProgram(program)), cl!(clReleaseKernel(kernel))], [CL_SUCCESS; 2]);
    assert_eq!(build(program, &[], "-DSCALE=2"), CL_SUCCESS);
    assert_eq!(rig.result(program), PACKED[1]);
}

#[test]
fn each_rebuild_gets_what_its_options_reach() {
    let rig = rig();
    let program = rig.create("kernel void k(global ushort *p) { *p = VALUE; }");
    let builds = [("7", Some(7)), ("hcl_ilogb(8.0f)", Some(3)), ("hcl_ilogb()", None), ("9", Some(9))];
    for (value, stored) in builds {
        let built = build(program, &[], &format!("-DVALUE={value}")) == CL_SUCCESS;
        assert_eq!(built.then(|| rig.result(program)), stored, "{value}");
    }
}

#[test]
fn an_included_file_counts() {
    let (rig, folder) = (rig(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("pack.h"), PACK).unwrap();
    let options = format!("-DSCALE=2 -I {}", folder.path().display());
    assert_eq!(rig.result(rig.built("#include \"pack.h\"\n", &options)), PACKED[1]);
}

#[test]
fn units_are_compiled_with_their_headers_and_linked() {
    let rig = rig();
    let header = rig.create("#define EXPONENT hcl_ilogb\n");
    let sources = [
        "int twice(int x) { return 2 * x; }",
        "#include \"exponent.h\"\nint twice(int); kernel void k(global ushort *p) { *p = twice(EXPONENT(40.0f)); }",
    ];
    let units = sources.map(|source| {
        let (unit, name) = (rig.create(source), c"exponent.h".as_ptr());
        let status = cl!(clCompileProgram(
            unit,
            0,
            null(),
            null(),
            1,
            &raw const header,
            &raw const name,
            None,
            null_mut()
        ));
        assert_eq!(status, CL_SUCCESS, "{}", rig.log(unit));
        assert_eq!(
            number::<cl_uint>(rig.build_info(unit, CL_PROGRAM_BINARY_TYPE)),
            CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT
        );
        unit
    });
    let (id, mut status) = (rig.id(), -1);
    let context = rig.context.get();
    let linked = cl!(clLinkProgram(
        context,
        1,
        &raw const id,
        null(),
        2,
        units.as_ptr(),
        None,
        null_mut(),
        &raw mut status
    ));
    assert_eq!((status, rig.result(linked)), (CL_SUCCESS, 10));
}

#[test]
fn a_binary_loads_again() {
    let rig = rig();
    let program = rig.built(PACK, "-DSCALE=2");
    let size: usize = number(ask!(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES)));
    let mut binary = vec![0u8; size];
    let mut start = binary.as_mut_ptr();
    let status = cl!(clGetProgramInfo(
        program,
        CL_PROGRAM_BINARIES,
        size_of::<usize>(),
        (&raw mut start).cast(),
        null_mut()
    ));
    assert_eq!(status, CL_SUCCESS);
    let (id, start, context) = (rig.id(), binary.as_ptr(), rig.context.get());
    let loaded = cl!(clCreateProgramWithBinary(
        context,
        1,
        &raw const id,
        &raw const size,
        &raw const start,
        null_mut(),
        null_mut()
    ));
    assert_eq!(build(loaded, &[], ""), CL_SUCCESS);
    assert_eq!(rig.result(loaded), PACKED[1]);
}

#[test]
fn messages_have_its_own_line_numbers() {
    let rig = rig();
    let program = rig.create(format!("{PACK}\n\nint f(void) {{ return missing; }}"));
    assert_eq!(build(program, &[], "-DSCALE=1"), CL_BUILD_PROGRAM_FAILURE);
    let log = rig.log(program);
    assert!(log.lines().any(|line| line.contains(":3:") && line.contains("missing")), "{log}");
}

#[test]
fn a_callback_gets_its_own_program() {
    extern "C" fn notify(program: cl_program, sender: *mut c_void) {
        // SAFETY: the test leaks the sender.
        unsafe { &*sender.cast::<Sender<usize>>() }.send(program.addr()).unwrap();
    }
    let (rig, (sender, calls)) = (rig(), channel::<usize>());
    let sender = Box::into_raw(Box::new(sender)).cast();
    for (source, status) in
        [(PACK, CL_BUILD_SUCCESS), ("kernel void k() {}", CL_BUILD_SUCCESS), ("half2 ?", CL_BUILD_ERROR)]
    {
        let program = rig.create(source);
        cl!(clBuildProgram(program, 0, null(), c"-DSCALE=1".as_ptr(), Some(notify), sender));
        assert_eq!(calls.recv_timeout(Duration::from_secs(120)), Ok(program.addr()));
        assert_eq!(number::<cl_int>(rig.build_info(program, CL_PROGRAM_BUILD_STATUS)), status);
    }
    assert!(calls.try_recv().is_err());
    let program = rig.create(PACK);
    assert_eq!(cl!(clBuildProgram(program, 0, null(), null(), None, sender)), CL_INVALID_VALUE);
    assert_eq!(cl!(clBuildProgram(program, 1, null(), null(), None, null_mut())), CL_INVALID_VALUE);
}

#[test]
fn a_fault_of_the_layer_is_an_error_with_a_log() {
    let (rig, folder) = (rig(), tempfile::tempdir().unwrap());
    for depth in 0..=halfcl::prelude::MOST_NESTED_INCLUDES {
        std::fs::write(folder.path().join(format!("{depth}.h")), format!("#include \"{}.h\"\n", depth + 1))
            .unwrap();
    }
    let program = rig.create("#include \"0.h\"\n");
    assert_eq!(build(program, &[], &format!("-I {}", folder.path().display())), CL_BUILD_PROGRAM_FAILURE);
    assert!(rig.log(program).starts_with("halfcl: includes are nested"));
    assert_eq!(number::<cl_int>(rig.build_info(program, CL_PROGRAM_BUILD_STATUS)), CL_BUILD_ERROR);
    let mut status = 0;
    assert!(cl!(clCreateKernel(program, c"k".as_ptr(), &raw mut status)).is_null());
    assert_eq!(status, CL_INVALID_PROGRAM_EXECUTABLE);
}

#[test]
fn a_program_that_halfcl_has_built_gains_the_macro() {
    let rig = rig();
    let source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void k(global ushort *p) { *p = hcl_ilogb(8.0f) + cl_khr_fp16; }";
    assert_eq!(rig.result(halfcl::build_program(&rig.context, source, "").unwrap().get()), 4);
}

#[test]
fn many_threads_build_and_share_programs() {
    let rig = rig();
    let (context, device) = (&rig.context, rig.device.device);
    let shared = rig.built(PACK, "-DSCALE=1").expose_provenance();
    let work = |index: usize| {
        let own = create(context.get(), &[PACK.as_bytes()]);
        assert_eq!(build(own, &[], &format!("-DSCALE={}", 1 + index % 2)), CL_SUCCESS);
        let shared = std::ptr::with_exposed_provenance_mut(shared);
        for _ in 0..200 {
            assert_eq!(cl!(clReleaseProgram(create(context.get(), &[PACK.as_bytes()]))), CL_SUCCESS);
            let kernel = kernel(shared);
            assert_eq!(number::<usize>(ask!(clGetKernelInfo(kernel, CL_KERNEL_PROGRAM))), shared.addr());
            assert_eq!(cl!(clReleaseKernel(kernel)), CL_SUCCESS);
        }
        assert_eq!(result(context.get(), device.id(), own), PACKED[index % 2]);
    };
    // Oclgrind is not thread-safe.
    let threads = if rig.is_oclgrind() { 1 } else { 8 };
    std::thread::scope(|scope| (0..threads).for_each(|index| drop(scope.spawn(move || work(index)))));
}
