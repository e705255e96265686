/* Exponents, a table of boards seen with their moves left, and the largest tile noted at each merge. */
#include <stdio.h>
#include <string.h>

typedef struct { unsigned char at[20][20]; } Board;
int n, best;
unsigned long long keys[4096];
char moves_left[4096];

int slide(const Board *from, Board *to, int way) {
    int top = 0;
    for (int line = 0; line < n; line++) {
        unsigned char queue[20];
        int head = 0, tail = 0;
        for (int k = 0; k < n; k++) {
            int at = way % 2 == 0 ? n - 1 - k : k;
            queue[tail] = way < 2 ? from->at[line][at] : from->at[at][line];
            tail += queue[tail] != 0;
        }
        for (int k = 0; k < n; k++) {
            int at = way % 2 == 0 ? n - 1 - k : k, tile = head < tail ? queue[head++] : 0;
            if (head < tail && queue[head] == tile) {
                head++;
                tile++;
            }
            if (tile > top) top = tile;
            if (way < 2) to->at[line][at] = tile;
            else to->at[at][line] = tile;
        }
    }
    return 1 << top;
}

void search(const Board *board, int top, int left) {
    unsigned long long key = 1;
    int usable = 0;
    if (top > best) best = top;
    if (left == 0) return;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            key = key * 1000003 + board->at[i][j];
            if (board->at[i][j] && (1 << (board->at[i][j] + left)) > best) usable += 1 << board->at[i][j];
        }
    if (usable <= best) return;
    if (keys[key % 4093] == key && moves_left[key % 4093] >= left) return;
    keys[key % 4093] = key;
    moves_left[key % 4093] = left;
    /* cut */
    for (int way = 0; way < 4; way++) {
        Board next;
        int made = slide(board, &next, way);
        search(&next, made, left - 1);
    }
}

int main(void) {
    Board board;
    int top = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int tile;
            scanf("%d", &tile);
            board.at[i][j] = tile ? __builtin_ctz(tile) : 0;
            if (tile > top) top = tile;
        }
    search(&board, top, MOVES);
    printf("%d\n", best);
    return 0;
}
