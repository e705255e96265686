## The verdict

verdict =
    .AC = 맞았습니다 (AC)
    .WA = 틀렸습니다 (WA)
    .TLE = 시간 초과 (TLE)
    .MLE = 메모리 초과 (MLE)
    .RE = 런타임 에러 (RE)
    .OLE = 출력 초과 (OLE)
    .CE = 컴파일 에러 (CE)
verdict-short =
    .AC = 맞았습니다
    .WA = 틀렸습니다
    .TLE = 시간 초과
    .MLE = 메모리 초과
    .RE = 런타임 에러
    .OLE = 출력 초과
    .CE = 컴파일 에러
passed = { $limit ->
    [unlimited] { $verdict }: 이동 횟수에 제한이 없는 테스트 케이스 { $count }개를 모두 맞혔습니다.
   *[other] { $verdict }: 최대 { $limit }번 이동하는 테스트 케이스 { $count }개를 모두 맞혔습니다.
}
failed = { $verdict }: { $case }번 테스트 케이스
more-lines = 나머지 { $count }줄은 생략했습니다.
milliseconds = { $count }ms
seconds = { $count }초
usage-time = 가장 오래 걸린 테스트 케이스({ $side }×{ $side })의 실행 시간은 { $time }입니다(제한 { $limit }).
usage-allowance = 채점을 통과하는 풀이도 이 보드에서는 오래 걸리기 때문에 시간을 더 줍니다.
usage-memory = 메모리는 최대 { $peak }MB 사용했습니다(제한 { $limit }MB).
usage-memory-bound = 메모리는 { $peak }MB 이하로 사용했습니다(제한 { $limit }MB).
near-limit = 시간 제한에 가깝습니다.
    .passed = 주어진 시간을 절반 넘게 사용했습니다. 채점 서버는 이 컴퓨터와 속도가 달라서 시간 초과가 날 수도 있습니다.
    .failed = 이 보드에서는 답이 맞지만 조금 늦었습니다. 더 빠른 컴퓨터라면 통과할 수도 있습니다. 뒤의 보드는 돌려 보지 않았고, 훨씬 오래 걸릴 수 있습니다.

## The counterexample

counterexample = 이 입력에서 틀립니다.
counterexample-shrunk = 작게 줄여 보니, 이 입력에서도 틀립니다.
counterexample-last = 반례입니다. 마지막 보드에서 틀립니다:
label-expected = 정답
label-got = 내 출력
expected-tile = { $count ->
    [0] { $tile } (처음부터 보드에 있음)
   *[other] { $tile } ({ $count }번 이동: { $moves })
}
got-nothing = 아무것도 출력하지 않음
got-late = 정답이지만 { $time } 걸림 (제한 { $limit })
got-no-answer = { $limit } 안에 끝나지 않음
got-memory = 메모리를 { $limit }MB 넘게 사용함
got-flood = 출력이 끝없이 이어짐
crash-bad-access = 비정상 종료: 잘못된 주소에 접근
crash-stack-overflow = 비정상 종료: 스택 오버플로
crash-abort = 비정상 종료 (처리하지 않은 예외 또는 메모리 손상)
crash-division = 0으로 나눔
crash-illegal-instruction = 비정상 종료: 잘못된 명령어
crash-signal = 시그널 { $signal }번으로 종료됨
crash-status = 비정상 종료 (종료 코드 { $status })
too-high = 이 답이 틀린 이유
too-high-no-tile = 어떻게 이동해도 { $number } 타일은 만들 수 없습니다. 타일은 언제나 2의 거듭제곱입니다.
too-high-above-sum = 어떻게 이동해도 { $tile } 타일은 만들 수 없습니다. 모든 타일을 더해도 { $sum }밖에 되지 않습니다.
too-high-takes-moves = { $limit }번 이하의 이동으로는 { $tile } 타일을 만들 수 없습니다. 적어도 { $count }번은 이동해야 합니다(예: { $moves }).
too-high-never = 몇 번을 이동해도 { $tile } 타일은 만들 수 없습니다. 필요한 타일들이 끝내 서로 만나지 못합니다.
too-high-not-within-limit = { $limit }번 이하의 이동으로는 { $tile } 타일을 만들 수 없습니다. 모든 경우를 탐색해서 확인했습니다.
replay-elsewhere = 이동 과정을 보려면 `maxtile explain -k { $limit }` 명령에 이 보드를 붙여 넣으세요.

## The cause

cause-seen = 원인: { $title }
cause-in = 원인({ $function } 함수): { $title }
cause-likely = 의심되는 실수: { $title }
other-problem = { $limit }번 이동하는 것은 { $problem }번 문제입니다. 그 문제를 풀고 있다면 그 문제로 검사하세요.
    .command = { $problem }번 문제로 검사하려면 `-k { $limit }` 옵션을 붙이세요.
partial = 끝까지 살펴보지는 못했습니다.
    .note = 그래도 채점 결과와 위 내용은 맞습니다.
evidence-model = 이 실수를 일부러 넣은 풀이와 보드 { $boards }개에서 비교했더니 출력이 모두 같았습니다. 그중 { $wrong }개에서는 똑같은 오답을 냈습니다.
evidence-extra-moves = 보드 { $boards }개에서 모두 규칙대로 만들 수 있는 타일을 출력했지만, 그중 적어도 { $far }개에서는 제한보다 세 번 이상 더 이동해야 나오는 타일을 출력했습니다.
evidence-zero = 어느 방향으로 이동해도 그대로인 보드 { $boards }개에서 모두 0을 출력했습니다. 반면 타일이 하나뿐이어도 움직일 수 있는 보드는 맞혔습니다.
slide-direction =
    .L = 왼쪽
    .R = 오른쪽
    .U = 위쪽
    .D = 아래쪽
detail-plays = 이 풀이는 { $limit }번 이동합니다.
detail-plays-on = 이 풀이는 보드가 바뀌는 동안 계속 이동합니다.
detail-directions = { $count ->
    [1] 이 실수는 { $first } 이동에서만 나타납니다.
   *[other] 이 실수는 { $first } 이동과 { $last } 이동에서만 나타납니다.
}
divergence-start = { $tile } 타일은 이동하기 전부터 있었는데 답에 반영되지 않았습니다.
divergence-never-from-start = 처음 보드에서 { $moves } 순서로 이동해 보지 않습니다. 첫 갈래를 탐색한 뒤로는 직전 이동이 바꿔 놓은 보드에서 이어서 이동합니다.
divergence-drops = { $followed ->
    [0] 정답 경로({ $moves })의 첫 이동({ $direction })을 시도하지 않습니다.
   *[other] 정답 경로({ $moves })를 { $followed }번째 이동까지 따라가다가 { $step }번째 이동({ $direction })을 시도하지 않습니다.
}
divergence-row = { $moves } 중 { $step }번째 이동({ $direction })에서 { $line }번째 행은 다음과 같이 바뀝니다.
divergence-column = { $moves } 중 { $step }번째 이동({ $direction })에서 { $line }번째 열은 다음과 같이 바뀝니다(위쪽 칸부터 표시).
divergence-before = 이동 전
divergence-rules = 규칙대로
divergence-mistaken = 실수하면
nothing-found = 원인을 찾지 못했습니다.
observed-waiting = 계산하지 않고 기다리고 있었습니다. 주어진 입력보다 더 많이 읽으려는 것은 아닌지 확인하세요.
observed-loop = 이렇게 작은 보드는 금방 끝나야 합니다. 끝나지 않는 반복문이 있는지 찾아보세요.
observed-memory = 탐색하는 동안 계속 쌓이기만 하는 것이 있는지 찾아보세요.
observed-crash = 이 보드를 입력으로 주고 디버거에서 실행하거나, 배열 범위 검사를 켜고 실행해 보세요.
observed-large-only = 작은 보드 { $boards }개는 모두 맞혔습니다. 보드가 커지면 달라지는 곳을 찾아보세요.
observed-low = 작은 보드 { $boards }개 중 { $low }개에서 정답보다 작은 값을 출력했고, 큰 값을 출력한 적은 없습니다. 빼먹은 이동이 있거나, 만든 타일을 놓치고 있습니다.
observed-mixed = 작은 보드 { $boards }개 중 { $low }개에서는 정답보다 작은 값을, { $high }개에서는 큰 값을 출력했습니다.
observed-nothing = 이 보드를 입력으로 주고 이동할 때마다 보드를 출력해서 규칙대로인지 확인해 보세요.

## What was seen of a symptom

seen-missing-module = `{ $module }` 모듈을 찾지 못해서 멈췄습니다.
seen-cpp = 파일 이름이 `.c`로 끝나서 C로 컴파일했는데, 아래 줄은 C++ 문법입니다.
seen-right-with-file = 보드를 `{ $name }` 파일에 넣어 주면 정답을 출력합니다.
seen-fails-to-open = `{ $name }` 파일을 열려다 실패했습니다.
seen-ignores-input = 소스에 `{ $name }` 파일의 이름이 나오고, 입력을 바꿔도 출력이 같습니다.
seen-writes-file = 아무것도 출력하지 않고 `{ $name }` 파일에 썼습니다.
seen-case-count = 보드 앞에 `1` 한 줄을 넣어 주면 정답을 출력합니다.
seen-case-label = 답 앞에 `#1`, `#2` 같은 번호가 맞게 붙어 있지 않습니다.
seen-not-reset = 보드를 하나씩 주면 맞는데, 이어서 주면 마지막 보드에서 틀립니다.
seen-answer-and-more = 정답은 들어 있지만 다른 내용이 함께 출력되었습니다.
seen-not-one-number = 출력한 내용이 정수 하나가 아닙니다.
seen-flood = 강제로 멈출 때까지 계속 출력했습니다. 탐색 안의 출력문이나 끝나지 않는 반복문을 찾아보세요.
seen-no-output = 프로그램은 정상적으로 끝났지만 표준 출력이 비어 있습니다.
seen-varies = 같은 보드로 다시 실행했더니 다른 값(`{ $other }`)을 출력했습니다.

## The command

phase =
    .making = 테스트 보드를 만드는 중
    .testing = 채점 중
    .searching = 새 보드로 채점 중
    .shrinking = 반례를 줄이는 중
    .diagnosing = 실수를 찾는 중
    .locating = 살펴볼 줄을 찾는 중
phase-progress = { $phase }: 보드 { $count }개
stopped-testing = 보드 { $total }개 중 { $count }개를 실행하고 중단했습니다. 아직 채점 결과는 없습니다.
stopped-searching = 기본 테스트 전체와 새 보드 { $count }개를 실행하고 중단했습니다. 지금까지 틀린 보드는 없습니다.
stopped-early = 첫 보드를 실행하기 전에 중단했습니다.
case-left-out = { $place }: 이 보드는 제외합니다. 문제의 입력은 20×20 이하의 정사각형이고 타일은 2부터 1024까지입니다.
case-unproven = { $place }: 이 보드는 정답을 금방 증명할 수 없습니다. 이동 횟수를 줄여 보세요.
one-source-only = { $flag } 옵션은 풀이 하나에만 쓸 수 있습니다. 여러 파일이나 폴더에는 쓸 수 없습니다.
run-saved = 반례를 { $file } 파일에 저장했습니다. 직접 실행해 보려면 다음 명령을 쓰세요.
run-unsaved = 직접 실행해 보려면 반례를 { $file } 파일로 저장한 뒤(`--save { $file }` 옵션) 다음 명령을 쓰세요.
report-written = { $file } 파일에 저장했습니다.
watching = { $file } 파일을 지켜보고 있습니다. 저장하면 다시 검사하고, Ctrl-C를 누르면 끝냅니다.
