//! The names that a Java source needs: `javac` wants its file named after the public class, and
//! `java` wants the class that has `main`.

use tree_sitter::{Node, Parser};

#[derive(Debug, PartialEq, Eq)]
pub struct Names {
    pub file: String,
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar suits the parser");
    let tree = parser.parse(source, None).expect("the parser has a language");
    let text = |node: Node| &source[node.byte_range()];
    let top = children(tree.root_node());
    let is_public = |class: &&Node| children(**class).into_iter().flat_map(children).any(|it| it.kind() == "public");
    let public = top.iter().find(is_public);
    let file = public.and_then(|class| class.child_by_field_name("name")).map_or("Main", text);
    let class = public.into_iter().chain(&top).find_map(|&class| holder_of_main(class, source)).unwrap_or(file.into());
    let package = top.iter().filter(|node| node.kind() == "package_declaration").flat_map(|&node| children(node));
    let package: String =
        package.filter(|it| it.kind().ends_with("identifier")).map(|it| [text(it), "."].concat()).collect();
    Names { file: format!("{file}.java"), main_class: package + &class }
}

fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

/// As in `Outer$Inner`, if `main` is in this class or in one within it.
fn holder_of_main(class: Node, source: &str) -> Option<String> {
    let name = |node: Node| node.child_by_field_name("name").map(|name| &source[name.byte_range()]);
    let members = children(class.child_by_field_name("body").filter(|body| body.kind().ends_with("_body"))?);
    if members.iter().any(|&member| member.kind() == "method_declaration" && name(member) == Some("main")) {
        return name(class).map(String::from);
    }
    Some(format!("{}${}", name(class)?, members.into_iter().find_map(|member| holder_of_main(member, source))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        for (source, file, main_class) in [
            ("class Solution { public static void main(String[] a) {} }", "Main.java", "Solution"),
            (
                "package boj.g2;\n// public class Old {\npublic final class B_12100{static void main(String[]a){}}",
                "B_12100.java",
                "boj.g2.B_12100",
            ),
            (
                "class Pair<T> { char c = '}'; String s = \"class X {\\\"\"; } public class 풀이 { void main() {} }",
                "풀이.java",
                "풀이",
            ),
            ("public class A { static class B { public static void main(String[] a) {} } }", "A.java", "A$B"),
        ] {
            assert_eq!(names(source), Names { file: file.into(), main_class: main_class.into() });
        }
    }
}
