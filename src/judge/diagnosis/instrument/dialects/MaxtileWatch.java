/** Records where a copy of a Java solution goes, and the boards that it holds. */
final class MaxtileWatch {
    private static final String[] SETTING = System.getProperty("MAXTILE_WATCH").split(" ");
    private static final long FIRST = Long.parseLong(SETTING[0]);
    private static final long LAST = Long.parseLong(SETTING[1]);
    private static final int SIDE = Integer.parseInt(SETTING[2]);
    private static final char[] MODES = SETTING[3].toCharArray();
    static final boolean[] ON = new boolean[SETTING[4].length()];
    private static final int LAYERS = 12;
    private static final int ITEMS = 24;

    private static final StringBuilder RECORD = new StringBuilder();
    private static final java.util.Map<String, long[]> SHOWN = new java.util.HashMap<>();
    private static final long[] LAST_LOOK = new long[MODES.length];
    private static long steps;
    private static long looks = 1;
    private static int depth;

    static {
        for (int edit = 0; edit < ON.length; edit++) ON[edit] = SETTING[4].charAt(edit) == '1';
    }

    private MaxtileWatch() {}

    private static boolean isCut() {
        return steps > LAST || looks > LAST / 3;
    }

    static void flush() {
        System.err.println(RECORD.insert(0, "\n~mt ").append(" $").append(steps).append(isCut() ? "+" : ""));
        RECORD.setLength(0);
    }

    /** Whether to look at the boards. */
    static boolean at(int site) {
        steps++;
        if (isCut()) throw new Error("out of steps");
        char mode = MODES[site];
        if (mode == '0' || steps < FIRST || mode == '1' && LAST_LOOK[site] == looks) return false;
        LAST_LOOK[site] = looks;
        RECORD.append(' ').append(site);
        if (mode < '3') return false;
        looks++;
        RECORD.append('@').append(steps);
        return true;
    }

    static boolean isDetailed(int site) {
        return MODES[site] == '4' && steps >= FIRST;
    }

    static boolean done(int site) {
        if (isDetailed(site)) RECORD.append(" ;").append(site);
        return isDetailed(site);
    }

    static void enter(int site) {
        depth++;
        if (MODES[site] >= '2' && steps >= FIRST) RECORD.append(" >").append(site);
    }

    static void leave(int site) {
        if (MODES[site] >= '2' && steps >= FIRST && !isCut()) RECORD.append(" <");
        if (--depth == 0) flush();
    }

    /** Only these are equal exactly when their texts are. */
    static <T> T key(T x) {
        if (looks > 1 && (x instanceof String || x instanceof Number || x instanceof java.util.List)) {
            long hash = 1;
            for (char letter : x.toString().toCharArray()) hash = (hash ^ letter) * 1099511628211L;
            RECORD.append(" #").append(hash);
        }
        return x;
    }

    static void value(String name, Object x) {
        if (x instanceof Boolean) x = (Boolean) x ? 1 : 0;
        if (x instanceof Number) RECORD.append(' ').append(name).append('!').append(number(x));
        if (x instanceof java.util.Collection && ((java.util.Collection<?>) x).size() <= ITEMS) {
            x = ((java.util.Collection<?>) x).toArray();
        }
        if (size(x) < 0 || size(x) > 0 && !(item(x, 0) instanceof Number)) return;
        RECORD.append(' ').append(name).append(':');
        for (int i = 0; i < size(x) && i <= SIDE; i++) RECORD.append(number(item(x, i))).append(',');
    }

    /** Below 0 for what is no array or list. */
    private static int size(Object x) {
        if (x instanceof int[]) return ((int[]) x).length;
        if (x instanceof long[]) return ((long[]) x).length;
        if (x instanceof short[]) return ((short[]) x).length;
        if (x instanceof Object[]) return ((Object[]) x).length;
        return x instanceof java.util.List ? ((java.util.List<?>) x).size() : -1;
    }

    private static Object item(Object x, int index) {
        if (index >= size(x)) return null;
        if (x instanceof int[]) return ((int[]) x)[index];
        if (x instanceof long[]) return ((long[]) x)[index];
        if (x instanceof short[]) return ((short[]) x)[index];
        Object item = x instanceof Object[] ? ((Object[]) x)[index] : ((java.util.List<?>) x).get(index);
        if (item == null || item.getClass().getClassLoader() == null || size(item) >= 0) return item;
        try {
            // The first field of a cell's own class is taken for the tile.
            return item.getClass().getDeclaredFields()[0].getInt(item);
        } catch (IllegalAccessException | RuntimeException unreadable) {
            return null;
        }
    }

    private static long number(Object x) {
        return x instanceof Number ? ((Number) x).longValue() : 0;
    }

    static void look(String name, Object x) {
        Object first = item(x, 0);
        if (first instanceof Number && (size(x) == SIDE * SIDE || size(x) >= 400)) {
            long[] cells = new long[SIDE * SIDE];
            for (int i = 0; i < cells.length; i++) cells[i] = number(item(x, i));
            show(name, cells);
        } else if (item(first, 0) instanceof Number && size(x) >= SIDE && size(first) >= SIDE) {
            long[] cells = new long[(SIDE + 1) * (SIDE + 1)];
            for (int i = 0; i < cells.length; i++) cells[i] = number(item(item(x, i / (SIDE + 1)), i % (SIDE + 1)));
            show(name, cells);
        } else if (size(item(first, 0)) >= 0 && name.indexOf('#') < 0) {
            for (int layer = 0; layer < Math.min(size(x), LAYERS); layer++) look(name + "#" + layer, item(x, layer));
        }
    }

    private static void show(String name, long[] cells) {
        RECORD.append(' ').append(name);
        if (java.util.Arrays.equals(SHOWN.put(name, cells), cells)) return;
        for (int i = 0; i < cells.length; i++) RECORD.append(i == 0 ? '=' : ',').append(cells[i]);
    }
}
