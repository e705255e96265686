//! The library, which needs no feature.

mod api;
mod solve;
