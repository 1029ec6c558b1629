//! The `wildclash` program.

fn main() -> std::process::ExitCode {
    wildclash::cli::main()
}
