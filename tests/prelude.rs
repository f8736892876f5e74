//! The generated text, without a device.

use halfcl::prelude::{Module, header, prepend};
use std::collections::BTreeSet;

#[test]
fn a_program_gets_only_what_it_can_reach() {
    let text = prepend("kernel void k() { vload_half4(0, 0); } // vstore_half", "", &[]).unwrap();
    assert!(text.contains("hcl_vload_half4("));
    assert!(!text.contains("hcl_vload_half8") && !text.contains("hcl_vstore") && !text.contains("ilogb"));

    let pasted = prepend("#define LOAD(n) vload_half##n", "", &[]).unwrap();
    assert!(pasted.contains("hcl_vload_half16(") && !pasted.contains("hcl_vstore"));
}

#[test]
fn an_include_that_cannot_be_read_brings_in_everything() {
    assert!(prepend("#include <not/here.h>", "", &[]).unwrap().contains("#define vstorea_half16_rtn "));
}

#[test]
fn no_helper_macro_outlives_the_header() {
    let mut defined = BTreeSet::new();
    let header = header(Module::ALL);
    for line in header.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["#define", name, value] if value.starts_with("hcl_") || name.starts_with("FP_ILOGB") => {}
            ["#define", name, ..] if name.starts_with("hcl_vstore") => {}
            ["#define", name, ..] => drop(defined.insert(name)),
            ["#undef", name] => drop(defined.remove(name)),
            _ => {}
        }
    }
    assert_eq!(Vec::from_iter(defined), ["HALFCL_MODULES"]);
}

#[test]
fn no_path_calls_a_built_in_that_it_replaces() {
    let header = header(Module::ALL);
    let code = header.lines().filter(|line| !line.starts_with(['#', '/']));
    for word in code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')) {
        assert!(
            !word.starts_with("vload") && !word.starts_with("vstore") && word != "ilogb" && word != "nan",
            "{word}"
        );
    }
}

#[test]
fn a_users_macro_is_hidden_from_the_prelude_but_its_own_switches_are_not() {
    let text =
        prepend("hcl__quotient", "-Dfloat=double -DHCL__EXACT_DIVISION -DHALFCL_PORTABLE", &[]).unwrap();
    assert!(text.contains("#undef float\n"));
    assert!(!text.contains("#undef HCL__EXACT_DIVISION") && !text.contains("#undef HALFCL_PORTABLE"));
}

#[test]
fn a_module_brings_those_that_it_cannot_be_used_without() {
    assert!(header(&[Module::Math]).contains(" hcl_load_half4("));
    assert_eq!(header(&[Module::Elementwise]), header(Module::ALL));
}
