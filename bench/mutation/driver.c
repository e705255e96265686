/* Runs a solution on each board of a file in one process, and prints the index of the first that it fails. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

extern char __data_start[], _end[];
int solution(void);

/* These are not among the globals that are put back after each board. */
static _Thread_local int board[2 + 20 * 20], taken, printed, number;

int driver_read(void) {
    int at = taken++;
    return at == 0 ? board[0] : at <= board[0] * board[0] ? board[at + 1] : 0;
}

void driver_write(int answer) { printed = answer; }

static void fail(int signal_number) {
    (void)signal_number;
    dprintf(1, "%d", number);
    _exit(1);
}

int main(int count, char **words) {
    const struct itimerval limit = {{0, 0}, {3, 0}};
    size_t size = (size_t)((unsigned long)_end - (unsigned long)__data_start);
    FILE *boards = count > 1 ? fopen(words[1], "rb") : NULL;
    char *globals = malloc(size);
    if (!boards || !globals) abort();
    memcpy(globals, __data_start, size);
    signal(SIGVTALRM, fail);
    for (; fread(board, sizeof(int), 2, boards) == 2; number++) {
        if (fread(board + 2, sizeof(int), (size_t)(board[0] * board[0]), boards) == 0) abort();
        taken = printed = 0;
        setitimer(ITIMER_VIRTUAL, &limit, NULL);
        solution();
        if (printed != board[1]) fail(0);
        memcpy(__data_start, globals, size);
    }
    _exit(0);
}
