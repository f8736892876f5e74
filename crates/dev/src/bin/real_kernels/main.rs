//! Other projects' kernels on the default device, with and without halfcl. See `scripts/test-real-kernels`.

mod builds;
mod results;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let device = halfcl::device::default_device()?;
    println!("{device}");
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["build", folder, options] => builds::count(&device, Path::new(folder), options),
        ["record", folder, file] => results::record(&device, Path::new(folder), Path::new(file)),
        ["compare", folder, file] => results::compare(&device, Path::new(folder), Path::new(file)),
        _ => {
            Err("usage: real_kernels build FOLDER OPTIONS | record FOLDER FILE | compare FOLDER FILE".into())
        }
    }
}
