## The stages before the search: the report

stage-search-only = { $flag } 옵션은 탐색 단계에서만 씁니다. --stage row, --stage play와 함께 쓸 수 없습니다.
stage-passed = { $stage ->
    [row] { $verdict }: { $count }개의 줄을 모두 맞게 밀었습니다.
   *[play] { $verdict }: 보드 { $count }개를 모두 맞게 움직였습니다.
}
stage-failed = { $stage ->
    [row] { $verdict }: 한 줄을 왼쪽으로 밀기
   *[play] { $verdict }: 보드 움직이기
}
stage-lists = 연속
stage-lists-wait = 네 방향이 모두 맞으면 채점합니다
stage-counterexample = { $stage ->
    [row] 찾은 반례 중 가장 짧은 입력입니다.
   *[play] 찾은 반례 중 가장 작은 입력입니다.
}
stage-before = { $count ->
    [0] 밀기 전
   *[other] { $moves } 이동 후
}
stage-rules = 정답 { $arrow }
stage-got = 내 출력
stage-partial = 원인을 찾다가 멈췄습니다. 위의 내용은 모두 확인한 것입니다.
stage-cause = 원인: { $title }
stage-wants = { $stage ->
    [row] 이 단계에서는 한 줄의 N칸을 출력합니다. 빈칸은 0입니다.
   *[play] 이 단계에서는 보드의 N줄을 출력합니다. 빈칸은 0입니다.
}
stage-count = 수를 { $expected }개 출력해야 하는데 { $count }개 출력했습니다.
stage-starter = `maxtile start --stage { $stage } --save start.{ $extension }` 명령으로 시작 코드를 받을 수 있습니다.
stage-in-row = { $direction } 이동에서 { $line }행이 틀렸습니다.
stage-in-column = { $direction } 이동에서 { $line }열이 틀렸습니다.
stage-other-move = { $given } 이동을 시켰는데 { $other } 이동의 결과를 출력했습니다.
stage-no-move = { $given } 이동을 시켰는데 보드를 그대로 출력했습니다.
stage-after-another = { $earlier } 이동까지는 맞습니다. 그 보드를 입력으로 주면 { $last } 이동도 맞습니다. 이어서 움직일 때만 틀립니다.
stage-look-for-crash = 이 입력으로 직접 실행해 보세요. 인덱스가 줄의 양 끝을 넘거나 리스트가 비어 있지 않은지 확인하세요.
stage-look-for-loop = 금방 끝나야 하는 입력입니다. 끝나지 않는 반복문을 찾아보세요.
stage-look-at-moves = 이동할 때마다 보드를 출력해서, 처음으로 규칙과 달라지는 곳을 찾아보세요.
stage-rule =
    .sum-changes = 규칙: 밀기 전과 후에 한 줄의 합은 같습니다.
    .order-changes = 규칙: 타일의 순서는 바뀌지 않고, 이웃한 타일끼리만 합쳐집니다.
    .merges-unequal = 규칙: 값이 같은 두 타일만 합쳐집니다.
    .merges-twice = 규칙: 방금 합쳐진 타일은 그 이동에서 다시 합쳐지지 않습니다.
    .wrong-end = 규칙: 같은 타일이 세 개면 벽에 가까운 두 개가 합쳐집니다.
    .pair-not-merged = 규칙: 같은 타일 두 개가 만나면 합쳐집니다. 사이에 빈칸이 있어도 마찬가지입니다.
    .stops-short = 규칙: 타일은 끝까지 밀리고, 빈칸은 반대쪽에 모입니다.

## Mistakes that only a stage shows, by id: the title, and what to look for

output-form = 출력 형식이 다릅니다
    .advice = 칸의 값만 공백으로 구분해서 정수로 출력하세요. 크기, 괄호, 쉼표, 다른 글자는 빼세요.
sum-changes = 타일이 사라지거나 새로 생깁니다
    .advice = 합칠 때는 한 타일을 두 배로 하고 다른 타일을 비웁니다. 옮긴 자리를 0으로 만드는지, 마지막 타일도 쓰는지, 앞 줄의 값이 남아 있지 않은지 확인하세요.
order-changes = 타일의 순서가 바뀝니다
    .advice = 타일을 모은 순서 그대로 다시 쓰세요. 타일은 앞을 막는 첫 타일에서 멈춥니다.
merges-unequal = 값이 다른 타일이 합쳐집니다
    .advice = 바로 앞의 타일과 비교해서 값이 같을 때만 합치세요.
pair-not-merged = 같은 타일 두 개가 합쳐지지 않습니다
    .advice = 0을 빼고 타일만 모은 다음, 마지막 쌍까지 이웃끼리 비교하세요. Java의 `Integer`는 `equals`로 비교합니다.
stops-short = 타일이 끝까지 밀리지 않습니다
    .advice = 0을 빼고 타일만 모아서 합치세요. 그다음 벽 쪽부터 쓰고, 남은 칸은 0으로 채우세요.
wrong-direction = 다른 방향으로 움직입니다
    .advice = L은 왼쪽, R은 오른쪽, U는 위, D는 아래입니다. 글자마다 어느 코드가 실행되는지, 보드를 어느 쪽으로 돌리는지 확인하세요.
move-does-nothing = 밀어도 보드가 그대로입니다
    .advice = 이 글자를 처리하는 코드가 있는지, 새로 만든 줄이나 보드를 다시 저장하는지 확인하세요.
wrong-after-move = 한 번은 맞는데, 이어서 움직이면 틀립니다
    .advice = 앞의 이동이 남긴 것을 찾아보세요. 합쳐짐 표시, 임시 배열, 돌려 놓은 보드가 흔한 원인입니다. 모든 글자를 직전 보드에 차례로 적용하는지도 확인하세요.

## What to write next

stage-after-row = 다음 단계: 보드 움직이기
    .task = 보드와 L, R, U, D로 된 한 줄을 읽고, 그대로 움직인 보드를 출력하세요. L은 지금 만든 함수를 행마다 쓰면 됩니다. R은 행을 뒤집어서 밀고 다시 뒤집고, U와 D는 열에 똑같이 합니다.
    .command = 시작 코드는 `maxtile start --stage play --save play.{ $extension }`, 채점은 `maxtile check --stage play 파일`입니다.
stage-after-play = 다음 단계: 5번 이동 탐색 (12100번)
    .task = 보드만 읽고, 5번 이동해서 만들 수 있는 가장 큰 타일을 출력하세요. 보드를 복사해 네 방향으로 하나씩 밀어 보고, 남은 횟수를 하나 줄여 자신을 다시 부르는 함수를 만들면 됩니다.
    .command = 시작 코드는 `maxtile start --stage search --save search.{ $extension }`, 채점은 `maxtile check 파일`입니다.
stage-after-five = 다음 단계: 10번 이동 탐색 (12094번)
    .task = 깊이를 10으로 늘리세요. 보드가 천 배로 많아지니 가지치기가 필요합니다. 보드가 그대로인 이동은 건너뛰고, 가장 큰 타일이 남은 이동마다 두 배가 되어도 지금의 답을 넘지 못하면 돌아가세요.
    .command = 채점은 `maxtile check -k 10 파일`입니다. 느리면 어떤 가지치기가 빠졌는지 알려 줍니다.
stage-after-ten = 마지막 단계까지 통과했습니다
    .task = 12094번을 풀었습니다. 예시 풀이의 가지치기와 비교해 보세요.
    .command = 예시 풀이는 `maxtile submission -k 10 --language python`으로 봅니다. `cpp`, `java`, `rust`도 있습니다.
