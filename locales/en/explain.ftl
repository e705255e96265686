move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
move-name =
    .L = left
    .R = right
    .U = up
    .D = down

## The story. $limit is a number of moves, or `unlimited`.

story-headline = { $limit ->
    [unlimited] The largest tile in any number of moves is { $tile }.
    [one] The largest tile in 1 move is { $tile }.
   *[other] The largest tile in { $limit } moves is { $tile }.
}
story-headline-unproven = { $limit ->
    [unlimited] The largest tile found in any number of moves is { $tile }.
    [one] The largest tile found in 1 move is { $tile }.
   *[other] The largest tile found in { $limit } moves is { $tile }.
}
story-empty = The board is empty.
story-no-move = It is on the board from the start.
story-shortest-way = { $count ->
    [one] The shortest way takes 1 move: { $moves }.
   *[other] The shortest way takes { $count } moves: { $moves }.
}
story-best-way = { $count ->
    [one] The best way found takes 1 move: { $moves }.
   *[other] The best way found takes { $count } moves: { $moves }. It is not proven to be the shortest.
}
story-unproven = { $stop ->
    [time] The search was stopped at the time limit, so the answer is at least { $least } and at most { $most }.
    [memory] The search was stopped at the memory limit, so the answer is at least { $least } and at most { $most }.
    [cancelled] The search was interrupted, so the answer is at least { $least } and at most { $most }.
   *[positions] The search was stopped at the limit of positions, so the answer is at least { $least } and at most { $most }.
}
story-partial = { $stop ->
    [time] This explanation is partial: the time limit ran out.
    [memory] This explanation is partial: the search reached the memory limit.
    [cancelled] This explanation is partial: it was interrupted.
   *[positions] This explanation is partial: the search reached the limit of positions.
}
story-abridged = Only the first { $drawn } moves are drawn. `maxtile play --steps` prints the board after every move.

reason-empty = No move makes a tile out of nothing.
reason-sum = { $next } is impossible: all the tiles together add up to only { $sum }.
reason-moves = { $limit ->
    [one] { $next } is impossible: the moves run out. A tile at most doubles in a move, so in 1 move only tiles of { $smallest } or more can become part of it, and those add up to { $sum }.
   *[other] { $next } is impossible: the moves run out. A tile at most doubles in a move, so in { $limit } moves only tiles of { $smallest } or more can become part of it, and those add up to { $sum }.
}
reason-searched = { $limit ->
    [unlimited] { $next } is impossible: a finished search ruled out every list (boards visited: { $boards }).
    [one] { $next } is impossible: a finished search ruled out every list of up to 1 move (boards visited: { $boards }).
   *[other] { $next } is impossible: a finished search ruled out every list of up to { $limit } moves (boards visited: { $boards }).
}

## Boards and choices in the terminal

frame-start = Start
frame-band = { $caption }, columns { $first } to { $last }
key-merged = + made by this move
key-winning = * ends in the answer
key-both = # both
key-units = k = 1024, M = 1024k, and so on
key-exponents = Numbers are exponents: 3 is the tile 8, and 10 is 1024
choices-heading = The best tile still reachable after each choice:
choices-move = move
key-played = > played
key-loses = x throws the answer away
key-unproven = ≥ not proven
