
## What is wrong, in a few words

fault-row =
    .merges-twice = a tile merges twice in one move
    .wrong-end = equal tiles pair from the wrong end
    .misses-merge = equal tiles do not merge
    .leaves-gap = tiles do not slide all the way
    .loses-tile = a tile is lost
    .gains-tile = a tile appears from nowhere
    .other = a row comes out wrong
fault-depth = the search goes { $made ->
        [one] 1 move
       *[other] { $made } moves
    } deep, not { $limit }
fault-not-reset = not reset between cases: { $names }
fault =
    .error = a line goes wrong as it runs
    .prints-tiles = it prints tiles, not the answer
    .long-loop = a loop runs very long
    .misread = the board is read wrongly
    .board = a move gives a wrong board
    .copy = a copy differs from its board
    .two-moves = one move is really two
    .start = a move begins on the wrong board
    .cut-off = the search drops a way that would win
    .not-tried = a needed move is not made
    .not-reported = the largest tile is not what is printed

## Errors that beginners meet, and what to write

error =
    .missing-global = a function uses a variable before giving it a value
    .endless-recursion = the calls go too deep
    .missing-return = a function ends without `return`
    .none-value = a value is `None`
    .void-main = `main` must return `int`
    .scanf-s = `scanf_s` is not on the judge
    .bad-index = an index is out of range
    .boxed-equals = `==` does not compare the values of two `Integer`s
error-advice =
    .missing-global = A variable that a function assigns to is that function's own. If you mean the one outside, write `global` and its name on the first line of the function, as in `global best`.
    .endless-recursion = Five moves need only five or six calls within each other. Pass the depth plus 1 to each call, and `return` before the next call once it reaches the limit.
    .missing-return = Its caller expects a value. End every way through the function with `return` and that value. In C++ and Java, a function that gives nothing is declared `void`.
    .none-value = A function that ends without `return` gives `None`, and so do `reverse()`, `sort()` and `append()`. Look where this value comes from.
    .void-main = Write `int main()`. Only Visual C++ takes `void main()`.
    .scanf-s = Only Visual C++ has it. Write `scanf`, and for Visual C++ put `#define _CRT_SECURE_NO_WARNINGS` on the first line.
    .bad-index = A list of n items has the indices 0 to n − 1. Before you use `i + 1`, test `i + 1 < n`. An array needs room for n = 20, and for 21 if you count from 1.
    .boxed-equals = It asks whether they are the same object, which is sure only up to 127. Write `a.equals(b)`, or keep the tiles in `int` variables.

## What was seen

follows-edits = This was seen with the edits above made.
seen-row =
    .L = Your move left, on this row:
    .R = Your move right, on this row:
    .U = Your move up, on this column (top first):
    .D = Your move down, on this column (top first):
rule-row =
    .merges-twice = A tile that a move has made does not merge again in that move.
    .wrong-end = Of three equal tiles, the two nearest the wall merge.
    .misses-merge = Two equal tiles merge if only empty cells are between them.
    .leaves-gap = Every tile slides as far as it can, into the gaps that merges leave too.
    .loses-tile = A move never changes the sum of a row's tiles.
    .gains-tile = A move never changes the sum of a row's tiles.
    .other = Tiles keep their order, and only two equal neighbours merge.
seen-board = Given this board, your program makes one that no move gives:
seen-board-later = In the middle of its search, your program makes a board that no move gives:
seen-copy = These should be the same:
seen-two-moves = Where your search counts one move, it makes two:
seen-start = A move should begin on the first of these boards, and begins on the second, which another move left behind:
seen-misread = Once it has read the input, your program holds another board:
seen-depth = It finds a tile that takes { $made } moves, and none that takes more. The problem allows { $limit }.
once-more =
    .L = left
    .R = right
    .U = up
    .D = down
seen-way = { $made ->
        [0] From the first board,
        [one] Your program has this board after 1 move. From there,
       *[other] Your program has this board after { $made } moves. From there,
    } { $count ->
        [one] one move { $first } makes
       *[other] { $rest } makes
    } { $tile }.
seen-stops = But it makes no move from it.
seen-skips = But it does not go on to the board that a move { $first } gives.
seen-met-before = But it skips the board as visited. It had met it after { $made } moves, with fewer moves left.
seen-taken-for = But it skips the board as visited, since an earlier board has the same key.
seen-not-reported = { $made ->
        [0] The largest tile is the { $tile } of the first board,
       *[other] The largest tile that your program makes is this { $tile },
    } and yet it prints { $printed }.
seen-stuck = Each turn of this loop leaves everything as it was.
seen-long-loop = After { $turns } turns, this loop is still running. So small a board needs far fewer.
seen-tiles =
    .row = It prints one number for each cell of a row, as the stage "row" asks.
    .play = It prints one number for each cell of the board. The stage "play" judges such a board: there the input ends with a line of moves, such as `LU`.
check-stage =
    .row = Check it with `--stage row`.
    .play = Check it with `--stage play`.
begin-with-start = `maxtile start --stage row` prints a file to begin with, which has the reading code. Add `--language cpp`, `java` or `javascript` for those.
to-play = Test your moves apart from your search, in the stage "play". In a copy of your program, read one more line after the board, make each of its moves, and print the board.
    .lines = Put lines like these in place of the search, with your own names and your own numbers for the directions:
picture =
    .before = before
    .rules = the rules
    .nearest = the nearest move
    .start = should be
    .input = the input
    .original = the board
    .copy = the copy
    .first = then
    .second = and then
    .earlier = the earlier board
    .yours = yours

## Steps and edits

steps-title = What your code does:
steps-help = Choose a step, or use the arrow keys.
region-title = The lines concerned:
step-true = true
step-false = false
mark-new-tile = this move cannot make { $tile }
mark-board-gone = the board to go back to is lost here
mark-stops = the way ends here
line-edit = This edit mends it:
line-hint = One small edit here mends it:

## After the faults

edits-passed = { $count ->
        [one] With this edit,
       *[other] With these edits,
    } your program passes all { $boards } boards.
edits-not-enough = The edits are not yet enough to pass. Make them, and check again.
part =
    .slide = moves
    .state = boards
    .search = search
    .answer = answer
part-right = needs no change
part-wrong = needs the edit above
source-too-long = The source was not looked into: it has over { $limit } characters, without white space.
