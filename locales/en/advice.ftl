
## Why a solution is slow

too-slow-on = It gave no answer within { $limit } on a { $side }×{ $side } board.
too-late-on = On a { $side }×{ $side } board it was right, but took { $time }, with { $limit } allowed.
board-folded = The { $side }×{ $side } board
boards-made = { $count } boards
boards-over = over { $count } boards
advice-boards = With the cuts that your program was seen to have, a depth-first search makes { $boards } here.
advice-unseen = Its cuts could not be watched. With many moves, the one that saves most is to stop when the tiles that can still matter sum to less than twice the best.
advice-worth = with it: { $boards }
skip-no-ops = skips moves that change nothing
    .title = Skip a move that changes nothing
    .how = After each move, compare the new board with the old. If they are the same, do not search on from it. Note the largest tile on every board, and not only after the last move: a way may now end sooner.
doubling-bound = stops when doubling is not enough
tile-sum-bound = stops when usable tiles are too few
    .title = Stop when the usable tiles sum to too little
    .how = To beat your best tile so far, `best`, which all calls share, you need a tile of `2 * best`. A tile at most doubles in a move, so with `left` moves to go only tiles with `tile << left >= 2 * best` can become part of it. At the start of each call, first let `best` take in this board's largest tile. Then add up those tiles, and return if the sum is below `2 * best`. This also does all that the cut by doubling would.
advice-early = One more thing to try
    .how = Left and right make the same tiles, and so do up and down. If you test the sum only at the start of a call, test it right after each move instead. When the usable tiles are too few, skip the opposite move too. That saves up to half of the moves.
advice-habits = Make each board cheaper
search-recursively = Your program plays each list of moves from the first board. Search recursively, so that the first moves are made only once and a cut can drop all that follows.
use-a-set = `in` goes through a whole list. Keep what was seen in a `set`, as tuples.
copy-rows = `deepcopy` is slow. Copy a board as `[row[:] for row in board]`.
flat-arrays = A `vector` of `vector`s allocates every row each time that it is copied. Pass it by reference, or use an `int[20][20]` in a struct.
unboxed-arrays = A list or queue of `Integer` allocates as it goes. Slide each line in an `int[]`.
slice-rows = Copying through JSON or `structuredClone` is slow. Copy a board as `board.map(row => row.slice())`.
cache-rows = The same rows come up again and again. Slide one row, as a tuple, in a function with `@functools.lru_cache(maxsize=None)`. Then `tuple(map(slide, board))` moves left, `row[::-1]` serves for right, and `zip(*board)` gives the columns.
use-pypy = PyPy runs such loops several times faster. Where the judge offers it, check with `--language pypy`.
advice-study = For more, read docs/lesson.md, or the short solution that `maxtile submission -k { $limit } --language python|cpp|java` prints.
