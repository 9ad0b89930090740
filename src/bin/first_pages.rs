fn main() {
    lockstep::run_first_pages();
}
