## The command `start`

help-start = Print a file to begin with: the task, the reading code and an empty function
    .examples =
        Examples, one stage after another:
          maxtile start --stage row --save row.py      slide one row
          maxtile check --stage row row.py
          maxtile start --stage play --save play.py    move a board four ways
          maxtile check --stage play play.py
          maxtile start --save main.py                 the whole problem
          maxtile check main.py
    .language = The programming language: by default that of the saved file's extension, or else Python
    .stage = What to write: `row` slides one row, `play` makes a list of moves, and `search` finds the answer
    .limit = The most moves allowed in the search: 5 for problem 12100, 10 for 12094
    .save = Write it to this file, as UTF-8
    .force = Replace the file if it exists
start-limit = found -k { $limit }, expected at most { $most } for a starter
start-extension = { $file }: expected a name that ends in one of { $extensions }, or --language
start-next = Fill in its empty function, and then run `{ $command }` on that file.

## The comment of a starter. An attribute is a stage. A line break stays one.

start-task =
    .row = 2048, stage 1: slide one row to the left.
    .play = 2048, stage 2: make a list of moves on a board.
    .search = 2048, stage 3: find the largest tile that at most { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } can make. Each move goes left, right, up or down.
start-rules =
    A move slides every tile as far as it goes. No new tile ever appears. Two equal tiles that meet become one of twice the value.
    A tile made in a move does not merge again in it: left, 2 2 4 gives 4 4 0.
    Of three equal tiles, the two nearest the wall merge: left, 2 2 2 gives 4 2 0.
start-input =
    .row = Input: N (1 to 20), then one row of N numbers. 0 is an empty cell, and a tile is a power of two from 2 to 1024.
    .play = Input: N (1 to 20), then N rows of N numbers, then a line of the letters L, R, U and D, for left, right, up and down. 0 is an empty cell, and a tile is a power of two from 2 to 1024.
    .search = Input: N (1 to 20), then N rows of N numbers. 0 is an empty cell, and a tile is a power of two from 2 to 1024. There is at least one tile.
start-output =
    .row = Output: the N numbers of the row after the move.
    .play = Output: the N rows after those moves.
    .search = Output: that largest tile.
start-example-input = Example input:
start-example-output = Its output:

## `explain --tree`

help-tree =
    .tree = Draw instead the first levels of the plain searches, and count their boards
    .strategy = Draw only the depth-first or the breadth-first search
    .no_cuts = Search depth first without the lesson's cuts
tree-limit = found -k { $limit }, expected at most { $most } with --tree
tree-page = The search
tree-step = Step
tree-step-note = A step goes to the next drawn board.
tree-search = Search
tree-made = Boards made
tree-held = Most held at once
tree-with =
    .bfs = Breadth first, with a visited set
    .dfs = Depth first
    .skip-no-ops = + skip a move that changes nothing
    .doubling-bound = + the largest tile at most doubles
    .tile-sum-bound = + the usable tiles must add up
tree-title-cuts = Depth first, with cuts
tree-lead =
    .bfs = It finishes each level before the next, and holds every different board that it has met.
    .dfs = It follows one way to its end before the next, and holds only the boards on that way.
tree-later = Further down the winning way:
tree-first-drops = Further down, where it first drops a branch for another reason:
tree-summary = Boards made: { $made }. Held: { $held }.
tree-summary-given-up = Given up. Boards made: { $made }. Held: { $held }.
tree-given-up = The breadth-first search was given up when the boards that it held filled 256 MB.
tree-key-number = #7 LU: the 7th board made, by the moves left and up
tree-key-winning = * the first way to the answer
tree-key-below = +20 more: boards made below it, and not drawn
tree-note =
    .below = +{ $count } more
    .repeat = same as #{ $number }
    .skip-no-ops = x no change
    .doubling-bound = x doubling
    .tile-sum-bound = x tile sum
tree-key-dropped =
    .repeat = same as #3: the visited set has that board already, so the search does not go on from here
    .skip-no-ops = x no change: the move changed nothing, so it is skipped
    .doubling-bound = x doubling: even if it doubled in every move left, the largest tile would not beat the best so far
    .tile-sum-bound = x tile sum: the tiles that can still be used add up to less than twice the best so far
