//! Coflow scheduling on K optical cores.
