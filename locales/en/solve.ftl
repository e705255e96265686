## The lesson. Its text is in docs.

web-tree-preset =
    .aria-label = Board
web-tree-small = The lesson's 4×4
web-tree-cuts = Cuts of the depth-first search
web-cut-no-ops = Skip a move that changes nothing
web-cut-doubling = The largest tile at most doubles
web-cut-sum = The usable tiles must add up
web-tree-counting = Counting
web-tree-moves-range = Choose from 1 to 10 moves.
lesson-title = See the search
lesson-lead = Two ways to try every list of moves, on any board that you paste. Press Play, and then turn on the cuts.
lesson-to-text = Go to the lesson and its code
lesson-board =
    .aria-label = The board as text
    .placeholder = Paste a board
lesson-own-board = My own board
lesson-no-board = Paste or type a board.
lesson-first-board = This is the first of { $total } boards.
lesson-copy = Copy this solution
lesson-to-check = Now put the cuts into your own code, and check it at 10 moves

## Solve a board

solve-see-search = See the search
solve-bad-cell = Row { $row }, column { $column }: found { $found }, expected a power of two up to 2^40, or an empty cell.
solve-stopped-proven = Stopped. The answer is { $least }, but the explanation was not finished.
solve-too-large = { $name } is larger than the limit of 64 MiB.
solve-not-text = { $name } is not a text file. Save the boards as text or CSV.
