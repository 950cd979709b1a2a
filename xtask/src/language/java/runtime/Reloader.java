package whetstone;

import java.io.File;
import java.io.FileOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a driver on each input with a class loader of its own, so that no static field carries over. */
final class Reloader {
    /** Takes the driver's class, and then a file of arguments and a file of results per input. */
    public static void main(String[] args) throws Throwable {
        boolean isOneInput = args.length == 3;
        for (int at = 1; at < args.length; at += 2) {
            // The new file tells the runner that the previous input has ended without a failure.
            new FileOutputStream(args[at + 1]).close();
            ClassLoader loader = isOneInput ? ClassLoader.getSystemClassLoader() : newLoader();
            Thread.currentThread().setContextClassLoader(loader);
            Method main = loader.loadClass(args[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) new String[] {args[at], args[at + 1]});
            } catch (InvocationTargetException wrapper) {
                throw wrapper.getCause();
            }
        }
        // A thread that the function left running must not keep the JVM alive.
        Runtime.getRuntime().halt(0);
    }

    /** Returns a loader that shares only the JDK's own classes with other loaders. */
    private static ClassLoader newLoader() throws MalformedURLException {
        String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] classPath = new URL[entries.length];
        for (int index = 0; index < entries.length; index++) {
            classPath[index] = new File(entries[index]).toURI().toURL();
        }
        return new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
    }
}
