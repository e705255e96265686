//! Decides one goal with the engines that suit it. Only the time taken depends on the choices and
//! estimates here, never an answer.

mod decision;
mod estimate;
mod plan;

pub use decision::{Answer, Decision};
pub use plan::affordable_effort;
