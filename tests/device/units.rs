//! Separate compilation and linking.

use crate::support::{NAN, NAN_AS_HALF, device, kernel};
use halfcl::opencl3::context::Context;
use halfcl::opencl3::device::CL_DEVICE_TYPE_ALL;
use halfcl::opencl3::kernel::Kernel;
use halfcl::opencl3::platform::Platform;
use halfcl::opencl3::program::Program;
use halfcl::prelude::Header;
use halfcl::{Error, compile_program, link_program};

const STORE: &str = "vstore_half(as_float(words[0]), 2, halves);";

fn unit(context: &Context, source: &str, options: &str) -> Program {
    compile_program(context, source, options, &[]).unwrap()
}

#[test]
fn a_unit_may_have_many_headers() {
    let device = device();
    let headers = [
        Header { name: "one.h", source: "#define ONE 1\n" },
        Header { name: "empty.h", source: "" },
        Header { name: "twenty.h", source: "#define TWENTY 20\n" },
        Header {
            name: "sum.h",
            source: "#include \"one.h\"\n#include \"twenty.h\"\n#define SUM ONE + TWENTY\n",
        },
    ];
    let source = format!("#include \"sum.h\"\n{}", kernel(&format!("{STORE} words[0] = SUM;")));
    let unit = compile_program(&device.context, &source, "", &headers).unwrap();
    let program = link_program(&device.context, &[&unit], "").unwrap();
    assert_eq!(device.launch(&program, [NAN, 0]), [21, NAN_AS_HALF]);
}

/// `scripts/test-drivers` runs this again with two devices of PoCL.
#[test]
fn a_link_serves_every_device_of_the_platform() {
    let device = device();
    let all = Platform::new(device.info.device.platform().unwrap()).get_devices(CL_DEVICE_TYPE_ALL).unwrap();
    let context = Context::from_devices(&all, &[], None, std::ptr::null_mut()).unwrap();
    let program = link_program(&context, &[&unit(&context, &kernel(STORE), "")], "").unwrap();
    assert_eq!(program.kernel_names(), "test");
    assert_eq!(program.get_num_devices().unwrap() as usize, all.len());
    Kernel::create(&program, "test").unwrap();
}

#[test]
fn a_link_keeps_the_names_of_arguments() {
    let (device, option) = (device(), "-cl-kernel-arg-info");
    let name = |program: &Program| Kernel::create(program, "test").unwrap().get_arg_name(0).ok();
    let linked =
        link_program(&device.context, &[&unit(&device.context, &kernel(STORE), option)], "").unwrap();
    assert_eq!(name(&linked), name(&device.build(&kernel(STORE), option)));
}

#[test]
fn a_library_can_be_linked_again() {
    let device = device();
    let twice = unit(&device.context, "uint twice(uint x) { return 2 * x; }", "");
    let library = link_program(&device.context, &[&twice], "-create-library").unwrap();
    let main = format!("uint twice(uint);\n{}", kernel("words[0] = twice(words[0]);"));
    let program = link_program(&device.context, &[&library, &unit(&device.context, &main, "")], "").unwrap();
    assert_eq!(device.launch(&program, [21]), [42]);
}

#[test]
fn a_bad_link_option_is_not_blamed_on_the_functions() {
    let device = device();
    match link_program(&device.context, &[&unit(&device.context, &kernel(""), "")], "-no-such-option") {
        // Some drivers ignore link options.
        Ok(program) => assert_eq!(program.kernel_names(), "test"),
        Err(error) => {
            assert!(matches!(&error, Error::Build { log, .. } if log.contains("-no-such-option")), "{error}")
        }
    }
}
