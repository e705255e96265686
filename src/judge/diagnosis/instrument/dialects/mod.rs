//! What is particular to each language. Beside each module is its prelude: the code that a copy runs on.
//!
//! A prelude reads `MAXTILE_WATCH`, which is `FIRST LAST SIDE MODES SWITCHES`, and writes the record that
//! `record::trace` describes. It records from step FIRST on, and ends the program after step LAST, or once it has looked
//! at the boards in a third of LAST steps. MODES has a digit for each site, as in `Mode`, and SWITCHES has a 1 for each
//! edit to make.

mod c;
mod java;
mod javascript;
mod python;

use super::{
    dialect::Dialect,
    syntax::Syntax::{self, *},
};
use crate::judge::language::Language;

/// The names that several grammars give their nodes. A dialect's own overrule these.
pub const SHARED: &[(Syntax, &str)] = &[
    (Function, "function_definition"),
    (Block, "block program"),
    (For, "for_statement"),
    (While, "while_statement do_statement"),
    (If, "if_statement"),
    (Else, "else_clause"),
    (Switch, "switch_statement"),
    (Try, "try_statement"),
    (Labeled, "labeled_statement"),
    (Return, "return_statement"),
    (Break, "break_statement"),
    (Continue, "continue_statement"),
    (Throw, "throw_statement"),
    (ExpressionStatement, "expression_statement"),
    (Inert, "import_statement"),
    (Declarator, "variable_declarator"),
    (Parameters, "formal_parameters"),
    (Name, "identifier"),
    (Unary, "unary_expression"),
    (Binary, "binary_expression"),
    (Assignment, "assignment_expression"),
    (Update, "update_expression"),
    (Subscript, "subscript_expression"),
    (Call, "call_expression"),
    (Arguments, "argument_list"),
    (Parentheses, "parenthesized_expression"),
    (Text, "string string_literal"),
    (Comment, "comment"),
];

pub fn of(language: Language) -> Option<&'static dyn Dialect> {
    Some(match language {
        Language::C => &c::C { is_cpp: false },
        Language::Cpp => &c::C { is_cpp: true },
        Language::Java => &java::Java,
        Language::JavaScript => &javascript::JavaScript,
        Language::Python | Language::PyPy => &python::Python,
        Language::Rust | Language::Go | Language::Kotlin => return None,
    })
}
