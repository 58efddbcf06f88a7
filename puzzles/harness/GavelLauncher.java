// Runs a student's Java class for `gavel check`, and shows a failure without this file's frames.
// Usage: GavelLauncher CLASS main|leetcode [where]. With "where" it tells, after a second, which
// line has been reached.

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

public class GavelLauncher {
    private static final int MOST_FRAMES = 8;
    private static final PrintStream ERRORS = System.err;
    private static final PrintStream NOWHERE = new PrintStream(new OutputStream() {
        @Override
        public void write(int ignored) {}
    });

    public static void main(String[] args) throws Exception {
        if (args.length > 2) {
            watch(Thread.currentThread());
        }
        try {
            Class<?> student = Class.forName(args[0]);
            if (args[1].equals("leetcode")) {
                judge(student);
            } else {
                method(student, "main", String[].class).invoke(null, (Object) new String[0]);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            ERRORS.println(wrapper.getCause());
            show(wrapper.getCause().getStackTrace());
            System.exit(1);
        } catch (ReflectiveOperationException missing) {
            ERRORS.println(missing);
            System.exit(1);
        }
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters)
            throws NoSuchMethodException {
        Method method = owner.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    // Prints a verdict for each deal, with the solution's own prints set aside.
    private static void judge(Class<?> solution) throws Exception {
        BufferedReader deals = new BufferedReader(new InputStreamReader(System.in));
        PrintStream verdicts = System.out;
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(NOWHERE);
        Constructor<?> fresh = solution.getDeclaredConstructor();
        fresh.setAccessible(true);
        Method play = method(solution, "canVillagersWin", String[].class, int[].class);
        for (String players; (players = deals.readLine()) != null; ) {
            int[] credibility =
                    Arrays.stream(items(deals.readLine())).mapToInt(Integer::parseInt).toArray();
            verdicts.println(play.invoke(fresh.newInstance(), items(players), credibility));
        }
    }

    private static String[] items(String array) {
        return array.replaceAll("[\\[\\]\" ]", "").split(",");
    }

    private static void watch(Thread student) {
        Thread watcher = new Thread(() -> {
            try {
                student.join(1000);
                show(student.getStackTrace());
            } catch (InterruptedException ignored) {
                // It ends either way.
            }
            Runtime.getRuntime().halt(1);
        });
        System.setOut(NOWHERE);
        watcher.start();
    }

    private static void show(StackTraceElement[] frames) {
        Arrays.stream(frames)
                .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*|GavelLauncher.*"))
                .limit(MOST_FRAMES)
                .forEach(frame -> ERRORS.println("  at " + frame));
    }
}
