## The stages before the search: the report

stage-search-only = { $flag } is for the search, and cannot be used with --stage row or --stage play
stage-passed = { $stage ->
    [row] { $verdict }: right on all { $count } rows.
   *[play] { $verdict }: right on all { $count } boards.
}
stage-failed = { $stage ->
    [row] { $verdict } in sliding a row to the left.
   *[play] { $verdict } in playing moves.
}
stage-lists = lists
stage-lists-wait = tried once all four moves are right
stage-counterexample = { $stage ->
    [row] The shortest input found on which it fails:
   *[play] The smallest input found on which it fails:
}
stage-before = { $count ->
    [0] before
   *[other] after { $moves }
}
stage-rules = the rules { $arrow }
stage-got = your output
stage-partial = The work on the failure was stopped early. All that is said above stands.
stage-cause = Cause: { $title }
stage-wants = { $stage ->
    [row] This stage wants the N cells of the row, with 0 for an empty one.
   *[play] This stage wants the N rows of the board, with 0 for an empty cell.
}
stage-count = { $count ->
    [one] It printed 1 number instead of { $expected }.
   *[other] It printed { $count } numbers instead of { $expected }.
}
stage-starter = `maxtile start --stage { $stage } --save start.{ $extension }` writes a file to begin with.
stage-in-row = Row { $line } is wrong after the move { $direction }.
stage-in-column = Column { $line } is wrong after the move { $direction }.
stage-other-move = Given { $given }, it printed what the rules give for { $other }.
stage-no-move = Given { $given }, it printed the board as it was.
stage-after-another = Its board after { $earlier } is right. Given that board as its input, it plays { $last } rightly too. It fails only when it plays them in one run.
stage-look-for-crash = Run it on this input. Look for an index past either end of a row, and for an empty list.
stage-look-for-loop = So small a task takes no time: look for a loop that never ends.
stage-look-at-moves = Print the board after each move, and find the first that differs from the rules.
stage-rule =
    .sum-changes = The rule: a move makes and loses nothing, so the tiles of a line add up to the same before and after it.
    .order-changes = The rule: tiles keep their order, and only neighbours merge.
    .merges-unequal = The rule: only two equal tiles merge.
    .merges-twice = The rule: a tile made in a move does not merge again in that move.
    .wrong-end = The rule: of three equal tiles, the two nearest the wall merge.
    .pair-not-merged = The rule: two equal tiles that meet become one, also across empty cells.
    .stops-short = The rule: every tile slides as far as it goes, so the empty cells end up at the far end.

## Mistakes that only a stage shows, by id: the title, and what to look for

output-form = the output is not in the form asked for
    .advice = Print only the cells, as whole numbers with spaces between them: no size, brackets, commas or other text.
sum-changes = a tile is lost, or one appears
    .advice = A merge doubles one tile and empties the other. Check that a tile that moves leaves 0 behind, that the last tile is written too, and that nothing is left from the line before.
order-changes = tiles change places
    .advice = Write the tiles back in the order in which they were collected. A tile stops at the first tile in its way.
merges-unequal = unequal tiles merge
    .advice = Compare each tile with the tile just before it, and merge only if they are equal.
pair-not-merged = two equal tiles do not merge
    .advice = Collect the tiles without the zeros, and compare each with the next, up to the last pair. In Java, compare two `Integer`s with `equals`.
stops-short = tiles do not slide all the way
    .advice = Collect the tiles without the zeros and merge them. Then write them from the wall, and fill the rest with 0.
wrong-direction = a move goes another way
    .advice = L is left, R right, U up and D down. Look at which letter leads to which code, and at which way the board is turned.
move-does-nothing = a move does nothing
    .advice = Check that this letter leads to its code, and that the new row or board is stored and not only returned.
wrong-after-move = a move is right alone, and wrong after another
    .advice = Look for what one move leaves to the next: marks of merged tiles, a buffer, or a board that is still turned. And check that every letter is played, on the board that the last one left.

## What to write next

stage-after-row = Next: play moves on a whole board
    .task = Read a board and a line of the letters L, R, U and D, and print the board after those moves. Your function slides each row for L; for R reverse the row before and after, and for U and D do the same with the columns.
    .command = `maxtile start --stage play --save play.{ $extension }` writes a starter file, and `maxtile check --stage play FILE` judges it.
stage-after-play = Next: search 5 moves (problem 12100)
    .task = Read only the board, and print the largest tile that 5 moves can make. Write a function that plays each of the four moves on a copy of its board, calls itself with one move fewer, and returns the largest tile that it has seen.
    .command = `maxtile start --stage search --save search.{ $extension }` writes a starter file, and `maxtile check FILE` judges it.
stage-after-five = Next: search 10 moves (problem 12094)
    .task = Raise the depth to 10. That is a thousand times the boards, so skip a move that changes nothing, and leave a branch whose largest tile, doubled for each move left, cannot beat the best so far.
    .command = `maxtile check -k 10 FILE` judges it, and says which cut it lacks if it is too slow.
stage-after-ten = That was the last stage
    .task = Your program solves problem 12094. Compare it with the worked solution to see other cuts.
    .command = `maxtile submission -k 10 --language python` prints it; there are `cpp`, `java` and `rust` too.
