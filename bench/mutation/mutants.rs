//! Every change of one place in a C program.

use std::ops::Range;

use tree_sitter::{Node, Parser};

/// Where a program's search has `top`, the largest tile of its board, `left` moves, and the `best` tile so far.
const CUT_PLACE: &str = "/* cut */";
/// Cuts that people write. `#` is each of the numbers.
const CUTS: [(&str, &[u32]); 12] = [
    ("top * # < best", &[1, 2, 4, 8]),
    ("top * (left + #) <= best", &[0, 1, 2]),
    ("top * # * left <= best", &[2, 3]),
    ("top * left * left <= best", &[0]),
    ("top + (# << left) <= best", &[2]),
    ("(top << (left - 1)) <= best", &[0]),
    ("(top << (left + 1) / 2) <= best", &[0]),
    ("(top << (left < # ? left : #)) <= best", &[2, 3]),
    ("best >= #", &[1024, 2048, 4096, 32768]),
    // Behind the largest tile seen at this depth.
    ("({ static int at[99]; if (top > at[left]) at[left] = top; top * # < at[left]; })", &[1, 2]),
    // No growth for so many moves.
    ("({ static int at[99]; at[left] = top; at[left + #] == top; })", &[1, 2, 3, 4]),
    // The same, once it has grown.
    ("({ static int at[99]; at[left] = top; at[left + #] == top && top > at[MOVES]; })", &[1, 2, 3]),
];

pub struct Mutant {
    pub text: String,
    pub line: usize,
    pub change: String,
}

pub fn of(text: &str) -> Vec<Mutant> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_c::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(text, None).expect("the parser has a language");
    let mutant = |span: Range<usize>, new: String| Mutant {
        text: [&text[..span.start], &new, &text[span.end..]].concat(),
        line: text[..span.start].matches('\n').count() + 1,
        change: format!("`{}` to `{new}`", &text[span]),
    };
    let (mut mutants, mut nodes) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = nodes.pop() {
        let changes = replacements(node, &text[node.byte_range()]);
        mutants.extend(changes.into_iter().map(|new| mutant(node.byte_range(), new)));
        nodes.extend(node.children(&mut node.walk()));
    }
    mutants
}

fn replacements(node: Node, text: &str) -> Vec<String> {
    let parent = node.parent().map_or("", |parent| parent.kind());
    let words: &[&str] = match (node.kind(), text) {
        ("comment", CUT_PLACE) => {
            let with = |cut: &str, number: &u32| format!("if ({}) return;", cut.replace('#', &number.to_string()));
            return CUTS
                .iter()
                .flat_map(|(cut, numbers)| numbers.iter().map(move |number| with(cut, number)))
                .collect();
        }
        ("number_literal", _) => {
            return text.parse().map_or(Vec::new(), |it: i64| vec![(it - 1).to_string(), (it + 1).to_string()]);
        }
        ("identifier", "n") if parent == "binary_expression" => &["(n - 1)", "(n < 19 ? n : 19)", "(n < 16 ? n : 16)"],
        ("identifier", "MOVES") => &["(MOVES - 1)", "(MOVES + 1)"],
        ("primitive_type", "int") if parent == "type_definition" => &["short", "unsigned char"],
        ("expression_statement", _) => &[";"],
        ("continue_statement", _) => &[";", "break;"],
        ("break_statement", _) => &[";", "continue;"],
        ("return_statement", "return;") => &[";"],
        _ if parent != "binary_expression" => &[],
        ("<", _) => &["<="],
        ("<=", _) => &["<", "=="],
        (">", _) => &[">="],
        (">=", _) => &[">"],
        ("==", _) => &["!=", "<=", ">="],
        ("!=", _) => &["==", "<", ">"],
        ("&&", _) => &["||"],
        ("||", _) => &["&&"],
        ("+", _) => &["-"],
        ("-", _) => &["+"],
        ("<<", _) => &["*"],
        _ => &[],
    };
    words.iter().map(|&word| word.into()).collect()
}
