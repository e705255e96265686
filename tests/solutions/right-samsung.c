#include <stdio.h>
#include <string.h>

int n, best;
int map[20][20];

static int *cell(int direction, int line, int at) {
    int along = direction % 2 ? n - 1 - at : at;
    return direction < 2 ? &map[line][along] : &map[along][line];
}

static void slide(int direction) {
    for (int line = 0; line < n; line++) {
        int count = 0, waiting = 0;
        for (int at = 0; at < n; at++) {
            int tile = *cell(direction, line, at);
            if (tile == 0) continue;
            *cell(direction, line, at) = 0;
            if (tile == waiting) {
                *cell(direction, line, count - 1) = 2 * tile;
                waiting = 0;
            } else {
                *cell(direction, line, count++) = tile;
                waiting = tile;
            }
        }
    }
}

static void search(int depth) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (map[i][j] > best) best = map[i][j];
    if (depth == 5) return;
    int saved[20][20];
    memcpy(saved, map, sizeof map);
    for (int direction = 0; direction < 4; direction++) {
        slide(direction);
        search(depth + 1);
        memcpy(map, saved, sizeof map);
    }
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        best = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) scanf("%d", &map[i][j]);
        search(0);
        printf("#%d %d\n", number, best);
    }
    return 0;
}
