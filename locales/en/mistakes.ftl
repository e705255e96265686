## Mistakes of the catalogue, by id: the title, and what to look for

not-restored = the board is not restored between moves
    .advice = Each of the four moves must start from the same board. Look for a board changed in place and not put back, for one global backup that deeper calls overwrite, and for a shallow copy (`b[:]`, `clone()`, `[...b]`) that shares its rows.
too-few-moves = the search stops too early
    .advice = Look at the depth test and the value that the depth starts from. The board after the last move must be counted too, and a bound must allow a doubling for every move left.
too-many-moves = the search plays too many moves
    .advice = Look at the depth test (`>` for `==`?) and the value that the depth starts from.
zero-when-stuck = it prints 0 when no move changes the board
    .advice = If moves that change nothing are skipped, a locked board never reaches the place where the maximum is read. Read it on every board, the starting one included.
ignores-start = only tiles made by a merge are counted
    .advice = The largest tile may be on the board from the start. Update the answer while reading the input too.
no-repeat = a direction is never played twice running
    .advice = A second slide the same way merges what the first one made. Skip a move only if it changes nothing.
no-reversal = a move is never followed by its opposite
    .advice = The opposite move does not undo a move: it merges again, and at the other wall. Allow it.
missing-direction = not all four directions are played
    .advice = Look at the bounds of the loop over the directions. Look for two cases that slide the same way, and for a rotation that only transposes or mirrors the board.
stops-at-no-op = a move that changes nothing ends the loop over the directions
    .advice = Look for `return` or `break` where `continue` is meant.
greedy = only the move that looks best is followed
    .advice = A move that gains nothing now can prepare a larger merge later. Try all four at every step.
merges-twice = a tile merges twice in one move
    .advice = A tile made by a merge is finished for that move. Mark it, or step past it, before the next comparison.
wrong-end = of three equal tiles, the far pair merges
    .advice = Scan each row or column from the wall that the tiles slide to. For right and down, the loop runs backwards.
skips-pair = a pair of equal tiles is passed over
    .advice = After two unequal tiles, go on by one: the second may still merge with the third, as in 4 2 2. After a merge, go on by exactly two.
gaps-not-closed = gaps between tiles are not closed
    .advice = Tiles merge across empty cells, and a merge leaves a new gap. Collect the tiles of a line first, merge them, and write them back from the wall.
visited-ignores-depth = a visited set ignores the depth
    .advice = A board first met deep in the search can be met again with more moves left. Store the depth with the board, or search breadth-first.
unsound-bound = a cut drops a branch that would win
    .advice = A branch that is behind can still double its largest tile on every move left. Cut only if largest × 2^(moves left) does not beat the best, or if the move changed nothing.

## What is plain to see, by id

missing-module = it imports a module that is not installed
    .advice = The judge has only the standard library. Remove the import; an editor may have added it.
cpp-in-c-file = it is C++, in a file named as C
    .advice = Rename the file to end in `.cpp`, and choose C++ on the judge.
reads-file = it reads a file instead of standard input
    .advice = The judge gives the board on standard input. Remove the `freopen`, `open` or `setIn` that you tested with.
writes-file = it writes a file instead of standard output
    .advice = The judge reads only standard output. Remove the `freopen`, `open` or `setOut` that you tested with.
reads-case-count = it reads a count of cases first
    .advice = That is Samsung's form, and `--samsung` (on the page, "Samsung's form") judges it. Otherwise the input is one board and begins with N, and the answer has no `#1`.
case-label = it does not print `#1` before the answer
    .advice = In Samsung's form the input begins with the count of cases. Print a line for each case, as in `#1 16`, and count from 1.
not-reset = something is not reset between cases
    .advice = Before each case, give the best tile, any visited set and any list that grows their first values again.
debug-output = it prints something other than one number
    .advice = The judge compares all of standard output. Print the largest tile as a whole number, once. Remove prompts and debug prints, or send them to standard error.
no-input = it does not read the board
    .advice = The input is N on one line, and then N lines of N numbers each. Read those first.
no-output = it prints nothing
    .advice = Look for a path that ends before the print, a function that is never called, or a buffered writer that is never flushed.
output-varies = its output varies from run to run
    .advice = Look for a variable or a local array that is read before it is set, an index out of range, or random numbers.
too-slow = the search is too slow
never-ends = it never ends
    .advice = Each turn of a loop must bring its condition nearer to false, in every branch and before every `continue`. Each recursive call must come nearer to the test that ends the recursion.
