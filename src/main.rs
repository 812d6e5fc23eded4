//! The `sudoku-sat` command.

// varisat makes a few hundred small allocations per board.
#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // A Windows shell leaves `*.cnf` for the program to expand. Elsewhere these are the plain arguments.
    sudoku_sat::cli::run(wild::args_os()).into()
}
