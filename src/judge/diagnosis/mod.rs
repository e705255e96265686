//! Finding what is wrong with a program that has failed.

pub mod catalogue;
