//! The `wildclash` program.

/// A move makes hundreds of small allocations, which the system's allocator, and musl's above all,
/// serves slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wildclash::cli::main()
}
