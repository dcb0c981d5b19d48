//! Tests that cannot share a process with others that are running: they change the working folder,
//! or count memory. Each enters a `ProjectCopy`, so they take turns.

mod memory;
mod version_1;
