
## Where a solution goes wrong: what was seen inside it

locate-wrong-move = Your board first goes wrong on move { $number }. No move gives this result. It is nearest to a move { $direction ->
        [L] to the left
        [R] to the right
        [U] up
       *[D] down
    }.
locate-wrong-start = Move { $number } starts from the wrong board: one that moves tried earlier have changed. A board is shared, or is not put back.
locate-cut-off = The moves that were seen are right, but { $made ->
        [0] the search makes no move from the starting board
        [one] the search stops at this board, after 1 move
       *[other] the search stops at this board, after { $made } moves
    }. From there, { $rest } makes { $tile }.
locate-not-tried = The moves that were seen are right, but one is missing. From { $made ->
        [0] the starting board
        [one] this board, reached in 1 move
       *[other] this board, reached in { $made } moves
    }, { $rest } makes { $tile }, and the search never follows the first move of that.
locate-too-shallow = The moves that were seen are right, but the search never goes beyond move { $made }. The problem allows { $limit }.
locate-too-deep = Your program needs { $made } moves to make { $tile }. The problem allows { $limit }.
locate-not-reported = Your program does reach { $tile }, on this board, but does not print it.
locate-never-on-board = The moves that were seen are right, but your program prints { $printed }, which is not the largest tile of any board that it reached.
locate-endless = Your program repeats the same lines without coming to an end.
locate-before = before
locate-rules = the rules ({ $direction ->
        [L] left
        [R] right
        [U] up
       *[D] down
    })
locate-should-start = should be
locate-yours = yours

## What the toolchain said

locate-traceback = Your program stops at line { $line }:
locate-sanitizer = Built with run-time checks, your program is caught at line { $line }:
locate-compiler = The compiler warns about line { $line }:

## The line

locate-place = Look at line { $line }
locate-inside = Inside your program
locate-place-in = Look at line { $line }, in { $function }()
locate-other-lines = { $count ->
        [one] If it is not there, try line { $lines }.
       *[other] If it is not there, try lines { $lines }.
    }
locate-fix-replace = With `{ $new }` in place of this `{ $old }`, your program passes all { $boards } boards.
locate-fix-remove = Without this `{ $old }`, your program passes all { $boards } boards.
locate-fix-add = With `{ $new }` added { $place ->
        [after] after
       *[before] before
    } this line, your program passes all { $boards } boards.
locate-fix-hint = One small edit here makes your program pass every board.
locate-partial-fix = A small edit here removes this fault on small boards. It was not shown to pass every board, so there may be a second mistake.
locate-size = Only a board this large fails, and the size on this line leaves little or no room to spare. Check the largest index that is used.
locate-suspect = This line takes part in what was seen. No small edit confirmed it, so take it as a place to start.
