/* Records where a copy of a C or C++ solution goes, and the boards that it holds. */
#include <stdio.h>
#include <stdlib.h>

enum { MT_SITES = 8192, MT_EDITS = 2048, MT_CELLS = 21 * 21, MT_LAYERS = 12, MT_LOOK_STEPS = 10, MT_NAMES = 4093 };
typedef int mt_int; /* The solution may define `int` as something else. */

static int mt_side;
static long mt_budget, mt_steps, mt_looks = 1, mt_last_look[MT_SITES], mt_cells[MT_CELLS];
static char mt_modes[MT_SITES + 1], mt_on[MT_EDITS + 1], mt_record[1 << 15];
static unsigned long long mt_shown[MT_NAMES];
static size_t mt_length;

static void mt_flush(void) {
    fprintf(stderr, "\n~mt %.*s\n", (int)mt_length, mt_record);
    mt_length = 0;
}

static void mt_put(const char *format, long number) {
    mt_length += (size_t)sprintf(mt_record + mt_length, format, number);
}

/* Leaves room for the longest token, which is a board. */
static void mt_token(const char *format, long number) {
    if (mt_length > sizeof mt_record / 2) mt_flush();
    mt_put(format, number);
}

static void mt_finish(void) {
    mt_token(" $%ld", mt_steps);
    mt_flush();
}

__attribute__((constructor)) static void mt_start(void) {
    const char *setting = getenv("MAXTILE_WATCH");
    int edit;
    if (!setting || sscanf(setting, "%ld %d %8192s %2048s", &mt_budget, &mt_side, mt_modes, mt_on) < 4) exit(1);
    for (edit = 0; edit < MT_EDITS; edit++) mt_on[edit] = mt_on[edit] == '1';
    atexit(mt_finish);
}

/* Whether to look at the boards. */
static int mt_at(int site) {
    char mode = mt_modes[site];
    if (++mt_steps > mt_budget) exit(0);
    if (mode == '0' || (mode == '1' && mt_last_look[site] == mt_looks)) return 0;
    mt_last_look[site] = mt_looks;
    mt_token(" %ld", site);
    if (mode != '3') return 0;
    mt_looks++;
    mt_steps += MT_LOOK_STEPS;
    return 1;
}

static int mt_enter(int site) {
    if (mt_modes[site] < '2') return 0;
    mt_token(" >%ld", site);
    return 1;
}

static void mt_leave(const int *is_watched) {
    if (*is_watched) mt_token(" <", 0);
}

#define MT_FRAME(site) __attribute__((cleanup(mt_leave))) mt_int mt_frame = mt_enter(site);

/* Shows `mt_cells`, or only their name if it had the same cells last time. A layer below 0 is none. */
static void mt_show(const char *name, int layer, int count) {
    const unsigned long long prime = 1099511628211ULL;
    unsigned long long hash = (unsigned long long)(layer + 2), *shown;
    int i;
    mt_token(" ", 0);
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * prime;
        mt_record[mt_length++] = *name;
    }
    if (layer >= 0) mt_put("#%ld", layer);
    shown = &mt_shown[hash % MT_NAMES];
    for (i = 0; i < count; i++) hash = (hash ^ (unsigned long long)mt_cells[i]) * prime;
    for (i = 0; i < count && *shown != hash; i++) mt_put(i ? ",%ld" : "=%ld", mt_cells[i]);
    *shown = hash;
}

/* A size below 0 is that of a structure, whose first member is taken for the tile. */
static long mt_read(const void *row, size_t index, int size) {
    if (size < 0) return *(const int *)((const char *)row + index * (size_t)-size);
    if (size == 1) return ((const signed char *)row)[index];
    if (size == 2) return ((const short *)row)[index];
    return size == 4 ? ((const int *)row)[index] : (long)((const long long *)row)[index];
}

/* A board of cells of `size` bytes. With `columns` 0, `board` points to pointers to its rows. */
static void mt_grid(const char *name, int layer, const void *board, size_t rows, size_t columns, int size) {
    size_t side = (size_t)mt_side, i, j;
    if (!board || rows < side || (columns && columns < side)) return;
    for (i = 0; i <= side; i++) {
        const void *row = NULL;
        if (i < rows) row = columns ? (const char *)board + i * columns * (size_t)abs(size) : ((const void *const *)board)[i];
        for (j = 0; j <= side; j++)
            mt_cells[i * (side + 1) + j] = row && j < (columns ? columns : side) ? mt_read(row, j, size) : 0;
    }
    mt_show(name, layer, (mt_side + 1) * (mt_side + 1));
}

static void mt_layers(const char *name, const void *boards, size_t count, size_t rows, size_t columns, int size) {
    size_t layer;
    for (layer = 0; layer < count && layer < MT_LAYERS; layer++)
        mt_grid(name, (int)layer, (const char *)boards + layer * rows * columns * (size_t)size, rows, columns, size);
}

/* A board in one row, if there is room for the largest. */
static void mt_flat(const char *name, const void *board, size_t count, int size) {
    int i;
    if (count < 400) return;
    for (i = 0; i < mt_side * mt_side; i++) mt_cells[i] = mt_read(board, (size_t)i, size);
    mt_show(name, -1, mt_side * mt_side);
}

#define MT_COUNT(x) (sizeof(x) / sizeof((x)[0]))
#define MT_FLAT(name, x) mt_flat(name, x, MT_COUNT(x), (mt_int)sizeof((x)[0]));
#define MT_GRID(name, x) mt_grid(name, -1, x, MT_COUNT(x), MT_COUNT((x)[0]), (mt_int)sizeof((x)[0][0]));
#define MT_SQUARE(name, x) mt_grid(name, -1, x, MT_COUNT((x)[0]), MT_COUNT((x)[0]), (mt_int)sizeof((x)[0][0]));
#define MT_CELLS_OF(name, x) mt_grid(name, -1, x, MT_COUNT((x)[0]), MT_COUNT((x)[0]), -(mt_int)sizeof((x)[0][0]));
#define MT_ROWS(name, x) mt_grid(name, -1, x, (size_t)mt_side, 0, (mt_int)sizeof((x)[0][0]));
#define MT_CUBE(name, x) mt_layers(name, x, MT_COUNT(x), MT_COUNT((x)[0]), MT_COUNT((x)[0][0]), (mt_int)sizeof((x)[0][0][0]));

#ifdef __cplusplus
/* Containers of any kind. Of the overloads that fit a type, the one of the highest rank is chosen. */
template <int N> struct mt_rank : mt_rank<N - 1> {};
template <> struct mt_rank<0> {};

inline long mt_number(long long x) { return (long)x; }
void mt_number(bool) = delete;
void mt_number(char) = delete;
inline long mt_number(int x) { return x; }
inline long mt_number(long x) { return x; }
inline long mt_number(unsigned x) { return (long)x; }
/* A pair or a small structure. */
template <class T, class = char[__is_class(T) && sizeof(T) >= 4 && sizeof(T) <= 12 && alignof(T) == 4 ? 1 : -1]>
long mt_number(const T &x) { return *(const int *)&x; }

template <class T> auto mt_size(const T &x) -> decltype((int)x.size()) { return (int)x.size(); }
template <class T, size_t N> int mt_size(const T (&)[N]) { return (int)N; }

template <class T> void mt_look(const char *, int, const T &, mt_rank<0>) {}

template <class T>
auto mt_look(const char *name, int layer, const T &x, mt_rank<1>) -> decltype(mt_size(x), mt_number(x[0]), void()) {
    if (mt_size(x) != mt_side * mt_side && mt_size(x) < 400) return;
    for (int i = 0; i < mt_side * mt_side; i++) mt_cells[i] = mt_number(x[i]);
    mt_show(name, layer, mt_side * mt_side);
}

template <class T>
auto mt_look(const char *name, int layer, const T &x, mt_rank<2>)
    -> decltype(mt_size(x), mt_size(x[0]), mt_number(x[0][0]), void()) {
    if (mt_size(x) < mt_side) return;
    for (int i = 0; i <= mt_side; i++)
        for (int j = 0; j <= mt_side; j++)
            mt_cells[i * (mt_side + 1) + j] = i < mt_size(x) && j < mt_size(x[i]) ? mt_number(x[i][j]) : 0;
    mt_show(name, layer, (mt_side + 1) * (mt_side + 1));
}

template <class T>
auto mt_look(const char *name, int, const T &x, mt_rank<3>)
    -> decltype(mt_size(x), mt_size(x[0][0]), mt_number(x[0][0][0]), void()) {
    for (int layer = 0; layer < mt_size(x) && layer < MT_LAYERS; layer++) mt_look(name, layer, x[layer], mt_rank<2>());
}

#define MT_ANY(name, x) mt_look(name, -1, x, mt_rank<3>());
#endif
