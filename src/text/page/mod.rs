//! The words of the pages themselves: menus, buttons, headings and notices.

pub(crate) mod coflows;
pub(crate) mod experiments;
pub(crate) mod explain;
pub(crate) mod home;
pub(crate) mod shell;
pub(crate) mod sorting;
pub(crate) mod studies;
pub(crate) mod teaching;
