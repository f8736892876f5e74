//! `cargo install` installs only programs, so this has one of them linked as the layer's shared library.

use std::env::var;
use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(shared_layer)");
    let is_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if var("CARGO_CFG_TARGET_OS")? == "linux" && !is_static {
        let exports = Path::new(&var("OUT_DIR")?).join("exports");
        std::fs::write(&exports, "{ global: cl*; local: *; };")?;
        println!("cargo::rustc-cfg=shared_layer");
        for argument in ["-shared", "-Xlinker", &format!("--version-script={}", exports.display())] {
            println!("cargo::rustc-link-arg-bin=libhalfcl_layer_so={argument}");
        }
    }
    Ok(())
}
