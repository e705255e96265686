/* A function for each direction, a board passed by value, and the maximum read at the leaves. Too slow for 10 moves. */
#include <stdio.h>

typedef int Tile;
typedef struct { Tile at[20][20]; } Board;
int n, best;

void up(Board *b) {
    for (int x = 0; x < n; x++)
        for (int y = 1, wall = 0; y < n; y++) {
            Tile tile = b->at[y][x];
            if (tile == 0) continue;
            b->at[y][x] = 0;
            if (b->at[wall][x] == 0) b->at[wall][x] = tile;
            else if (b->at[wall][x] == tile) b->at[wall++][x] *= 2;
            else b->at[++wall][x] = tile;
        }
}

void down(Board *b) {
    for (int x = 0; x < n; x++)
        for (int y = n - 2, wall = n - 1; y >= 0; y--) {
            Tile tile = b->at[y][x];
            if (tile == 0) continue;
            b->at[y][x] = 0;
            if (b->at[wall][x] == 0) b->at[wall][x] = tile;
            else if (b->at[wall][x] == tile) b->at[wall--][x] *= 2;
            else b->at[--wall][x] = tile;
        }
}

void to_left(Board *b) {
    for (int y = 0; y < n; y++)
        for (int x = 1, wall = 0; x < n; x++) {
            Tile tile = b->at[y][x];
            if (tile == 0) continue;
            b->at[y][x] = 0;
            if (b->at[y][wall] == 0) b->at[y][wall] = tile;
            else if (b->at[y][wall] == tile) b->at[y][wall++] *= 2;
            else b->at[y][++wall] = tile;
        }
}

void to_right(Board *b) {
    for (int y = 0; y < n; y++)
        for (int x = n - 2, wall = n - 1; x >= 0; x--) {
            Tile tile = b->at[y][x];
            if (tile == 0) continue;
            b->at[y][x] = 0;
            if (b->at[y][wall] == 0) b->at[y][wall] = tile;
            else if (b->at[y][wall] == tile) b->at[y][wall--] *= 2;
            else b->at[y][--wall] = tile;
        }
}

void search(const Board *board, int left) {
    int top = 0;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            if (board->at[y][x] > top) top = board->at[y][x];
    if (left == 0) {
        if (top > best) best = top;
        return;
    }
    if ((top << left) <= best) return;
    /* cut */
    for (int way = 0; way < 4; way++) {
        Board next = *board;
        if (way == 0) to_right(&next);
        if (way == 1) up(&next);
        if (way == 2) down(&next);
        if (way == 3) to_left(&next);
        search(&next, left - 1);
    }
}

int main(void) {
    static Board board;
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) scanf("%d", &board.at[y][x]);
    search(&board, MOVES);
    printf("%d\n", best);
    return 0;
}
