
## The parts of a solution, a row for each

part =
    .crash = running
    .slide = moves
    .state = boards
    .search = search
    .answer = answer
part-unknown = could not be judged
part-legal-moves = { $count } moves were seen, all by the rules
part-unchanged = needed no change on the boards tried
part-right-starts = each move began on the right board
fault-row =
    .merges-twice = a tile merges twice in one move
    .wrong-end = equal tiles pair from the wrong end
    .misses-merge = equal tiles do not merge
    .leaves-gap = tiles do not slide all the way
    .loses-tile = a tile is lost
    .gains-tile = a tile appears from nowhere
    .other = a row comes out wrong
fault-depth = { $made ->
        [one] 1 move
       *[other] { $made } moves
    } deep, not { $limit }
fault-not-reported = { $tile } is reached but not printed
fault-not-reset = not reset between cases: { $names }
fault =
    .start = a move begins on the wrong board
    .cut-off = it stops before the best move
    .not-tried = a needed move is not tried
    .never-moved = one direction is never made
    .never-on-board = it prints the wrong number
    .loop = a loop never ends
    .recursion = a recursion never ends
    .extra-output = it prints more than the answer
    .no-print = nothing is printed
    .no-read = the board is never read
    .size = a large board does not fit
    .traceback = it stops with an error
    .sanitizer = a run-time check fails
    .compiler = the compiler warns
    .output = the output is wrong
place-lines = { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }

## One fault

fault-first = Start with { $place }
fault-next = Then { $place }
place-line = line { $line }
place-line-in = line { $line }, in { $function }()
place-function = { $function }()
place-part =
    .crash = the error
    .slide = the moves
    .state = how boards are kept
    .search = the search
    .answer = the answer
seen-elsewhere = This is not from the counterexample.
seen-row =
    .L = A row slides left:
    .R = A row slides right:
    .U = A column, top first, slides up:
    .D = A column, top first, slides down:
seen-start = Move { $number } begins on a board that other moves have changed.
seen-cut-off = { $made ->
        [0] The search makes no move from this board,
        [one] The search stops here after 1 move,
       *[other] The search stops here after { $made } moves,
    } though { $rest } would make { $tile }.
seen-not-tried = { $made ->
        [0] From the first board,
        [one] From here, after 1 move,
       *[other] From here, after { $made } moves,
    } { $rest } makes { $tile }. The search does not go on with the move { $first }.
seen-never-moved = None of the moves that it makes from this board gives what a move { $direction } does.
seen-depth = The search goes to depth { $made }, and the problem allows { $limit }.
seen-not-reported = { $made ->
        [0] The first board has { $tile },
       *[other] Your program reaches { $tile } on this board,
    } and yet { $printed } is printed.
seen-never-on-board = It prints { $printed }, which is not the largest tile of any board that it reached.
seen-loop = This loop goes round without end.
seen-recursion = The calls go deeper without end.
seen-extra-output = A judge takes one number, and nothing else.
seen-no-print = The program ends, and no statement prints the answer.
seen-no-read = The program never reads its input, so it prints the same for every board.
seen-size = Only a large board fails, and line { $line } then runs off an array:
seen-traceback = It stops at line { $line }:
seen-sanitizer = A build with run-time checks stops at line { $line }:
seen-compiler = The compiler warns about line { $line }:
picture =
    .before = before
    .rules = the rules
    .start = should be
    .yours = yours
line-edit = This edit mends it:
line-hint = One small edit here mends it:
line-involved = This is not certain, but check this line first:

## After the faults

edits-passed = { $count ->
        [one] With this edit,
       *[other] With these edits,
    } your program passes all { $boards } boards.
source-too-long = The source was not looked into: it has over { $limit } characters, without white space.
