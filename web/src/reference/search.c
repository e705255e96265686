// The known program by which the sandbox's speed is measured: a plain search, as learners write it.
#include <stdio.h>

enum { SIDE = 20, MOVES = 8 };

typedef struct {
    int cells[SIDE][SIDE];
} Board;

static int best;

static void slide(const int *row, int *moved) {
    int count = 0, waiting = 0;
    for (int place = 0; place < SIDE; place++) {
        if (row[place] == 0) continue;
        if (row[place] == waiting) {
            moved[count - 1] *= 2;
            if (moved[count - 1] > best) best = moved[count - 1];
            waiting = 0;
        } else {
            waiting = moved[count++] = row[place];
        }
    }
}

static void search(Board board, int left) {
    for (int turn = 0; turn < 4 && left > 0; turn++) {
        Board turned, moved = {0};
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) turned.cells[row][column] = board.cells[SIDE - 1 - column][row];
            slide(turned.cells[row], moved.cells[row]);
        }
        search(moved, left - 1);
        board = turned;
    }
}

int main(void) {
    Board board;
    for (int cell = 0; cell < SIDE * SIDE; cell++) board.cells[cell / SIDE][cell % SIDE] = 2 << cell * cell * 7919 % 1009 % 6;
    search(board, MOVES);
    printf("%d\n", best);
    return 0;
}
