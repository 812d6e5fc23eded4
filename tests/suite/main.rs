//! The integration tests, as one program so that they share their helpers.

mod binary;
mod boards;
mod oracle;

mod command_line;
mod comparing;
mod completion;
mod dimacs;
mod docs;
mod encodings;
mod explaining;
mod files;
mod forms;
mod generating;
mod grading;
mod grids;
mod marking;
mod marking_python;
mod numberings;
mod outside_programs;
mod page;
mod propagating;
mod records;
mod rules;
mod sizes;
mod slips;
mod streaming;
mod verifying;
