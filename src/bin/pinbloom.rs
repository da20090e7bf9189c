fn main() -> std::process::ExitCode {
    pinbloom::cli::main()
}
