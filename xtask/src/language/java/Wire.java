package whetstone;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The part of a function's driver that is the same for every problem: it reads arguments and
 * writes results, as calls/wire.rs lays them out.
 *
 * A passing run meets no lambda and no `+` of strings here, since the first costs the JVM 20 ms.
 */
public abstract class Wire {
    private static final int CALLS_FLUSHED = 1000;
    private static final int CHUNK_WORDS = 8192;
    private static final int SMALL_FILE_BYTES = 64 << 10;

    private FileInputStream arguments;
    private final byte[] chunkBytes = new byte[8 * CHUNK_WORDS];
    private final long[] chunk = new long[CHUNK_WORDS];
    private int position;
    private int end;

    private FileOutputStream results;
    /** Holds all of the latest result, which may yet have to be taken back. */
    private long[] pending = new long[CHUNK_WORDS];
    private int pendingCount;

    /** What the function returned has no form on the wire. The message follows "returned". */
    private static final class Unfit extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unfit(String what) {
            super(what);
        }
    }

    /** Reads one call, makes it, and writes its outputs. */
    protected abstract void call() throws Throwable;

    protected final void run(String[] paths) throws Throwable {
        arguments = new FileInputStream(paths[0]);
        results = new FileOutputStream(paths[1]);
        if (arguments.available() > SMALL_FILE_BYTES) {
            Printing.buffer();
        }
        int complete = 0;
        try {
            int calls = readInt();
            for (int index = 0; index < calls; index++) {
                writeLong(0);
                call();
                if (index < CALLS_FLUSHED || pendingCount >= CHUNK_WORDS) {
                    flush();
                }
                complete = pendingCount;
            }
        } catch (Unfit unfit) {
            pendingCount = complete;
            writeLong(1);
            writeString(unfit.getMessage());
            complete = pendingCount;
        } finally {
            pendingCount = complete;
            flush();
            arguments.close();
            results.close();
            System.out.flush();
            System.err.flush();
        }
    }

    private static LongBuffer asWords(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    }

    private void refill() {
        try {
            end = arguments.readNBytes(chunkBytes, 0, chunkBytes.length) / 8;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        if (end == 0) {
            throw new IllegalStateException("the file of calls ends early");
        }
        asWords(chunkBytes).get(chunk, 0, end);
        position = 0;
    }

    /** How many of the `wanted` words can be taken from the chunk: at least one. */
    private int ready(int wanted) {
        if (position == end) {
            refill();
        }
        return Math.min(wanted, end - position);
    }

    protected final long readLong() {
        if (position == end) {
            refill();
        }
        return chunk[position++];
    }

    protected final int readInt() {
        return (int) readLong();
    }

    protected final boolean readBoolean() {
        return readLong() != 0;
    }

    protected final double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    protected final char readChar() {
        int letter = readInt();
        if (letter > Character.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "a Java `char` cannot hold the argument " + Character.toString(letter));
        }
        return (char) letter;
    }

    protected final String readString() {
        int length = readInt();
        int words = (length + 7) / 8;
        byte[] bytes = new byte[8 * words];
        for (int done = 0; done < words; ) {
            int count = ready(words - done);
            System.arraycopy(chunkBytes, 8 * position, bytes, 8 * done, 8 * count);
            position += count;
            done += count;
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    protected final void writeLong(long word) {
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        pending[pendingCount++] = word;
    }

    protected final void writeBoolean(boolean truth) {
        writeLong(truth ? 1 : 0);
    }

    protected final void writeDouble(double number) {
        writeLong(Double.doubleToLongBits(number));
    }

    protected final void writeChar(char letter) {
        writeLong(letter);
    }

    protected final void writeString(String text) {
        requirePart(text, "String");
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        writeLong(bytes.length);
        for (int start = 0; start < bytes.length; start += 8) {
            long word = 0;
            for (int at = Math.min(start + 8, bytes.length) - 1; at >= start; at--) {
                word = word << 8 | bytes[at] & 0xff;
            }
            writeLong(word);
        }
    }

    /** The class itself is private, or it would hide a type of the problem's with its name. */
    protected static RuntimeException unfit(String what) {
        return new Unfit(what);
    }

    protected static void require(Object result, String type) {
        if (result == null) {
            throw new Unfit("null, where `" + type + "` was expected");
        }
    }

    protected static void requirePart(Object part, String type) {
        if (part == null) {
            throw new Unfit("a value with null in it, where `" + type + "` was expected");
        }
    }

    private void flush() throws IOException {
        byte[] bytes = new byte[8 * Math.min(pendingCount, CHUNK_WORDS)];
        for (int done = 0; done < pendingCount; done += CHUNK_WORDS) {
            int count = Math.min(pendingCount - done, CHUNK_WORDS);
            asWords(bytes).put(pending, done, count);
            results.write(bytes, 0, 8 * count);
        }
        pendingCount = 0;
    }

    /** Makes a leftover print cheap, and still lets it be seen if the function then hangs. */
    private static final class Printing extends Thread {
        static void buffer() {
            System.setOut(buffered(FileDescriptor.out));
            System.setErr(buffered(FileDescriptor.err));
            Printing flusher = new Printing();
            flusher.setDaemon(true);
            flusher.start();
        }

        private static PrintStream buffered(FileDescriptor file) {
            BufferedOutputStream stream = new BufferedOutputStream(new FileOutputStream(file));
            return new PrintStream(stream, false, StandardCharsets.UTF_8);
        }

        @Override
        public void run() {
            try {
                while (true) {
                    Thread.sleep(100);
                    System.out.flush();
                    System.err.flush();
                }
            } catch (InterruptedException interrupted) {
                // The last flush is the driver's own.
            }
        }
    }
}

/** Runs a driver on each input, with a new class loader, so that no static field carries over. */
final class Reloader {
    /** Takes the driver's class, and then a file of arguments and a file of results per input. */
    public static void main(String[] args) throws Throwable {
        String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
        URL[] classPath = new URL[entries.length];
        for (int index = 0; index < entries.length; index++) {
            classPath[index] = new File(entries[index]).toURI().toURL();
        }
        for (int at = 1; at < args.length; at += 2) {
            // The file tells the runner that the input before this one has ended well.
            new FileOutputStream(args[at + 1]).close();
            ClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader());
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
}
