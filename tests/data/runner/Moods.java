import java.io.PrintStream;
import java.util.Scanner;

public class Moods {
    static int runs;

    public static void main(String[] arguments) throws Exception {
        String mood = new Scanner(System.in).next();
        runs++;
        if (mood.equals("count")) {
            System.out.println(runs + " " + System.getProperty("MOOD", "none"));
        } else if (mood.equals("spoil")) {
            System.setProperty("MOOD", "spoilt");
            System.out.write('2');
            System.setOut(System.err);
            System.in.close();
        } else if (mood.equals("throw")) {
            throw new IllegalStateException("on purpose");
        } else if (mood.equals("write")) {
            new PrintStream("output.txt").append("16").close();
        } else if (mood.equals("exit")) {
            System.out.print("so far");
            System.exit(7);
        } else if (mood.equals("later")) {
            Thread first = Thread.currentThread();
            new Thread(() -> {
                while (first.isAlive()) {
                    Thread.yield();
                }
                System.out.println("later");
            }).start();
        }
        while (mood.equals("loop")) {
            runs++;
        }
    }
}
