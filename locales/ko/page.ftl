## The replay

page-replay = 이동 과정
page-board-of = 보드 { $count }개 중 { $number }번째
page-start = 처음 보드
page-start-chip = 시작
page-step = { $merges ->
    [0] 이동 { $number }/{ $count }: { $direction }, 합쳐진 타일 없음
   *[other] 이동 { $number }/{ $count }: { $direction }, { $merges }쌍 합쳐짐
}
page-cut-off = 보드의 일부만 보입니다. 나머지는 스크롤해서 보세요.
page-first = 처음으로
page-back = 이전 단계
page-play = 재생
page-pause = 일시 정지
page-next = 다음 단계
page-last = 끝으로
page-move = 이동
page-winning = 답의 재료가 되는 타일
page-merged = 이번 이동에서 합쳐진 타일

## The choices

page-choices = { $number }번째 이동의 네 가지 선택
page-choices-note = 숫자는 그 방향을 고른 뒤에도 만들 수 있는 가장 큰 타일입니다.
page-window-note = 보드에서 가장 큰 타일 주변만 표시했습니다.
page-end = 이동이 끝났습니다
page-end-note = { $tile } 타일이 보드에 있습니다.
page-fate =
    .played = 고른 방향
    .loses = 답에 못 미침
    .idle = 변화 없음
    .works = 이것도 가능
    .open = 증명되지 않음

## The report

page-right-moves = 정답을 만드는 이동
