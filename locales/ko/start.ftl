## The command `start`

help-start = 문제 설명, 입력 코드, 빈 함수가 든 시작 코드를 출력합니다
    .examples =
        예시(한 단계씩):
          maxtile start --stage row --save row.py      한 행 밀기
          maxtile check --stage row row.py
          maxtile start --stage play --save play.py    보드를 네 방향으로 밀기
          maxtile check --stage play play.py
          maxtile start --save main.py                 문제 전체
          maxtile check main.py
    .language = 프로그래밍 언어입니다. 생략하면 저장할 파일의 확장자를 따르고, 파일이 없으면 Python입니다
    .stage = 연습할 단계입니다. `row`는 한 행 밀기, `play`는 주어진 대로 이동하기, `search`는 답 구하기입니다
    .limit = 탐색의 최대 이동 횟수입니다. 12100번 문제는 5, 12094번 문제는 10입니다
    .save = 이 파일에 UTF-8로 저장합니다
    .force = 파일이 이미 있으면 덮어씁니다
start-limit = -k 값이 { $limit }입니다. 시작 코드에서는 { $most } 이하여야 합니다.
start-extension = { $file }: 확장자를 { $extensions } 중 하나로 하거나 --language 옵션을 주세요.
start-next = 빈 함수를 채운 뒤 `{ $command }` 명령으로 이 파일을 채점하세요.

## The comment of a starter. An attribute is a stage. A line break stays one.

start-task =
    .row = 2048 1단계: 한 행을 왼쪽으로 미세요.
    .play = 2048 2단계: 주어진 순서대로 보드를 미세요.
    .search = 2048 3단계: 상하좌우로 최대 { $moves }번 이동해서 만들 수 있는 가장 큰 타일을 구하세요.
start-rules =
    한 번 이동하면 모든 타일이 끝까지 밀립니다. 새 타일은 생기지 않습니다.
    같은 타일 둘이 만나면 두 배인 타일 하나가 됩니다.
    합쳐진 타일은 그 이동에서 또 합쳐지지 않습니다. 예: 왼쪽으로 2 2 4 -> 4 4 0
    같은 타일이 셋이면 벽에 가까운 둘이 합쳐집니다. 예: 왼쪽으로 2 2 2 -> 4 2 0
start-input =
    .row = 입력: 첫 줄에 N(1~20), 다음 줄에 수 N개. 0은 빈칸이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다.
    .play = 입력: 첫 줄에 N(1~20), 다음 N줄에 수가 N개씩, 마지막 줄에 L(왼쪽), R(오른쪽), U(위), D(아래)로 된 문자열. 0은 빈칸이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다.
    .search = 입력: 첫 줄에 N(1~20), 다음 N줄에 수가 N개씩. 0은 빈칸이고, 타일은 2부터 1024까지의 2의 거듭제곱입니다. 타일은 적어도 하나 있습니다.
start-output =
    .row = 출력: 밀고 난 행의 수 N개.
    .play = 출력: 모두 이동한 뒤의 보드 N줄.
    .search = 출력: 가장 큰 타일의 값.
start-example-input = 예제 입력:
start-example-output = 예제 출력:

## `explain --tree`

help-tree =
    .tree = 이동 과정 대신, 기본 탐색의 트리 윗부분을 그리고 만든 보드 수를 셉니다
    .strategy = DFS나 BFS 하나만 그립니다
    .no_cuts = DFS에서 가지치기를 하지 않습니다
tree-limit = -k 값이 { $limit }입니다. --tree 옵션에서는 { $most } 이하여야 합니다.
tree-page = 탐색 과정
tree-step = 단계
tree-step-note = 그려진 보드를 하나씩 따라갑니다.
tree-search = 탐색
tree-made = 만든 보드
tree-held = 동시에 저장한 보드(최대)
tree-with =
    .bfs = BFS와 방문 체크
    .dfs = DFS
    .skip-no-ops = + 그대로인 이동 건너뛰기
    .doubling-bound = + 가장 큰 타일은 많아야 두 배
    .tile-sum-bound = + 재료의 합이 모자라면 멈추기
tree-title-cuts = DFS와 가지치기
tree-lead =
    .bfs = 한 층을 다 보고 다음 층으로 갑니다. 한 번 만난 보드는 모두 저장해 둡니다.
    .dfs = 한 길을 끝까지 가 보고 돌아옵니다. 지금 가는 길의 보드만 저장합니다.
tree-later = 답으로 가는 길을 더 내려가면:
tree-first-drops = 더 아래에서 다른 이유로 처음 가지를 치는 곳:
tree-summary = 만든 보드 { $made }개, 저장한 보드 { $held }개
tree-summary-given-up = 중단: 만든 보드 { $made }개, 저장한 보드 { $held }개
tree-given-up = BFS는 저장한 보드가 256MB를 채워서 중단했습니다.
tree-key-number = #7 LU: 7번째로 만든 보드(왼쪽, 위로 이동)
tree-key-winning = * 처음 답을 찾은 길
tree-key-below = +20개: 그 아래에서 더 만든 보드(그리지 않음)
tree-note =
    .below = +{ $count }개
    .repeat = 중복: #{ $number }
    .skip-no-ops = x 그대로
    .doubling-bound = x 두 배
    .tile-sum-bound = x 합 부족
tree-key-dropped =
    .repeat = 중복: 이미 방문한 보드라서 더 내려가지 않습니다
    .skip-no-ops = x 그대로: 보드가 바뀌지 않아 건너뜁니다
    .doubling-bound = x 두 배: 남은 이동마다 두 배가 되어도 지금까지의 답을 못 넘습니다
    .tile-sum-bound = x 합 부족: 재료가 될 타일을 다 더해도 지금까지의 답의 두 배가 안 됩니다
