fn main() {
    lockstep::run_worker();
}
