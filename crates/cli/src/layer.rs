//! The layer, in a form that `cargo install` takes along: `build.rs` links this program as a shared library.
#![cfg_attr(shared_layer, no_main)]

#[cfg(shared_layer)]
use halfcl_layer as _;

// The file lies among programs, so someone will start it. No C library is loaded then, and only system calls work.
#[cfg(all(shared_layer, target_arch = "x86_64"))]
std::arch::global_asm!(
    ".globl _start",
    "_start: mov eax, {write}; mov edi, 2; lea rsi, [rip + 2f]; lea rdx, [rip + 3f]; sub rdx, rsi; syscall",
    "mov eax, {exit}; mov edi, {status}; syscall",
    "2: .ascii \"This is the library that `halfcl run` loads, and not a program.\\n\"",
    "3:",
    write = const 1,
    exit = const 60,
    status = const if cfg!(test) { 0 } else { 2 },
);

#[cfg(not(shared_layer))]
fn main() -> Result<(), &'static str> {
    Err("halfcl's layer needs Linux and dynamic linking")
}
