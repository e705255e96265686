/** Records where a copy of a Java solution goes, and the boards that it holds. */
final class MaxtileWatch {
    private static final String[] SETTING = System.getProperty("MAXTILE_WATCH").split(" ");
    private static final long BUDGET = Long.parseLong(SETTING[0]);
    private static final int SIDE = Integer.parseInt(SETTING[1]);
    private static final char[] MODES = SETTING[2].toCharArray();
    static final boolean[] ON = new boolean[SETTING[3].length()];
    private static final int LAYERS = 12;
    private static final int LOOK_STEPS = 10;

    private static final StringBuilder RECORD = new StringBuilder();
    private static final java.util.Map<String, long[]> SHOWN = new java.util.HashMap<>();
    private static final long[] LAST_LOOK = new long[MODES.length];
    private static long steps;
    private static long looks = 1;
    private static int depth;

    static {
        for (int edit = 0; edit < ON.length; edit++) ON[edit] = SETTING[3].charAt(edit) == '1';
    }

    private MaxtileWatch() {}

    static void flush() {
        System.err.println(RECORD.insert(0, "\n~mt ").append(" $").append(steps));
        RECORD.setLength(0);
    }

    /** Whether to look at the boards. */
    static boolean at(int site) {
        if (++steps > BUDGET) throw new Error("out of steps");
        char mode = MODES[site];
        if (mode == '0' || mode == '1' && LAST_LOOK[site] == looks) return false;
        LAST_LOOK[site] = looks;
        RECORD.append(' ').append(site);
        if (mode != '3') return false;
        looks++;
        steps += LOOK_STEPS;
        return true;
    }

    static void enter(int site) {
        depth++;
        if (MODES[site] >= '2') RECORD.append(" >").append(site);
    }

    static void leave(int site) {
        if (MODES[site] >= '2' && steps <= BUDGET) RECORD.append(" <");
        if (--depth == 0) flush();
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
        } else if (item(first, 0) instanceof Number && size(x) >= SIDE) {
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
