## The lesson. Its text is in docs.

web-tree-title = 가지치기를 켜 보세요
web-tree-preset =
    .aria-label = 보드
web-tree-small = 본문의 4×4 보드
web-tree-cuts =
    .aria-label = 가지치기
web-cut-no-ops = 아무것도 바뀌지 않는 이동은 건너뛴다
web-cut-doubling = 가장 큰 타일은 한 번에 두 배까지만 된다
web-cut-sum = 쓸 수 있는 타일의 합이 충분해야 한다
web-tree-counting = 세는 중
web-tree-moves-range = 이동 횟수는 1부터 10까지입니다.
web-tree-count = 보드 { $all }개 중 { $made }개를 만듭니다. 답은 { $best }입니다.
web-tree-key = 점은 네 번째 이동까지의 보드이고, 색이 있는 점에서 가지를 쳤습니다. 막대는 그 아래를 얼마나 더 탐색하는지 나타냅니다.
