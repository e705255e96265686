
## Where a solution goes wrong: what was seen inside it

locate-wrong-move = { $number }번째 이동에서 보드가 처음으로 잘못됩니다. 어느 방향으로 이동해도 이 결과는 나오지 않으며, { $direction ->
        [L] 왼쪽으로
        [R] 오른쪽으로
        [U] 위로
       *[D] 아래로
    } 이동한 결과와 가장 가깝습니다.
locate-wrong-start = { $number }번째 이동이 엉뚱한 보드에서 시작합니다. 앞서 시도한 이동이 바꿔 놓은 보드입니다. 여러 경로가 보드 하나를 공유하거나, 이동한 뒤 보드를 되돌리지 않은 것입니다.
locate-cut-off = 확인한 이동은 모두 맞지만, { $made ->
        [0] 처음 보드에서 아무 이동도 하지 않습니다
       *[other] { $made }번 이동한 이 보드에서 탐색이 멈춥니다
    }. 여기서 { $rest } 순서로 이동하면 { $tile } 타일이 만들어집니다.
locate-not-tried = 확인한 이동은 모두 맞지만, 빠진 이동이 있습니다. { $made ->
        [0] 처음 보드에서
       *[other] { $made }번 이동한 이 보드에서
    } { $rest } 순서로 이동하면 { $tile } 타일이 만들어지는데, 그 첫 이동을 탐색하지 않습니다.
locate-too-shallow = 확인한 이동은 모두 맞지만, { $made }번까지만 이동합니다. 문제에서는 { $limit }번까지 이동할 수 있습니다.
locate-too-deep = 프로그램이 { $made }번 이동해서 { $tile } 타일을 만듭니다. 문제에서는 { $limit }번까지만 이동할 수 있습니다.
locate-not-reported = 프로그램이 이 보드에서 { $tile } 타일을 만들고도 그 값을 출력하지 않습니다.
locate-never-on-board = 확인한 이동은 모두 맞지만, 출력한 값({ $printed })은 프로그램이 만든 어느 보드에서도 가장 큰 타일이 아닙니다.
locate-endless = 프로그램이 같은 코드를 끝없이 반복합니다.
locate-before = 이동 전
locate-rules = 규칙대로 ({ $direction ->
        [L] 왼쪽
        [R] 오른쪽
        [U] 위
       *[D] 아래
    })
locate-should-start = 올바른 보드
locate-yours = 내 보드

## What the toolchain said

locate-traceback = 프로그램이 { $line }번째 줄에서 멈춥니다.
locate-sanitizer = 실행 중 검사를 켜고 빌드하면 { $line }번째 줄에서 오류가 잡힙니다.
locate-compiler = 컴파일러가 { $line }번째 줄에 경고를 냅니다.

## The line

locate-place = { $line }번째 줄을 살펴보세요
locate-inside = 프로그램 안에서 일어난 일
locate-place-in = { $line }번째 줄을 살펴보세요 ({ $function }() 함수 안)
locate-other-lines = 여기가 아니라면 { $lines }번째 줄도 살펴보세요.
locate-fix-replace = 표시한 `{ $old }` 부분을 `{ $new }` 코드로 바꾸면 보드 { $boards }개를 모두 통과합니다.
locate-fix-remove = 표시한 `{ $old }` 부분을 지우면 보드 { $boards }개를 모두 통과합니다.
locate-fix-add = 이 줄 { $place ->
        [after] 뒤에
       *[before] 앞에
    } `{ $new }` 코드를 넣으면 보드 { $boards }개를 모두 통과합니다.
locate-fix-hint = 이곳을 조금만 고치면 모든 보드를 통과합니다.
locate-partial-fix = 이곳을 조금 고치면 작은 보드에서는 이 증상이 사라집니다. 모든 보드를 통과하는지는 확인하지 못했으니 다른 실수가 더 있을 수 있습니다.
locate-size = 이만큼 큰 보드에서만 틀리는데, 이 줄에서 정한 크기에는 여유가 없거나 아주 적습니다. 가장 큰 인덱스가 범위를 넘지 않는지 확인하세요.
locate-suspect = 위에서 본 동작과 관련된 줄입니다. 간단한 수정으로는 원인인지 확인하지 못했으니, 먼저 살펴볼 곳으로만 참고하세요.
