## The lesson. Its text is in docs.

web-tree-preset =
    .aria-label = 보드
web-tree-small = 본문의 4×4 보드
web-tree-cuts = DFS의 가지치기
web-cut-no-ops = 아무것도 바뀌지 않는 이동은 건너뛴다
web-cut-doubling = 가장 큰 타일은 한 번에 두 배까지만 된다
web-cut-sum = 쓸 수 있는 타일의 합이 충분해야 한다
web-tree-counting = 세는 중
web-tree-moves-range = 이동 횟수는 1부터 10까지입니다.
lesson-title = 탐색 과정 보기
lesson-lead = 모든 이동 순서를 해 보는 두 가지 방법입니다. 내 보드를 붙여 넣고 재생해 본 다음, 가지치기를 켜 보세요.
lesson-to-text = 설명과 코드로 가기
lesson-board =
    .aria-label = 텍스트로 쓴 보드
    .placeholder = 보드를 붙여 넣으세요
lesson-own-board = 내 보드
lesson-no-board = 보드를 붙여 넣거나 입력하세요.
lesson-first-board = 보드 { $total }개 중 첫 번째입니다.
lesson-copy = 풀이 복사
lesson-to-check = 이제 내 코드에 가지치기를 넣고 10번 이동으로 채점하기

## Solve a board

solve-see-search = 탐색 과정 보기
solve-bad-cell = { $row }행 { $column }열의 값이 { $found }입니다. 2의 거듭제곱(2^40 이하)을 쓰거나 비워 두세요.
solve-stopped-proven = 중지했습니다. 답은 { $least }이고, 설명은 일부만 만들었습니다.
solve-too-large = { $name } 파일이 크기 제한(64MiB)을 넘습니다.
solve-not-text = { $name } 파일은 텍스트 파일이 아닙니다. 보드를 텍스트나 CSV로 저장해 주세요.
