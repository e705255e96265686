//! What can be asked of a board. Each question decides goals until the [`knowledge`] answers it.

mod each;
mod knowledge;
mod largest;
mod shortest;
mod table;

pub use each::solve_each;
pub use largest::solve;
pub use shortest::reach;
pub use table::{Table, TableRow, table};
