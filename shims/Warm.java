package maxtile;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;
import java.util.jar.JarFile;

/**
 * Runs solutions without starting the JVM each time. runner/warm.rs has the protocol.
 *
 * <p>Each run has a class loader of its own, and so fresh static fields. Java 8 must be able to build this.
 */
final class Warm {
    private static volatile int status;

    private Warm() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        replies.println("ready");
        for (String request; (request = requests.readLine()) != null; ) {
            String[] fields = request.split("\t");
            System.setProperties((Properties) properties.clone());
            for (int index = 2; index < fields.length; index++) {
                String[] pair = fields[index].split("=", 2);
                System.setProperty(pair[0], pair[1]);
            }
            replies.println(answer(new File(fields[0]).getCanonicalFile(), fields[1]));
        }
    }

    private static String answer(File classes, String name) throws IOException, InterruptedException {
        URL[] path = {classes.toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent())) {
            Class<?> start = loader.loadClass(classes.isFile() ? mainClass(classes) : name);
            Method main = start.getMethod("main", String[].class);
            if (Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class) {
                main.setAccessible(true);
                return Integer.toString(run(main));
            }
        } catch (ReflectiveOperationException | LinkageError unusual) {
            // What the launcher makes of such a class differs between versions.
        }
        return "declined";
    }

    private static String mainClass(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return String.valueOf(file.getManifest().getMainAttributes().getValue("Main-Class"));
        }
    }

    private static int run(Method main) throws IOException, InterruptedException {
        try (InputStream input = new FileInputStream("../stdin");
                OutputStream output = new FileOutputStream("../stdout");
                OutputStream errors = new FileOutputStream("../stderr")) {
            // As in a JVM of its own, what is still in a buffer at the end is lost.
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
            status = 0;
            ThreadGroup group = Thread.currentThread().getThreadGroup();
            new Thread(new Call(main), "main").start();
            // The solution may have started threads, and those may start others.
            for (Thread other; (other = otherThread(group)) != null; ) {
                other.join();
            }
            return status;
        }
    }

    private static Thread otherThread(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 1];
        group.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    /** A lambda would make the JVM start later. */
    private static final class Call implements Runnable {
        private final Method main;

        Call(Method main) {
            this.main = main;
        }

        @Override
        public void run() {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException | Error thrown) {
                status = 1;
                System.err.print("Exception in thread \"main\" ");
                (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
            }
        }
    }
}
