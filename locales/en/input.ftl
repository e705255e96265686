## Why an input is refused. The library reads this file without Fluent: keep each message to one line,
## with nothing but plain variables.

input-not-text = found a character that is not text, expected UTF-8, UTF-16 or CP949
input-nul = found a NUL character, so this is probably UTF-16 without a BOM; save it as UTF-8
input-no-board = found no board, expected a size and rows of numbers, or just the rows
input-second-board = found a second board, expected only one
input-not-a-number = found `{ $word }`, expected a number
input-not-a-tile = found `{ $word }`, expected 0 or a power of two
input-tile-too-large = found `{ $word }`, expected a tile of at most 2^40 = { $most }
input-not-a-size = found `{ $word }`, expected the board's size, from 1 to { $most }
input-ragged = found a row of length { $found }, expected { $expected } as in the first row
input-row-length = found a row of length { $found }, expected { $expected } as the size line says
input-missing-rows = found { $found } of the { $expected } rows that the size line calls for
input-extra-row = found a row too many: the size line says { $expected }
input-missing-cells = found { $found } of the { $expected } cells that the size { $side } calls for
input-extra-cells = found more numbers after the size { $side }, expected { $expected }
input-board-count = this line gives the number of boards as { $expected }, but the input has { $found }
input-blank-cells = blanks or missing tabs may stand for empty cells here; write 0 in each empty cell
input-stray-cells = found cells beside other text, expected a row on a line of its own; put `//` before a remark
input-unclosed = the input ends here, expected `{ $closer }`
input-not-a-list = found `{ $word }`, expected a list in brackets, like those before it
input-too-deep = brackets nest at most 3 deep: a list of boards of rows
input-computed = found `{ $word }`, which computes the board; write out every row and cell
input-declared-size = two readings fit: these values alone, or a { $declared } board filled up with zeros; declare the size that they have
input-size-or-cell = two readings fit: a size and a { $read } board, or a { $other } board; write it as a nested array
input-size-or-count = two readings fit: this is the size of a 1×1 board, or the number of boards
input-header-or-row = two readings fit: a { $read } board, or a { $other } board with numbered rows or columns, or with its height and width; remove those, or write a nested array
input-sides-or-row = two readings fit: this is a { $read } board, or the height and width of the { $other } board below; remove it, or write a nested array
input-padded-or-row = two readings fit: this is a title, a size or an answer, or a row with empty cells; remove it, or write 0 in each empty cell
input-side-by-side = two readings fit: one { $whole } board, or { $boards } boards side by side; write a nested array, or put each board below the last
input-one-or-several = two readings fit: one { $whole } board, or { $boards } boards; remove the lines between the rows, or put a size line or a heading above each board
input-partly-commented = only some rows are in a comment, so two readings fit: with them, and without
input-too-many-bytes = the input is longer than the limit of { $most } MiB
input-too-many-lines = the input has more than the limit of { $most } lines
input-too-many-numbers = the input has more than the limit of { $most } numbers
input-too-many-boards = the input has more than the limit of { $most } boards
input-side-too-long = a board has at most { $most } rows and columns

## Warnings about a reading.

input-warning-skipped = skipped this line: it may be a row, but is part of no board
input-warning-wrapped = the lines are not the rows; read as the judge would, as a { $read } board
input-warning-size-or-cell = read as a size and a { $read } board; write a { $other } board as a nested array
input-warning-one-row = read as a { $read } board; a square board on one line needs its size and all its cells
input-warning-header = read as a { $read } board, taking the first line or column for a header, or for the height and width
input-warning-blank-cells = read as a { $read } board; if blanks or tabs stand for empty cells, write 0 in each
input-warning-split = read as a board of its own; if it continues the one above, remove what parts them
