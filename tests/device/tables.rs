//! The tables that a processor gets for functions of one half. `halfcl conform` has their values.

use crate::support::{device, kernel};
use halfcl::elementwise::Function;
use halfcl::elementwise::host::{self, View, ViewMut};
use halfcl::f16;

#[test]
fn a_program_may_call_every_function_at_once() {
    let (device, x) = (device(), f16::from_f32(0.3));
    let call = |(place, function)| format!("words[{place}] = hcl_to_bits(hcl_{function}(x));\n");
    let calls = String::from_iter(Function::ALL.iter().enumerate().map(call));
    let source = kernel(&format!("hcl_half x = hcl_half_from_bits(words[0]);\n{calls}"));
    let on_host = |&function: &Function| {
        let mut result = [x];
        host::unary(function, View::from(&[x][..]), ViewMut::from(&mut result[..])).unwrap();
        u32::from(result[0].to_bits())
    };
    let expected = Vec::from_iter(Function::ALL.iter().map(on_host));
    let words = device.run(&source, "-Werror -cl-std=CL1.1 -Dresults=0", [x.to_bits().into(); 64]);
    assert_eq!(words[..expected.len()], expected);
}
