## The lesson. Its text is in docs.

web-tree-title = Try the cuts
web-tree-preset =
    .aria-label = Board
web-tree-small = The lesson's 4×4
web-tree-cuts =
    .aria-label = Cuts
web-cut-no-ops = Skip a move that changes nothing
web-cut-doubling = The largest tile at most doubles
web-cut-sum = The usable tiles must add up
web-tree-counting = Counting
web-tree-moves-range = Choose from 1 to 10 moves.
web-tree-count = The search makes { $made } of { $all } boards. The answer is { $best }.
web-tree-key = Each dot is a board of the first four moves, and a coloured one was cut. The bars show how much of the tree below is still searched.
