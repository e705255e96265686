move-count = 이동 { $count }번
move-name =
    .L = 왼쪽
    .R = 오른쪽
    .U = 위
    .D = 아래

## The story. $limit is a number of moves, or `unlimited`.

story-headline = { $limit ->
    [unlimited] 횟수 제한 없이 이동해서 만들 수 있는 가장 큰 타일은 { $tile }입니다.
   *[other] 최대 { $limit }번 이동해서 만들 수 있는 가장 큰 타일은 { $tile }입니다.
}
story-headline-unproven = { $limit ->
    [unlimited] 횟수 제한 없이 이동해서 만들 수 있는 타일 중 지금까지 찾은 가장 큰 것은 { $tile }입니다.
   *[other] 최대 { $limit }번 이동해서 만들 수 있는 타일 중 지금까지 찾은 가장 큰 것은 { $tile }입니다.
}
story-empty = 보드가 비어 있습니다.
story-no-move = 이 타일은 처음부터 보드에 있습니다.
story-shortest-way = 가장 짧은 방법은 { $count }번 이동하는 것입니다: { $moves }
story-best-way = 지금까지 찾은 가장 좋은 방법은 { $count }번 이동하는 것입니다({ $moves }). 가장 짧은 방법인지는 증명하지 못했습니다.
story-unproven = { $stop ->
    [time] 시간 제한에 걸려 탐색을 멈췄습니다. 답은 { $least } 이상 { $most } 이하입니다.
    [memory] 메모리 제한에 걸려 탐색을 멈췄습니다. 답은 { $least } 이상 { $most } 이하입니다.
    [cancelled] 탐색이 중단되었습니다. 답은 { $least } 이상 { $most } 이하입니다.
   *[positions] 보드 수 제한에 걸려 탐색을 멈췄습니다. 답은 { $least } 이상 { $most } 이하입니다.
}
story-partial = { $stop ->
    [time] 시간 제한에 걸려 일부만 설명했습니다.
    [memory] 메모리 제한에 걸려 일부만 설명했습니다.
    [cancelled] 도중에 중단되어 일부만 설명했습니다.
   *[positions] 보드 수 제한에 걸려 일부만 설명했습니다.
}
story-abridged = 처음 { $drawn }번의 이동만 그렸습니다. `maxtile play --steps` 명령은 이동할 때마다 보드를 모두 출력합니다.

reason-empty = 빈 보드에서는 어떻게 이동해도 타일이 생기지 않습니다.
reason-sum = { $next } 타일은 만들 수 없습니다. 모든 타일을 더해도 합이 { $sum }밖에 되지 않기 때문입니다.
reason-moves = { $next } 타일은 이동 횟수가 모자라서 만들 수 없습니다. 타일은 한 번 이동할 때 많아야 두 배가 되므로, { $limit }번 안에 재료가 될 수 있는 것은 { $smallest } 이상인 타일뿐입니다. 그런 타일의 합은 { $sum }입니다.
reason-searched = { $limit ->
    [unlimited] { $next } 타일은 만들 수 없습니다. 모든 이동 순서를 끝까지 탐색해 확인했습니다(살펴본 보드 수: { $boards }).
   *[other] { $next } 타일은 만들 수 없습니다. { $limit }번 이하의 모든 이동 순서를 끝까지 탐색해 확인했습니다(살펴본 보드 수: { $boards }).
}

## Boards and choices in the terminal

frame-start = 시작
frame-band = { $caption }, { $first }~{ $last }열
key-merged = + 이번 이동에서 합쳐진 타일
key-winning = * 답의 재료가 되는 타일
key-both = # 둘 다
key-units = k = 1024, M = 1024k, G = 1024M, T = 1024G
key-exponents = 숫자는 2의 지수입니다: 3은 타일 8, 10은 타일 1024
choices-heading = 각 방향을 골랐을 때 그 뒤로 만들 수 있는 가장 큰 타일입니다.
choices-move = 이동
key-played = > 고른 방향
key-loses = x 답을 놓치는 방향
key-unproven = ≥ 증명되지 않은 값
