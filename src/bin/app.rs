fn main() {
    lockstep::run_app();
}
