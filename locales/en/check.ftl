## The verdict

verdict =
    .AC = AC (accepted)
    .WA = WA (wrong answer)
    .TLE = TLE (time limit exceeded)
    .MLE = MLE (memory limit exceeded)
    .RE = RE (runtime error)
    .OLE = OLE (output limit exceeded)
    .CE = CE (compile error)
verdict-short =
    .AC = AC
    .WA = WA
    .TLE = TLE
    .MLE = MLE
    .RE = RE
    .OLE = OLE
    .CE = CE
passed = { $limit ->
    [unlimited] { $verdict }: right on all { $count } cases for any number of moves.
    [one] { $verdict }: right on all { $count } cases for 1 move.
   *[other] { $verdict }: right on all { $count } cases for { $limit } moves.
}
failed = { $verdict } on case { $case }.
more-lines = { $count ->
    [one] One more line is not shown.
   *[other] { $count } more lines are not shown.
}
milliseconds = { $count } ms
seconds = { $count } s
usage-time = Slowest case { $time } of { $limit } ({ $side }×{ $side }).
usage-allowance = That board gets extra time, because solutions that the judge accepts need it too.
usage-memory = Peak memory { $peak } MB of { $limit } MB.
usage-memory-bound = Peak memory at most { $peak } MB of { $limit } MB.
near-limit = It is near the time limit.
    .passed = It used over half of its time. This machine is not the judge's, so there it may run out.
    .failed = On this board it gave the right answer in less than twice the time, so a faster machine may pass it. The boards after it were not run, and may take much longer.

## The counterexample

counterexample = The counterexample:
counterexample-shrunk = The counterexample, shrunk:
counterexample-last = The counterexample. It fails on the last of these boards:
label-expected = expected
label-got = got
expected-tile = { $count ->
    [0] { $tile } (on the board from the start)
    [one] { $tile } (in 1 move: { $moves })
   *[other] { $tile } (in { $count } moves: { $moves })
}
got-nothing = no output
got-late = the right answer, but after { $time }, with { $limit } allowed
got-no-answer = no answer within { $limit }
got-memory = more memory than { $limit } MB
got-flood = output without end
crash-bad-access = a crash: a bad address
crash-stack-overflow = a crash: a stack overflow
crash-abort = a crash: an abort (an uncaught exception, or damaged memory)
crash-division = a crash: a division by zero
crash-illegal-instruction = a crash: an illegal instruction
crash-signal = a crash: signal { $signal }
crash-status = a crash: exit status { $status }
too-high = Why this answer is wrong
too-high-no-tile = No list of moves makes { $number }: every tile is a power of two.
too-high-above-sum = No list of moves makes { $tile }: all the tiles together add up to only { $sum }.
too-high-takes-moves = No list of moves within the limit of { $limit } makes { $tile }: the shortest takes { $count }, as in { $moves }.
too-high-never = No list of moves makes { $tile }, however long: the tiles that it needs never meet.
too-high-not-within-limit = No list of moves within the limit of { $limit } makes { $tile }: a finished search ruled out every one.
replay-elsewhere = For the replay, paste the board into `maxtile explain -k { $limit }`.

## The cause

cause-seen = Cause: { $title }
cause-in = Cause, in { $function }(): { $title }
cause-likely = Likely mistake: { $title }
other-problem = That is the depth of problem { $problem }, which has { $limit } moves. If you meant that problem, check it as such.
    .command = For problem { $problem }, add `-k { $limit }`.
partial = This report is partial.
    .note = The work on the failure was stopped before its end. The verdict and all that is said above stand.
evidence-model = A solver with this mistake prints the same on all { $boards } boards compared, { $wrong } wrong answers included.
evidence-extra-moves = On { $boards } boards it prints only tiles that legal moves can make, but on at least { $far } they take three or more moves too many.
evidence-zero = It printed 0 on all { $boards } boards tried that no move changes, yet it counts a lone tile that can slide.
slide-direction =
    .L = left
    .R = right
    .U = up
    .D = down
detail-plays = { $limit ->
    [one] It plays 1 move.
   *[other] It plays { $limit } moves.
}
detail-plays-on = It plays on for as long as a move changes anything.
detail-directions = { $count ->
    [1] It happens only when sliding { $first }.
   *[other] It happens only when sliding { $first } or { $last }.
}
divergence-start = The { $tile } is there before any move, and is never counted.
divergence-never-from-start = It never plays { $moves } from the starting board: after its first branch, a move starts from whatever board the last one left.
divergence-drops = { $followed ->
    [0] It drops the first move of the way { $moves }: { $direction }.
    [one] It follows 1 move of the way { $moves }, and drops move { $step }: { $direction }.
   *[other] It follows { $followed } moves of the way { $moves }, and drops move { $step }: { $direction }.
}
divergence-row = In { $moves }, move { $step } slides row { $line } { $direction }:
divergence-column = In { $moves }, move { $step } slides column { $line } (top first) { $direction }:
divergence-before = before
divergence-rules = the rules
divergence-mistaken = mistaken
nothing-found = No cause was found.
observed-waiting = It was waiting rather than computing: does it read more than the input holds?
observed-loop = So small a board takes no time: look for a loop that never ends.
observed-memory = Look for something that keeps growing as the search goes on.
observed-crash = Run it on this board in a debugger, or with bounds checks on.
observed-large-only = It was right on all { $boards } small boards tried: look for what differs on a larger one.
observed-low = Of { $boards } small boards, it was too low on { $low } and never too high. It misses a way, or misses a tile that it made.
observed-mixed = Of { $boards } small boards, it was too low on { $low } and too high on { $high }.
observed-nothing = Print your board after each move as the program runs on this one, and compare it with the rules.

## What was seen of a symptom

seen-missing-module = It stops because there is no module `{ $module }`.
seen-cpp = The name ends in `.c`, so it was compiled as C, but this line is C++.
seen-right-with-file = With the board in `{ $name }` it answers right.
seen-fails-to-open = It fails to open `{ $name }`.
seen-ignores-input = It names `{ $name }`, and prints the same whatever the input.
seen-writes-file = It printed nothing, and wrote to `{ $name }`.
seen-case-count = With a line `1` before the board, it answers right.
seen-case-label = Its answers are not numbered `#1`, `#2` and so on.
seen-not-reset = It is right on each of these boards alone, and fails on the last when the others come first.
seen-answer-and-more = The right answer is there, with other text around it.
seen-not-one-number = What it printed is not one whole number.
seen-flood = It was still printing when it was stopped. Look inside the search, and for a loop that never ends.
seen-no-output = It ended normally, with nothing on standard output.
seen-varies = Run again on the same board, it printed `{ $other }`.

## The command

phase =
    .making = making the test boards
    .testing = testing
    .searching = testing fresh boards
    .shrinking = shrinking the failing board
    .diagnosing = looking for the mistake
    .locating = looking for the line
phase-progress = { $phase }: { $count } boards
stopped-testing = Stopped after { $count } of { $total } cases, with no verdict yet.
stopped-searching = Stopped after the whole suite and { $count } fresh boards, with no failure so far.
stopped-early = Stopped before the first board was run.
case-left-out = { $place }: left out: the judge gives squares up to 20×20 with tiles from 2 to 1024
case-unproven = { $place }: the answer for this board cannot be proven quickly; allow fewer moves
one-source-only = { $flag } works with one solution, not with several or a folder
run-saved = The board is saved as { $file }. To run your program on it:
run-unsaved = To run your program on the board, save it as { $file } (`--save { $file }` does that), then:
report-written = Wrote { $file }
watching = Watching { $file }: save it to check again, or press Ctrl-C to stop.
