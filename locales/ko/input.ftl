## 입력을 읽을 수 없는 까닭.

input-not-text = 글자로 읽을 수 없는 내용이 있습니다. UTF-8, UTF-16, CP949 중 하나로 저장한 텍스트여야 합니다.
input-nul = NUL 문자가 있습니다. BOM 없는 UTF-16 파일인 것 같으니 UTF-8로 다시 저장해 보세요.
input-no-board = 보드를 찾지 못했습니다. 크기를 적고 그 아래에 한 행씩 수를 적거나, 행만 적으세요.
input-second-board = 보드가 하나여야 하는데 두 번째 보드가 있습니다.
input-not-a-number = 수가 와야 할 자리에 다른 글자가 있습니다: `{ $word }`
input-not-a-tile = 타일이 아닌 수가 있습니다: `{ $word }`. 칸에는 0 또는 2의 거듭제곱이 와야 합니다.
input-tile-too-large = 타일이 너무 큽니다: `{ $word }`. 타일은 2^40 = { $most } 이하여야 합니다.
input-not-a-size = 보드의 크기로 쓸 수 없는 수입니다: `{ $word }`. 크기는 1 이상 { $most } 이하여야 합니다.
input-ragged = 이 행에는 수가 { $found }개 있습니다. 첫 행과 같이 { $expected }개여야 합니다.
input-row-length = 이 행에는 수가 { $found }개 있습니다. 적힌 크기대로라면 { $expected }개여야 합니다.
input-missing-rows = 여기까지 행이 { $found }개뿐입니다. 적힌 크기대로라면 { $expected }개여야 합니다.
input-extra-row = 행이 너무 많습니다. 적힌 크기대로라면 행은 { $expected }개입니다.
input-missing-cells = 크기 { $side } 뒤에 수가 { $found }개뿐입니다. { $expected }개여야 합니다.
input-extra-cells = 크기 { $side } 뒤에 수가 너무 많습니다. { $expected }개여야 합니다.
input-board-count = 보드가 { $found }개 있습니다. 이 줄에 적힌 대로라면 { $expected }개여야 합니다.
input-blank-cells = 공백이나 빠진 탭이 빈칸을 뜻할 수도 있습니다. 빈칸마다 0을 적으세요.
input-stray-cells = 칸의 값과 그 밖의 글이 한 줄에 섞여 있습니다. 한 줄에 한 행만 적고, 설명 앞에는 `//` 표시를 붙이세요.
input-unclosed = 괄호가 닫히기 전에 입력이 끝났습니다. 필요한 괄호: `{ $closer }`
input-not-a-list = 앞에서처럼 괄호로 묶은 목록이 와야 할 자리입니다: `{ $word }`
input-too-deep = 괄호는 보드의 목록, 보드, 행의 세 겹까지만 쓸 수 있습니다.
input-computed = 보드를 계산해서 만드는 부분이 있습니다: `{ $word }`. 모든 행과 칸을 그대로 적어 주세요.
input-declared-size = 두 가지로 읽힙니다. 적힌 값만 보드일 수도 있고, 나머지를 0으로 채운 { $declared } 보드일 수도 있습니다. 배열 크기를 값에 맞춰 주세요.
input-size-or-cell = 두 가지로 읽힙니다. 첫 수가 크기라면 { $read } 보드이고, 타일이라면 { $other } 보드입니다. 2차원 배열로 적으세요.
input-size-or-count = 두 가지로 읽힙니다. 이 수는 1×1 보드의 크기일 수도 있고, 보드의 개수일 수도 있습니다.
input-header-or-row = 두 가지로 읽힙니다. { $read } 보드일 수도 있고, 행·열 번호나 가로세로 크기가 붙은 { $other } 보드일 수도 있습니다. 번호나 크기를 지우거나 2차원 배열로 적으세요.
input-sides-or-row = 두 가지로 읽힙니다. 이 줄은 { $read } 보드일 수도 있고, 아래 { $other } 보드의 가로세로 크기일 수도 있습니다. 크기라면 지우고, 보드라면 2차원 배열로 적으세요.
input-padded-or-row = 두 가지로 읽힙니다. 이 줄은 제목, 크기, 답일 수도 있고, 빈칸이 있는 행일 수도 있습니다. 행이 아니면 지우고, 행이면 빈칸마다 0을 적으세요.
input-side-by-side = 두 가지로 읽힙니다. { $whole } 보드 하나일 수도 있고, 보드 { $boards }개를 나란히 놓은 것일 수도 있습니다. 2차원 배열로 적거나, 보드를 위아래로 나눠 적으세요.
input-one-or-several = 두 가지로 읽힙니다. { $whole } 보드 하나일 수도 있고, 보드 { $boards }개일 수도 있습니다. 행 사이의 줄을 지우거나, 보드마다 위에 크기나 제목을 적으세요.
input-partly-commented = 일부 행만 주석 안에 있어서, 그 행이 보드에 들어가는지 알 수 없습니다.
input-too-many-bytes = 입력이 너무 깁니다. { $most }MiB까지 읽을 수 있습니다.
input-too-many-lines = 입력에 줄이 너무 많습니다. { $most }줄까지 읽을 수 있습니다.
input-too-many-numbers = 입력에 수가 너무 많습니다. { $most }개까지 읽을 수 있습니다.
input-too-many-boards = 입력에 보드가 너무 많습니다. { $most }개까지 읽을 수 있습니다.
input-side-too-long = 보드의 행과 열은 각각 { $most }개까지입니다.

## 읽은 방법에 대한 경고.

input-warning-skipped = 이 줄은 행일 수도 있지만 어느 보드에도 속하지 않아 건너뛰었습니다.
input-warning-wrapped = 줄바꿈이 행과 맞지 않습니다. 채점할 때처럼 수를 차례로 읽어 { $read } 보드로 보았습니다.
input-warning-size-or-cell = 첫 수를 크기로 보아 { $read } 보드로 읽었습니다. { $other } 보드라면 2차원 배열로 적으세요.
input-warning-one-row = { $read } 보드로 읽었습니다. 정사각형 보드를 한 줄에 적으려면 크기와 모든 칸이 필요합니다.
input-warning-header = 첫 줄이나 첫 열을 머리글이나 가로세로 크기로 보아 빼고, { $read } 보드로 읽었습니다.
input-warning-blank-cells = { $read } 보드로 읽었습니다. 공백이나 탭이 빈칸을 뜻한다면 빈칸마다 0을 적으세요.
input-warning-split = 여기부터 다른 보드로 읽었습니다. 위의 보드에 이어지는 행이라면 둘 사이를 가르는 내용을 지우세요.
