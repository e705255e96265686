//! Values to words, in English and Korean, and to terminal text and page data.

pub mod messages;
