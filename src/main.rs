//! The `wildclash` program.

/// A move makes hundreds of small allocations, which the system's allocator, and musl's above all,
/// serves slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back at once. Kept for a second, it adds a tenth to the bot's peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    wildclash::cli::main()
}
