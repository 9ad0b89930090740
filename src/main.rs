fn main() -> std::process::ExitCode {
    lockstep::run_command_line()
}
