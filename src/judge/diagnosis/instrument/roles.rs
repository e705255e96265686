//! What a statement is for, as far as its text tells.

use super::syntax::{Node, Syntax::*};

/// A source that has none of these reads no input.
pub const READS: [&str; 9] = ["scanf", "cin", "input", "read", "stdin", "System.in", "getchar", "gets", "open("];

/// The statement without the bodies of its branches and loops.
pub fn own_parts(statement: Node) -> Vec<Node> {
    let is_own = |part: &Node| !part.is_statement() && !part.is(&[Else, Elif, Case]);
    let (mut parts, mut stack) = (Vec::new(), statement.children());
    stack.extend(statement.branches().iter().skip(1).filter_map(|branch| branch.condition()));
    let is_whole = statement.is_simple() || statement.is_declaration();
    while let Some(part) = stack.pop() {
        if !part.is_block() && (is_whole || is_own(&part)) {
            stack.extend(part.children());
            parts.push(part);
        }
    }
    parts
}

pub fn calls(statement: Node, is_wanted: impl Fn(&str) -> bool) -> bool {
    own_parts(statement).iter().filter_map(|part| part.call()).any(|call| is_wanted(call.name.text()))
}

pub fn prints(statement: Node) -> bool {
    let is_output = |name: &str| ["print", "printf", "println", "log", "write", "puts"].contains(&name);
    statement.is_simple()
        && (calls(statement, is_output)
            || own_parts(statement).iter().any(|part| part.binary().is_some_and(|it| it.left.text().ends_with("cout"))))
}

/// Whether it calls the function that holds it.
pub fn recurses(statement: Node) -> bool {
    statement.function().and_then(Node::function_name).is_some_and(|own| calls(statement, |name| name == own))
}

/// Whether it makes one tile of two.
pub fn doubles(statement: Node) -> bool {
    let is_tile = |node: Node| node.subscript().is_some() || node.call().is_some();
    let doubles = |part: &Node| {
        part.binary().or_else(|| part.assignment()).is_some_and(|sum| match sum.operator.text() {
            "*" | "*=" => [sum.left, sum.right].iter().any(|factor| factor.integer() == Some(2)),
            "<<" | "<<=" => sum.right.integer() == Some(1),
            "+=" => sum.right.integer().is_none() && (is_tile(sum.left) || is_tile(sum.right)),
            "+" => sum.left.text() == sum.right.text() || is_tile(sum.left) && is_tile(sum.right),
            _ => false,
        })
    };
    statement.is_statement()
        && (statement.is_simple() || statement.is_declaration())
        && own_parts(statement).iter().any(doubles)
}

pub fn copies(statement: Node) -> bool {
    let is_copy = |name: &str| ["copy", "cpy", "clone", "slice"].iter().any(|word| name.to_lowercase().contains(word));
    let moves_cell = statement.assignment().is_some_and(|assignment| {
        let texts = |side: Node<'_>| side.indexed().1.iter().map(|index| index.text().to_owned()).collect::<Vec<_>>();
        let (left, right) = (texts(assignment.left), texts(assignment.right));
        let shared = left.len().min(right.len()).min(2);
        assignment.operator.text() == "=" && shared > 0 && left[left.len() - shared..] == right[right.len() - shared..]
    });
    moves_cell || calls(statement, is_copy) || own_parts(statement).iter().any(|part| part.is(&[Slice]))
}

/// Whether the name is declared here, or is the variable that a plain assignment stores into.
pub fn is_stored(name: Node) -> bool {
    let is_within = |outer: &Node| {
        outer.range().start == name.range().start && outer.is(&[Subscript, Member])
            || outer.is_member()
            || outer.kind().contains("pattern")
            || outer.is(&[ArrayDeclarator, Reference])
    };
    let whole = name.ancestors().take_while(is_within).last().unwrap_or(name);
    let is_left =
        |owner: Node| owner.is(&[ForEach]) || owner.assignment().is_some_and(|set| set.operator.text() == "=");
    whole.is_field(&["declarator"])
        || whole.is_field(&["name"]) && whole.is_in(&[Declarator, ForEach])
        || whole.is_field(&["left"]) && whole.parent().is_some_and(is_left)
}

/// Whether it adds something to a queue, a stack or a list.
pub fn pushes(statement: Node) -> bool {
    let verbs = ["push", "append", "add", "offer", "emplace", "put", "insert", "enqueue", "heappush"];
    calls(statement, |name| verbs.iter().any(|verb| name.starts_with(verb)))
}

/// The containers that a simple statement may push to.
pub fn pushed_to(statement: Node) -> impl Iterator<Item = Node> {
    let pushing = Some(statement).filter(|it| it.is_simple() && pushes(*it));
    pushing.into_iter().flat_map(Node::descendants).filter_map(|it| it.call()?.receiver)
}

/// What a test looks up in a set or a map.
pub fn keys(test: Node) -> impl Iterator<Item = Node> {
    let verbs = ["contains", "containsKey", "count", "find", "has", "add", "insert"];
    test.condition().into_iter().flat_map(Node::descendants).filter_map(move |part| match part.call() {
        Some(call) if call.receiver.is_some() && verbs.contains(&call.name.text()) => match call.arguments[..] {
            [key] => (!key.is(&[Initializer])).then_some(key),
            _ => None,
        },
        _ => part.binary().filter(|test| test.operator.text().ends_with("in")).map(|test| test.left),
    })
}

/// Whether it reads the input or sets up a stream.
pub fn reads_input(statement: Node) -> bool {
    let words = "scanf cin input stdin in readLine nextInt nextToken StringTokenizer readFileSync sync_with_stdio tie";
    own_parts(statement).iter().any(|part| words.split(' ').any(|word| word == part.text()))
}

/// The text of a statement on one line, without the bodies of its branches and loops.
pub fn heading(statement: Node) -> String {
    let body = statement.field("consequence").or_else(|| statement.field("body")).filter(|_| !statement.is_simple());
    let end = body.map_or(statement.range().end, |body| body.range().start);
    let end = statement.tokens().iter().map(|token| token.range().end).filter(|&it| it <= end).max().unwrap_or(end);
    Vec::from_iter(statement.source()[statement.range().start..end].split_whitespace()).join(" ")
}

/// Whether it keeps the largest of some values.
pub fn keeps_largest(statement: Node) -> bool {
    let is_compared = statement.assignment().is_some_and(|assignment| {
        let test =
            statement.guards().next().filter(|guard| !guard.is_loop()).and_then(Node::condition).and_then(Node::binary);
        test.is_some_and(|test| {
            let sides = [test.left.text(), test.right.text()];
            sides.contains(&assignment.left.text()) && ["<", ">", "<=", ">="].contains(&test.operator.text())
        })
    });
    is_compared || !statement.is_loop() && calls(statement, |name| name.to_lowercase().contains("max"))
}
