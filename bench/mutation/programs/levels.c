/* Breadth-first, with tiles pushed one cell at a time and a flag for those that merged. Too slow for 10 moves. */
#include <stdio.h>
#include <string.h>

typedef int Tile;
typedef struct { Tile at[20][20]; int depth; } Node;
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
int n, best;

int push(Node *node, int way) {
    char merged[20][20] = {{0}};
    int moved = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int y = dy[way] > 0 ? n - 1 - i : i, x = dx[way] > 0 ? n - 1 - j : j, tile = node->at[y][x];
            while (tile) {
                int ny = y + dy[way], nx = x + dx[way];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n || merged[ny][nx]) break;
                if (node->at[ny][nx] && node->at[ny][nx] != tile) break;
                moved = 1;
                node->at[y][x] = 0;
                node->at[y = ny][x = nx] += tile;
                if (node->at[y][x] > tile) {
                    merged[y][x] = 1;
                    if (2 * tile > best) best = 2 * tile;
                    break;
                }
            }
        }
    return moved;
}

int main(void) {
    Node *queue = __builtin_alloca(sizeof(Node) << 11);
    int head = 0, tail = 1;
    scanf("%d", &n);
    memset(queue, 0, sizeof(Node));
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            scanf("%d", &queue->at[y][x]);
            if (queue->at[y][x] > best) best = queue->at[y][x];
        }
    for (; head < tail && queue[head].depth < MOVES; head++)
        for (int way = 0; way < 4; way++) {
            memcpy(queue[tail].at, queue[head].at, n * sizeof queue->at[0]);
            queue[tail].depth = queue[head].depth + 1;
            if (push(&queue[tail], way)) tail++;
        }
    printf("%d\n", best);
    return 0;
}
