
## The parts of a solution, a row for each

part =
    .crash = 실행
    .slide = 이동
    .state = 보드
    .search = 탐색
    .answer = 답
part-unknown = 확인하지 못했습니다
part-legal-moves = 지켜본 이동 { $count }번이 모두 맞습니다
part-unchanged = 돌려 본 보드에서는 고칠 곳이 없습니다
part-right-starts = 이동마다 맞는 보드에서 시작합니다
fault-row =
    .merges-twice = 타일이 한 번에 두 번 합쳐집니다
    .wrong-end = 반대쪽 타일부터 합쳐집니다
    .misses-merge = 같은 타일이 합쳐지지 않습니다
    .leaves-gap = 타일이 끝까지 밀리지 않습니다
    .loses-tile = 타일이 사라집니다
    .gains-tile = 없던 타일이 생깁니다
    .other = 이동 결과가 규칙과 다릅니다
fault-depth = { $limit }번이 아니라 { $made }번 이동합니다
fault-not-reported = { $tile } 타일을 만들고도 놓칩니다
fault-not-reset = 케이스마다 초기화하지 않음: { $names }
fault =
    .start = 엉뚱한 보드에서 이동합니다
    .cut-off = 답을 찾기 전에 멈춥니다
    .not-tried = 필요한 이동을 빼먹습니다
    .never-moved = 한 방향으로는 밀지 않습니다
    .never-on-board = 엉뚱한 수를 출력합니다
    .loop = 반복문이 끝나지 않습니다
    .recursion = 재귀가 끝나지 않습니다
    .extra-output = 답 말고 다른 것도 출력합니다
    .no-print = 답을 출력하지 않습니다
    .no-read = 입력을 읽지 않습니다
    .size = 큰 보드가 배열에 안 들어갑니다
    .traceback = 오류가 나서 멈춥니다
    .sanitizer = 실행 중 검사에 걸립니다
    .compiler = 컴파일러가 경고합니다
    .output = 출력이 틀립니다
place-lines = { $lines }번째 줄

## One fault

fault-first = { $place }부터 보세요
fault-next = 다음은 { $place }입니다
place-line = { $line }번째 줄
place-line-in = { $function }() 안의 { $line }번째 줄
place-function = { $function }() 함수
place-part =
    .crash = 오류가 난 곳
    .slide = 타일을 미는 부분
    .state = 보드를 복사하고 되돌리는 부분
    .search = 탐색하는 부분
    .answer = 답을 구하는 부분
seen-elsewhere = 아래는 반례가 아닌 다른 보드입니다.
seen-row =
    .L = 가로 한 줄을 왼쪽으로 밀면 이렇게 됩니다.
    .R = 가로 한 줄을 오른쪽으로 밀면 이렇게 됩니다.
    .U = 세로 한 줄을 위로 밀면 이렇게 됩니다(왼쪽이 맨 위 칸).
    .D = 세로 한 줄을 아래로 밀면 이렇게 됩니다(왼쪽이 맨 위 칸).
seen-start = { $number ->
        [1] 첫 번째
        [2] 두 번째
        [3] 세 번째
        [4] 네 번째
        [5] 다섯 번째
       *[other] { $number }번째
    } 이동을, 다른 이동이 이미 바꿔 놓은 보드에서 시작합니다.
seen-cut-off = { $made ->
        [0] 이 보드에서 한 번도 이동하지 않습니다.
       *[other] { $made }번 이동한 이 보드에서 탐색이 멈춥니다.
    } { $rest } 순서로 더 밀면 { $tile } 타일이 나옵니다.
seen-not-tried = { $made ->
        [0] 처음 보드에서
       *[other] { $made }번 이동한 이 보드에서
    } { $rest } 순서로 밀면 { $tile } 타일이 나오는데, { $first } 방향은 따라가 보지 않습니다.
seen-never-moved = 이 보드에서 여러 번 이동하지만, { $direction } 방향으로 민 결과는 나오지 않습니다.
seen-depth = 문제에서는 { $limit }번까지 이동할 수 있는데, 탐색은 { $made }번까지 이동합니다.
seen-not-reported = { $made ->
        [0] 처음부터 { $tile } 타일이 있는데
       *[other] 이 보드에서 { $tile } 타일을 만들었는데
    } 출력은 { $printed }입니다.
seen-never-on-board = 출력은 { $printed }인데, 탐색한 어느 보드에서도 이 수가 가장 큰 타일이 아니었습니다.
seen-loop = 이 반복문에서 빠져나오지 못합니다.
seen-recursion = 호출이 끝없이 깊어집니다.
seen-extra-output = 채점할 때는 답 하나만 출력해야 합니다.
seen-no-print = 답을 출력하는 문장 없이 프로그램이 끝납니다.
seen-no-read = 입력을 읽지 않아서 어떤 보드를 줘도 출력이 같습니다.
seen-size = 큰 보드에서만, { $line }번째 줄에서 배열 범위를 벗어납니다.
seen-traceback = { $line }번째 줄에서 이런 오류가 납니다.
seen-sanitizer = 검사를 켜고 돌리면 { $line }번째 줄에서 멈춥니다.
seen-compiler = 컴파일러가 { $line }번째 줄에 경고를 냅니다.
picture =
    .before = 밀기 전
    .rules = 규칙대로
    .start = 맞는 보드
    .yours = 내 코드
line-edit = 이렇게 고치면 됩니다.
line-hint = 이 줄을 조금만 고치면 됩니다.
line-involved = 확실하지는 않지만 이 줄부터 확인해 보세요.

## After the faults

edits-passed = { $count ->
        [1] 이렇게 고치면
       *[other] 모두 고치면
    } 보드 { $boards }개를 다 맞힙니다.
source-too-long = 코드가 공백을 빼고 { $limit }자를 넘어서 안을 살펴보지는 않았습니다.
