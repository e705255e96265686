## Help. An attribute is the name of a command, or of a flag's field. Examples must fit 80 columns.

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-families = Families:
help-default = [default: { $value }]
help-about =
    .maxtile = Finds and proves the largest tile that K moves can make on a 2048 board where no new tiles appear (Baekjoon 12100 and 12094), and tests your own solution.
    .solve = Print the answer for each board (the default command)
    .explain = Show the way to the answer, move by move
    .play = Make the given moves and print the board
    .check = Test a solution, and look for its mistake
    .generate = Write seeded boards in the judge's format
    .validate = Check files strictly against the judge's format and limits
    .export = Write a test set for a judge of your own
    .submission = Print a worked solution in Python, C++, Java or Rust
    .completions = Print shell completions
    .help = Print the help of a command
help-examples =
    .maxtile =
        Examples:
          maxtile check solution.cpp         test a solution, and see where it fails
          maxtile board.txt                  the largest tile in 5 moves
          maxtile -k 10 --shortest < board   in 10 moves, with the shortest way to it
          maxtile explain board.txt          that way, board by board

        Exit status: 0 done, 1 the answer is no, 2 bad input or usage,
        3 stopped before the proof.
    .solve =
        Examples:
          maxtile solve board.txt
          maxtile solve -k unlimited --time-limit 10 --json board.txt
          maxtile solve -k 20 --target 4096 board.txt
          maxtile solve --table board.txt
          maxtile solve tests/
    .explain =
        Examples:
          maxtile explain board.txt
          maxtile explain -k 10 --html replay.html board.txt
    .play =
        Examples:
          maxtile play LURD board.txt
          maxtile play --steps --bare lurd board.txt | diff -wB - my-debug-output.txt
    .check =
        Examples:
          maxtile check solution.cpp
          maxtile check --watch --stage row solution.py
          maxtile check -k 10 --cases counterexamples.txt --search 60 Main.java
          maxtile check --format markdown week3/
          maxtile check -- ruby solution.rb

        The program runs with all your rights: this is no sandbox.
    .generate =
        Examples:
          maxtile generate --family last-move --size 4 --count 10 --seed 7
          oj generate-input 'maxtile generate --family one-line -k 10'
    .validate =
        Examples:
          maxtile validate tests/01.in
          maxtile validate tests/
    .export =
        Examples:
          maxtile export --format flat test && oj test -c ./a.out
          maxtile export --format kattis -k 10 hard2048
    .submission =
        Example:
          maxtile submission -k 10 --language python --save main.py
    .completions =
        Example:
          source <(maxtile completions bash)
    .help =
        Example:
          maxtile help check
help-flag =
    .help = Print help
    .version = Print the version
    .lang = The language of messages, if not the system's
    .file = A file of boards; standard input if absent or `-`
    .files = Files of boards, or folders of them; standard input if absent or `-`
    .limit = { $command ->
        [export] The most moves allowed: 5 for problem 12100, 10 for 12094
        [submission] The most moves allowed: 5 for problem 12100, 10 for 12094
        [check] The most moves allowed: 5 for problem 12100, 10 for 12094 [default: 10 if the path names 12094, and otherwise 5]
        [generate] The move limit that the family's boards are picked for
       *[other] The most moves allowed: up to 1000000, or `unlimited`
    }
    .moves = { $command ->
        [play] Letters from L, R, U and D in either case, or arrows
       *[other] The most moves allowed: up to 1000000, or `unlimited` [default: 5]
    }
    .shortest = Also print the moves, and prove that no shorter list exists
    .target = Print instead the fewest moves that make a tile at least this large
    .table = Print instead the fewest moves for every tile. Without -k, any number of moves is tried, for 5 seconds or the --time-limit
    .json = { $command ->
        [check] Print one JSON object for each solution
       *[other] Print one JSON object for each board
    }
    .strategy = The exact search that proves the answer: depth-first, breadth-first, or whichever suits
    .time_limit = { $command ->
        [check] The time for one case [default: 1; Java, Kotlin and Go 3; Python and JavaScript 5]
       *[other] Stop the work on a board after this time, with the best tile found
    }
    .memory = { $command ->
        [check] The memory for one case [default: 512M for C, C++ and Rust, and otherwise 1G]
       *[other] The most memory for a search, as in 64M or 2G
    }
    .threads = The most threads to use [default: one for each core]
    .html = { $command ->
        [check] Write the report as a page too, with an animated replay
       *[other] Write an animated page that works offline, instead of text
    }
    .force = { $command ->
        [check] Replace the files of --save and --html if they exist
        [submission] Replace the file if it exists
       *[other] Replace the page if it exists
    }
    .steps = Print the starting board, and the board after every move
    .bare = Print only the rows, with a blank line between boards
    .sources = A solution, or several, or a folder of them
    .command = Any program with its arguments, run without a shell
    .stage = What the program does: `row` slides one row to the left, `play` plays a list of moves, and `search` finds the largest tile
    .watch = Check again each time that the source is saved, the last failure first
    .hint = Show the place of the mistake, but not the edit that mends it
    .samsung = Judge Samsung's form: a count of cases, and `#1 16` for each
    .patterns = In a folder, check only the files whose path holds this text, or fits it with * and ?. May be given several times
    .stream = Answer each board of standard input as soon as it has come
    .debug = Print what was observed and tried in the search for the line
    .cases = Run the boards of this file or folder first; `-` is standard input
    .search = If the suite is passed, go on with fresh boards for this long
    .seed = { $command ->
        [check] Chooses the fresh boards of --search
       *[other] The same seed gives the same boards everywhere [default: a new one, noted on standard error]
    }
    .language = { $command ->
        [submission] The programming language
       *[other] The programming language, if the extension does not tell it
    }
    .compiler = The compiler or interpreter to use; --interpreter means the same
    .flags = More flags for the compiler, as in --flags="-std=c++11 -DLOCAL"
    .save = { $command ->
        [submission] Write it to this file, as UTF-8
       *[other] Write the failing input to this file, or with --format the table
    }
    .format = { $command ->
        [check] Print a table for a sheet or a pull request
       *[other] `flat` is NAME.in and NAME.out, as `oj test` reads them; `kattis` is a problem package in the legacy format
    }
    .family = The kind of board, from the list below
    .size = The side of each board, from 1 to 20 [default: one that suits the family]
    .count = How many boards to write, back to back
    .folder = The folder to write; it must be new or empty
    .shell = The shell to write them for
family =
    .uniform = Each cell is empty or any tile, all equally likely
    .full = Any tiles, and no empty cell
    .sparse = Few tiles, far apart
    .low = Only 2, 4 and 8, so that much merges
    .single = One tile
    .locked = No move changes the board
    .triples = Runs of three equal tiles, with and without gaps
    .edges = The answer is made along one edge, from a corner
    .largest = Only 1024, or 512 and 1024: the largest answers
    .slowest = Boards on which the usual cuts save the least
    .stuck = Tiles can move, yet never make the tile that their sum allows
    .last-move = The answer needs the very last move
    .one-more = One move more than allowed would give a larger answer
    .many-more = The answer grows only three or more moves past the limit
    .one-line = Only one list wins, though its last move may go either way
    .repeat = The one winning list plays a direction twice running
    .reversal = The one winning list plays a direction and then its opposite
    .after-no-op = The one winning list passes a board that some move leaves as is
    .quiet = The one winning list has two moves running that merge nothing
    .late-burst = The winning list trails others, and overtakes them at the end

## The command line

usage-late-command = the command comes first, then its flags: `maxtile { $command } ...`
usage-no-value = '{ $flag }' needs a value
usage-bad-value = invalid value '{ $value }' for '{ $flag }'
usage-extra-value = unexpected value '{ $value }' for '{ $flag }'
usage-unknown-argument = unexpected argument '{ $flag }'
usage-unknown-command = there is no command or file '{ $word }'
usage-missing = this is required: { $flag }
usage-twice = '{ $flag }' can be given only once
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-not-text = an argument is not valid Unicode
usage-other = these arguments do not go together
usage-values = [possible values: { $values }]
usage-similar = Did you mean '{ $similar }'?
usage-more = For more, run `{ $command } --help`.
expected-moves = expected a number from 0 to { $most }, or `unlimited`
expected-number = expected a whole number from { $least } to { $most }
expected-seconds = expected seconds from 0 to 1000000000, as in 2 or 0.5
expected-size = expected a size, as in 64M or 2G
expected-larger-size = expected at least 1M

## Files and the system

label-error = error:
label-warning = warning:
interrupted = Interrupted. What was printed is partial.
out-of-time = The time limit ran out while the input was being read. No board of it was searched.
system-not-found = no such file or folder
system-denied = permission denied
system-exists = it exists already
system-is-folder = it is a folder, where a file is expected
system-not-folder = a file stands where a folder is expected
system-read-only = the disk is read-only
system-full = the disk is full
system-bad-name = the name is too long, or is not allowed
system-other = { $said }
file-not-plain = exists and is not a plain file
file-is-input = this is an input of the command, and is never replaced; name another file
file-named-twice = --save and --html both name this file; give each its own
file-exists = exists already; add --force to replace it
folder-missing = no such folder
folder-not-empty = the folder is not empty; name a new or an empty one
folder-without-inputs = found no input in this folder, expected files that end in .in, .txt, .csv, .tsv or .json
source-unreadable = cannot read { $name }: { $cause }
source-is-solution = To test a solution, run `maxtile check SOURCE`.
source-prompt = Type or paste a board: its size, then its rows.
stated-differs = the input states the answer { $stated }, but it is { $least }
stated-outside = the input states the answer { $stated }, but it is from { $least } to { $most }

## Result lines. Scripts read the English ones, so those never change.

result-reached = { $count ->
    [0] 0 moves
    [one] 1 move: { $moves }
   *[other] { $count } moves: { $moves }
}
result-shortest = { $count ->
    [0] { $tile } in 0 moves
    [one] { $tile } in 1 move: { $moves }
   *[other] { $tile } in { $count } moves: { $moves }
}
result-not-found = { $count ->
    [0] not found; the best is { $tile } in 0 moves
    [one] not found; the best is { $tile } in 1 move: { $moves }
   *[other] not found; the best is { $tile } in { $count } moves: { $moves }
}
result-unreachable = { $limit ->
    [unlimited] cannot be done in any number of moves
    [one] cannot be done in 1 move
   *[other] cannot be done in { $limit } moves
}
result-named = { $place }: { $result }
result-named-unproven = { $place }: { $result } (not proven)
strict-valid = { $name }: valid
strict-invalid = { $name }: not valid

## solve, explain and play

progress-trying = best { $best }, bound { $bound }, { $speed } boards/s, trying { $target }, depth { $depth }
progress-shortening = best { $best }, bound { $bound }, { $speed } boards/s, shortening, depth { $depth }
solve-board = board { $number }
source-from-line = { $name } (counted from line { $line })
stream-form = with --stream, a board is its size and then its rows, or a nested array on one line; without --stream, any form is read
stream-limit = found the move_limit { $stated }, but the whole stream is solved with -k { $limit }
solve-unproven-count = Not proven: { $count } of { $total } results.
solve-maybe-shorter = { $stop ->
    [time] The search was stopped at the time limit, so a shorter list of moves may exist.
    [memory] The search was stopped at the memory limit, so a shorter list of moves may exist.
   *[cancelled] The search was interrupted, so a shorter list of moves may exist.
}
solve-more-moves = Only the default { $limit } moves were tried. -k allows more, as in `-k 10` or `-k unlimited`.
solve-sum-too-small = More moves (-k) would not help: all the tiles add up to only { $sum }.
board-heading = Board { $number } (line { $line }).
page-is-full = The page is partial: it has room for only the first { $count } of { $total } boards.
wrote-page = Wrote { $file }
play-bad-move = found '{ $found }' at character { $position } of the moves, expected L, R, U or D; the moves come first, as in `maxtile play LURD board.txt`

## Test sets

generate-misses = { $misses } of { $count } boards only come near `{ $family }`: it is rare or impossible at this size and limit
export-limit = found -k { $limit }, expected -k 5 or -k 10
export-folder-name = problemtools wants a folder name of only lowercase letters and digits
wrote-set = Wrote { $count } cases for { $limit } moves to { $folder }
submission-limit = found -k { $limit }, expected at most { $most } for a submission
strict-too-long = { $name }: the input is longer than the limit of 64 MiB
strict-utf16 = found UTF-16, expected ASCII
strict-byte-order-mark = found a byte order mark, expected ASCII
strict-carriage-return = found a Windows line end (CR LF), expected LF alone
strict-trailing-space = found a space at the end of the line
strict-extra-space = found a space too many
strict-odd-space = found { $found }, expected a plain space
strict-no-size = found nothing, expected the size N
strict-bad-size = found `{ $found }`, expected the size N, from 1 to 20
strict-size-not-alone = found more, expected the size N alone on its line
strict-bad-cell = found `{ $found }`, expected 0 or a power of two from 2 to 1024
strict-row-length = { $found ->
    [one] found 1 number, expected { $side }
   *[other] found { $found } numbers, expected { $side }
}
strict-extra-line = { $side ->
    [one] found another line, expected the end after 1 row
   *[other] found another line, expected the end after { $side } rows
}
strict-missing-rows = { $found ->
    [one] found the end after 1 row, expected { $side }
   *[other] found the end after { $found } rows, expected { $side }
}
strict-no-tile = found only empty cells, expected at least one tile
strict-no-final-newline = found the end of the file, expected a newline

## --table

table-tile = tile
table-fewest = moves
table-way = way
table-never = never
table-stopped = { $stop ->
    [time] The time ran out, so the rows with `..` give an interval. --time-limit allows more.
    [memory] The memory ran out, so the rows with `..` give an interval. --memory allows more.
   *[cancelled] The search was interrupted, so the rows with `..` give an interval.
}
