//! The `wildclash` program.

/// A move makes hundreds of small allocations, here and in SQLite, which the system's allocator,
/// and musl's above all, serves slowly. This one hands out first what is still in the CPU's cache.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    // Some systems back every heap with pages of 2 MiB, which one as small as this leaves half empty.
    // If the kernel refuses, that is all that it costs.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_thp_disable(true);
    wildclash::main()
}
