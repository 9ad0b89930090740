//! The words of the pages themselves: menus, buttons, headings and notices.

pub(crate) mod home;
pub(crate) mod shell;
pub(crate) mod sorting;
pub(crate) mod studies;
