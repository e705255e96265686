//! The names that a Java source needs: `javac` wants its file named after the public class, and
//! `java` wants the class that has `main`.

use tree_sitter::{Node, Parser};

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    pub file: String,
    pub main_class: String,
    /// Whether `javac` takes the file under any name.
    pub has_no_public_class: bool,
    /// `java FILE` runs the first class.
    pub is_main_first: bool,
}

pub fn names(source: &str) -> Names {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(source, None).expect("the parser has a language");
    let text = |node: Node| &source[node.byte_range()];
    let top = children(tree.root_node());
    let public = top.iter().find(|&&class| has_modifier(class, "public")).and_then(|&class| name(class, source));
    let file = public.unwrap_or("Main");
    // The judge runs `Main`. Without one, the learner's own editor ran the public class.
    let mains = top.iter().flat_map(|&class| mains(class, source));
    let best = mains.min_by_key(|(class, is_usual)| (!is_usual, class != "Main", class != file));
    let class = best.map_or(file.into(), |(class, _)| class);
    let package = top.iter().filter(|node| node.kind() == "package_declaration").flat_map(|&node| children(node));
    let package: String =
        package.filter(|it| it.kind().ends_with("identifier")).map(|it| [text(it), "."].concat()).collect();
    Names {
        file: format!("{file}.java"),
        has_no_public_class: public.is_none(),
        is_main_first: top.iter().find_map(|&class| name(class, source)) == Some(&class),
        main_class: package + &class,
    }
}

fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

fn name<'a>(node: Node, source: &'a str) -> Option<&'a str> {
    node.child_by_field_name("name").map(|name| &source[name.byte_range()])
}

fn has_modifier(node: Node, modifier: &str) -> bool {
    children(node).into_iter().filter(|it| it.kind() == "modifiers").flat_map(children).any(|it| it.kind() == modifier)
}

/// For each method called `main` in this class or within it: its class, as in `Outer$Inner`, and whether it is the static
/// one of a `String[]`. Since Java 25 others can start a program too.
fn mains(class: Node, source: &str) -> Vec<(String, bool)> {
    let body = class.child_by_field_name("body").filter(|body| body.kind().ends_with("_body"));
    let Some((own, body)) = name(class, source).zip(body) else { return Vec::new() };
    let of_member = |member: Node| {
        if member.kind() == "method_declaration" && name(member, source) == Some("main") {
            let parameters = member.child_by_field_name("parameters").map_or("", |list| &source[list.byte_range()]);
            let takes_words =
                parameters.contains("String") && parameters.contains(['[', '.']) && !parameters.contains(',');
            return vec![(own.into(), has_modifier(member, "static") && takes_words)];
        }
        mains(member, source).into_iter().map(|(inner, is_usual)| (format!("{own}${inner}"), is_usual)).collect()
    };
    children(body).into_iter().flat_map(of_member).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        let main = "public static void main(String[] a) {}";
        for (source, file, main_class) in [
            ("class Solution { MAIN }", "Main.java", "Solution"),
            (
                "package boj.g2;\n// public class Old {\npublic final class B_12100{MAIN}",
                "B_12100.java",
                "boj.g2.B_12100",
            ),
            (
                "class Pair<T> { char c = '}'; String s = \"class X {\\\"\"; } public class 풀이 { void main() {} }",
                "풀이.java",
                "풀이",
            ),
            ("public class A { static class B { MAIN } }", "A.java", "A$B"),
            ("class Test { MAIN } class Main { MAIN }", "Main.java", "Main"),
            ("public class Test { MAIN } class Main { MAIN }", "Test.java", "Main"),
            ("class Test { MAIN } public class Solution { MAIN }", "Solution.java", "Solution"),
            ("class Game { static void main(int n) {} } class Solution { MAIN }", "Main.java", "Solution"),
            ("class Game { void main() {} } class Run { public static void main(String... a) {} }", "Main.java", "Run"),
        ] {
            let names = names(&source.replace("MAIN", main));
            assert_eq!((&*names.file, &*names.main_class), (file, main_class), "{source}");
        }
    }
}
