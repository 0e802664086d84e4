/// Cases are made of many small allocations, which takes the system's allocator a quarter of our own time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    lanefuzz::cli::main()
}
