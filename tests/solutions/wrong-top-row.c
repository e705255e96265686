/* Wrong: only the top row is searched for the largest tile. Each move has a loop and a board of its own. */
#include <stdio.h>
#include <string.h>

int n;

void shift(int *src, int *dst, int dir)
{
    int start, step, i, j, w, last = 0;
    int *lastp = dst;
    memset(dst, 0, sizeof(int) * n * n);
    for (i = 0; i < n; i++) {
        if (dir == 0) { start = i * n; step = 1; }
        else if (dir == 1) { start = i * n + n - 1; step = -1; }
        else if (dir == 2) { start = i; step = n; }
        else { start = (n - 1) * n + i; step = -n; }
        w = start;
        last = 0;
        for (j = 0; j < n; j++) {
            int v = src[start + j * step];
            if (!v) continue;
            if (v == last) {
                *lastp = v * 2;
                last = 0;
            } else {
                lastp = &dst[w];
                dst[w] = last = v;
                w += step;
            }
        }
    }
}

int main()
{
    int b0[400], b1[400], b2[400], b3[400], b4[400], b5[400];
    int a, b, c, d, e, i, ans = 0;
    scanf("%d", &n);
    for (i = 0; i < n * n; i++) scanf("%d", b0 + i);

    for (a = 0; a < 4; a++) {
        shift(b0, b1, a);
        for (b = 0; b < 4; b++) {
            shift(b1, b2, b);
            for (c = 0; c < 4; c++) {
                shift(b2, b3, c);
                for (d = 0; d < 4; d++) {
                    shift(b3, b4, d);
                    for (e = 0; e < 4; e++) {
                        shift(b4, b5, e);
                        for (i = 0; i < n; i++)
                            if (ans < b5[i]) ans = b5[i];
                    }
                }
            }
        }
    }
    printf("%d\n", ans);
    return 0;
}
