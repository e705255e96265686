//! The program, as its users run it. One test program holds it all, since each would link the whole library.

mod batches;
mod check;
mod common;
mod groups;
mod languages;
mod lesson;
mod limits;
mod locate;
mod manual;
mod messages;
mod portable;
mod release;
mod runner;
mod sets;
mod solve;
mod stages;
mod start;
mod views;
