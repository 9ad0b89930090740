//! The requests, progress and replies that the worker and the command line share.
