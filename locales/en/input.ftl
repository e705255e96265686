## Why an input is refused. The library has the same words in src/input/english.rs.

input-not-text = found a character that is not text, expected UTF-8, UTF-16 or CP949
input-no-board = found no board, expected a size and rows of numbers, or just the rows
input-second-board = found a second board, expected only one
input-not-a-number = found `{ $word }`, expected a number
input-not-a-tile = found `{ $word }`, expected 0 or a power of two
input-tile-too-large = found `{ $word }`, expected a tile of at most 2^40 = { $most }
input-not-a-size = found `{ $word }`, expected the board's size, from 1 to { $most }
input-one-number = found one number, expected a row or a board
input-ragged = found { $found ->
        [one] 1 number
       *[other] { $found } numbers
    } in this row, expected { $expected } as in the first row
input-row-length = found { $found ->
        [one] 1 number
       *[other] { $found } numbers
    } in this row, expected { $expected } as the size line says
input-missing-rows = found { $found ->
        [one] 1 row
       *[other] { $found } rows
    } up to here, expected { $expected } as the size line says
input-extra-row = found a row too many: the size line says { $expected ->
        [one] 1 row
       *[other] { $expected } rows
    }
input-missing-cells = found { $found ->
        [one] 1 number
       *[other] { $found } numbers
    } after the size { $side }, expected { $expected }
input-extra-cells = found more numbers after the size { $side }, expected { $expected }
input-board-count = found { $found ->
        [one] 1 board
       *[other] { $found } boards
    }, expected { $expected } as this line says
input-blank-cells = blanks or missing tabs may stand for empty cells here; write 0 in each empty cell
input-stray-cells = found cells beside other text, expected a row on a line of its own; put `//` before a remark
input-unclosed = the input ends here, expected `{ $closer }`
input-empty-list = found an empty list, expected a row
input-uneven-depth = this differs in depth from the start of its list, expected rows of numbers
input-too-deep = brackets nest at most 3 deep: a list of boards of rows
input-size-or-cell = two readings fit: a size and a { $sized } board, or a { $grid } board; write it as a nested array
input-size-or-count = two readings fit: this is the size of a 1×1 board, or the number of boards
input-one-or-several = two readings fit: one { $whole } board, or { $boards } boards; remove the lines between the rows, or put a size line or a heading above each board
input-partly-commented = only some rows are in a comment, so two readings fit: with them, and without
input-invisible-space = an invisible space makes two readings fit: one number, or several
input-too-many-bytes = the input is longer than the limit of { $most } MiB
input-too-many-lines = the input has more than the limit of { $most } lines
input-too-many-numbers = the input has more than the limit of { $most } numbers
input-too-many-boards = the input has more than the limit of { $most } boards
input-side-too-long = a board has at most { $most } rows and columns

## Warnings about a reading.

input-doubt-skipped = skipped this line: it may be a row, but is part of no board
input-doubt-remark = read the words after this row as a remark; put `//` before a remark
input-doubt-wrapped = the lines are not the rows; read as the judge would, as a { $read } board
input-doubt-size-or-cell = read as a size and a { $read } board; write a { $grid } board as a nested array
input-doubt-one-row = read as one row of { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }; a square board on one line needs its size and all its cells
input-doubt-header-kept = read as a { $read } board; if the first line or column is a header, or the height and width, remove it
input-doubt-header-dropped = read as a { $read } board, taking the first line or column for a header, or for the height and width
input-doubt-blank-cells = read as a { $read } board; if blanks or tabs stand for empty cells, write 0 in each
input-doubt-split = read as a board of its own; if it continues the one above, remove what parts them
