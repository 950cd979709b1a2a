package whetstone;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;

/**
 * Starts a solution, and fails it if any thread dies of an exception. By default the JVM
 * would exit with 0. A whole program may run on an old JDK, so this class has to be valid Java 8.
 */
final class Launcher implements Thread.UncaughtExceptionHandler {
    /** Allocated in advance, since a full heap leaves no room to print a trace. */
    private final byte[] outOfMemory = "\njava.lang.OutOfMemoryError\n".getBytes();
    private final Runtime runtime = Runtime.getRuntime();
    /** Memory that is released to make room for printing a trace. */
    private byte[] reserve = new byte[256 << 10];
    private final String compiledFile;
    private final String usersFile;

    private Launcher(String compiledFile, String usersFile) {
        this.compiledFile = compiledFile;
        this.usersFile = usersFile;
    }

    /** Takes the main class, the file's name as compiled, its real name, and the arguments. */
    public static void main(String[] args) throws Throwable {
        Launcher launcher = new Launcher(args[1], args[2]);
        Thread.setDefaultUncaughtExceptionHandler(launcher);
        String traceAfter = System.getenv("XTASK_TRACE_MS");
        if (traceAfter != null) {
            launcher.traceLater(Long.parseLong(traceAfter));
        }
        // jdb keeps standard input for its own commands.
        String input = System.getProperty("whetstone.input");
        if (input != null) {
            System.setIn(new BufferedInputStream(new FileInputStream(input)));
        }
        Class<?> solution = Class.forName(args[0]);
        Method main = findMain(solution);
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = solution.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            if (main.getParameterCount() == 0) {
                main.invoke(instance);
            } else {
                main.invoke(instance, (Object) Arrays.copyOfRange(args, 3, args.length));
            }
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** After that many milliseconds, prints the user's lines that are running, and exits. */
    private void traceLater(long milliseconds) {
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() {
                StringBuilder trace = new StringBuilder("\nTimeout (" + milliseconds + " ms)");
                for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
                    for (StackTraceElement frame : frames) {
                        if (compiledFile.equals(frame.getFileName()) && !isJdkFrame(frame)) {
                            trace.append("\n" + usersFile + ":" + frame.getLineNumber());
                        }
                    }
                }
                System.err.println(trace);
                runtime.halt(1);
            }
        }, milliseconds);
    }

    private static Method findMain(Class<?> solution) throws NoSuchMethodException {
        try {
            return solution.getMethod("main", String[].class);
        } catch (NoSuchMethodException notPublic) {
            // Since Java 25, `main` need not be public or static, or take arguments.
            if (Double.parseDouble(System.getProperty("java.specification.version")) >= 21) {
                try {
                    return solution.getDeclaredMethod("main", String[].class);
                } catch (NoSuchMethodException takesNoArguments) {
                    return solution.getDeclaredMethod("main");
                }
            }
            throw new NoSuchMethodException(
                    solution.getName() + " needs a `public static void main(String[] args)`");
        }
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        try {
            trimTrace(error, Collections.newSetFromMap(new IdentityHashMap<Throwable, Boolean>()));
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
        } catch (OutOfMemoryError full) {
            System.err.write(outOfMemory, 0, outOfMemory.length);
        } finally {
            System.err.flush();
            runtime.halt(1);
        }
    }

    /** Makes a trace name the user's own file, and end at the user's own code. */
    private void trimTrace(Throwable error, Set<Throwable> seen) {
        if (error == null || !seen.add(error)) {
            return;
        }
        List<StackTraceElement> frames = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (isRunnerFrame(frame)) {
                while (!frames.isEmpty() && isJdkFrame(frames.get(frames.size() - 1))) {
                    frames.remove(frames.size() - 1);
                }
                break;
            }
            if (compiledFile.equals(frame.getFileName()) && !isJdkFrame(frame)) {
                frame = new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), usersFile, frame.getLineNumber());
            }
            frames.add(frame);
        }
        error.setStackTrace(frames.toArray(new StackTraceElement[0]));
        trimTrace(error.getCause(), seen);
        for (Throwable suppressed : error.getSuppressed()) {
            trimTrace(suppressed, seen);
        }
    }

    private static boolean isRunnerFrame(StackTraceElement frame) {
        String name = frame.getClassName();
        return name.equals(Launcher.class.getName()) || name.endsWith("Whetstone$Driver");
    }

    private static boolean isJdkFrame(StackTraceElement frame) {
        String name = frame.getClassName();
        return name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.");
    }
}
