/* Records where a copy of a C or C++ solution goes, and the boards that it holds. */
#include <stdio.h>
#include <stdlib.h>

enum { MT_SITES = 8192, MT_EDITS = 2048, MT_CELLS = 21 * 21, MT_LAYERS = 12, MT_ITEMS = 24, MT_NAMES = 4093 };
typedef int mt_int; /* The solution may define `int` as something else. */
typedef long mt_long;

static int mt_side, mt_is_cut;
static long mt_first, mt_last, mt_steps, mt_looks = 1, mt_last_look[MT_SITES], mt_cells[MT_CELLS];
static char mt_modes[MT_SITES + 1], mt_on[MT_EDITS + 1], mt_record[1 << 15];
static unsigned long long mt_shown[MT_NAMES];
static size_t mt_length;

/* On Windows, `fprintf` writes to standard error a byte at a time. */
static void mt_flush(void) {
    fwrite("\n~mt ", 1, 5, stderr);
    mt_record[mt_length++] = '\n';
    fwrite(mt_record, 1, mt_length, stderr);
    mt_length = 0;
}

static void mt_put(const char *format, long number) {
    mt_length += (size_t)snprintf(mt_record + mt_length, 32, format, number);
}

/* Leaves room for the longest token, which is a board. */
static void mt_token(const char *format, long number) {
    if (mt_length > sizeof mt_record / 2) mt_flush();
    mt_put(format, number);
}

static void mt_name(const char *name) {
    for (mt_token(" ", 0); *name; name++) mt_record[mt_length++] = *name;
}

static void mt_finish(void) {
    mt_token(mt_is_cut ? " $%ld+" : " $%ld", mt_steps);
    mt_flush();
}

__attribute__((constructor)) static void mt_start(void) {
    const char *setting = getenv("MAXTILE_WATCH");
    int edit;
    if (!setting || sscanf(setting, "%ld %ld %d %8192s %2048s", &mt_first, &mt_last, &mt_side, mt_modes, mt_on) < 5) exit(1);
    for (edit = 0; edit < MT_EDITS; edit++) mt_on[edit] = mt_on[edit] == '1';
    atexit(mt_finish);
}

/* Whether to look at the boards. */
static int mt_at(int site) {
    char mode = mt_modes[site];
    if (mt_is_cut) return 0;
    mt_is_cut = ++mt_steps > mt_last || mt_looks > mt_last / 3;
    if (mt_is_cut) exit(0);
    if (mode == '0' || mt_steps < mt_first || (mode == '1' && mt_last_look[site] == mt_looks)) return 0;
    mt_last_look[site] = mt_looks;
    mt_token(" %ld", site);
    if (mode < '3') return 0;
    mt_looks++;
    mt_put("@%ld", mt_steps);
    return 1;
}

static int mt_is_detailed(int site) { return mt_modes[site] == '4' && mt_steps >= mt_first; }

static int mt_done(int site) {
    if (mt_is_detailed(site)) mt_token(" ;%ld", site);
    return mt_is_detailed(site);
}

static int mt_enter(int site) {
    if (mt_modes[site] >= '2' && mt_steps >= mt_first) mt_token(" >%ld", site);
    return site;
}

static void mt_leave(const int *site) {
    if (mt_modes[*site] >= '2' && mt_steps >= mt_first) mt_token(" <", 0);
}

#define MT_FRAME(site) __attribute__((cleanup(mt_leave))) mt_int mt_frame = mt_enter(site);

/* Shows `mt_cells`, or only their name if it had the same cells last time. A layer below 0 is none. */
static void mt_show(const char *name, int layer, int count) {
    const unsigned long long prime = 1099511628211ULL;
    unsigned long long hash = (unsigned long long)(layer + 2), *shown;
    int i;
    mt_name(name);
    for (; *name; name++) hash = (hash ^ (unsigned char)*name) * prime;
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

static void mt_scalar(const char *name, long number) {
    mt_name(name);
    mt_put("!%ld", number);
}

/* The start of an array, with room for a row that is counted from 1. */
static void mt_list(const char *name, const void *row, size_t count, int size) {
    size_t i;
    mt_name(name);
    mt_record[mt_length++] = ':';
    for (i = 0; row && i < count && i <= (size_t)mt_side; i++) mt_put("%ld,", mt_read(row, i, size));
}

#define MT_NUMBER(x) mt_scalar(#x, (mt_long)(x));
#define MT_LIST(x) mt_list(#x, x, MT_COUNT(x), (mt_int)sizeof((x)[0]));
#define MT_POINTED(x) mt_list(#x, x, (size_t)mt_side, (mt_int)sizeof((x)[0]));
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
    if (mt_size(x) < mt_side || mt_size(x[0]) < mt_side) return;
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

/* A queue or a stack keeps its items in the protected member `c`. */
template <class T> struct mt_adaptor : T {
    static const typename T::container_type &items(const T &x) { return x.*&mt_adaptor::c; }
};

template <class T> void mt_value(const char *, const T &, mt_rank<0>) {}

template <class T>
auto mt_value(const char *name, const T &x, mt_rank<1>) -> decltype(mt_size(x), mt_number(*x.begin()), void()) {
    int count = 0;
    if (mt_size(x) > MT_ITEMS) return;
    mt_list(name, NULL, 0, 0);
    for (auto item = x.begin(); count < mt_size(x); ++item, ++count) mt_put("%ld,", mt_number(*item));
}

template <class T, class = typename T::container_type> void mt_value(const char *name, const T &x, mt_rank<2>) {
    mt_value(name, mt_adaptor<T>::items(x), mt_rank<1>());
}

#define MT_VALUE(x) mt_value(#x, x, mt_rank<2>());

/* Folds a key into `mt_hash`. One with parts that cannot be read gives false. */
static unsigned long long mt_hash;
struct mt_folder {
    template <class T> static bool fold(const T &, mt_rank<0>) { return false; }
    template <class T> static auto fold(const T &x, mt_rank<1>) -> decltype((void)(x % 2), (void)(long long)x, true) {
        mt_hash = (mt_hash ^ (unsigned long long)x) * 1099511628211ULL + (mt_hash >> 32);
        return true;
    }
    template <class T> static auto fold(const T &x, mt_rank<2>) -> decltype((void)x.second, true) {
        return fold(x.first, mt_rank<3>()) && fold(x.second, mt_rank<3>());
    }
    template <class T> static auto fold(const T &x, mt_rank<3>) -> decltype((void)x.begin(), (void)x.size(), true) {
        for (const auto &item : x)
            if (!fold(item, mt_rank<3>())) return false;
        return fold(x.size(), mt_rank<1>());
    }
};

template <class T> const T &mt_key(const T &x) {
    mt_hash = 1;
    if (mt_looks > 1 && mt_folder::fold(x, mt_rank<3>())) mt_token(" #%ld", (long)(mt_hash >> 1));
    return x;
}
#endif
