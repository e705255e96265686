## The replay

page-replay = Replay
page-board-of = board { $number } of { $count }
page-start = The starting board
page-start-chip = Start
page-step = { $merges ->
    [0] Move { $number } of { $count }: { $direction }, no merge
    [one] Move { $number } of { $count }: { $direction }, 1 merge
   *[other] Move { $number } of { $count }: { $direction }, { $merges } merges
}
page-cut-off = Only a part of the board fits. Scroll it to see the rest.
page-first = First step
page-back = Previous step
page-play = Play
page-pause = Pause
page-next = Next step
page-last = Last step
page-move = Move
page-winning = ends in the answer
page-merged = made by this move

## The choices

page-choices = The four choices for move { $number }
page-choices-note = Each number is the largest tile that can still be made after that choice.
page-window-note = The boards show only the part around the largest tile.
page-end = The replay ends here
page-end-note = The { $tile } is on the board.
page-fate =
    .played = played
    .loses = falls short
    .idle = changes nothing
    .works = also works
    .open = not proven

## The report

page-right-moves = The moves that make the right answer
