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
    .row = 2048, stage 1 of 3: slide one row to the left.
    .play = 2048, stage 2 of 3: make a list of moves on a board.
    .search = 2048, stage 3 of 3: find the largest tile that at most { $moves ->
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
