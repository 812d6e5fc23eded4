//! The `sudoku-sat` command.

// varisat makes a few hundred small allocations per board.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sudoku_sat::cli::run(std::env::args_os()).into()
}
