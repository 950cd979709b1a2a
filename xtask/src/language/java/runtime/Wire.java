package whetstone;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The part of a function's driver that is the same for every problem: it reads arguments and
 * writes results, in the format that the runner's `calls::wire` describes.
 *
 * A passing run uses no lambda and no `+` of strings here: the first use costs the JVM 20 ms.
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
    /** Results not yet written. The current call's stays here whole, as it may prove invalid. */
    private long[] pending = new long[CHUNK_WORDS];
    private int pendingCount;

    /** The returned value cannot be written. The message completes "it returned ...". */
    private static final class InvalidResult extends RuntimeException {
        private static final long serialVersionUID = 1;

        InvalidResult(String what) {
            super(what);
        }
    }

    /** Reads one call, makes it, and writes its outputs. */
    protected abstract void call() throws Throwable;

    protected final void run(String[] paths) throws Throwable {
        arguments = new FileInputStream(paths[0]);
        results = new FileOutputStream(paths[1]);
        if (arguments.available() > SMALL_FILE_BYTES) {
            PrintFlusher.bufferOutput();
        }
        // How many of the pending words belong to calls that have ended.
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
        } catch (InvalidResult invalid) {
            pendingCount = complete;
            writeLong(1);
            writeString(invalid.getMessage());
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

    /** Returns how many of the `wanted` words the chunk has: at least one. */
    private int available(int wanted) {
        if (position == end) {
            refill();
        }
        return Math.min(wanted, end - position);
    }

    public final long readLong() {
        if (position == end) {
            refill();
        }
        return chunk[position++];
    }

    public final int readInt() {
        return (int) readLong();
    }

    public final boolean readBoolean() {
        return readLong() != 0;
    }

    public final double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    public final char readChar() {
        int letter = readInt();
        if (letter > Character.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "a Java `char` cannot hold the argument " + Character.toString(letter));
        }
        return (char) letter;
    }

    public final String readString() {
        int length = readInt();
        int words = (length + 7) / 8;
        byte[] bytes = new byte[8 * words];
        for (int done = 0; done < words; ) {
            int count = available(words - done);
            System.arraycopy(chunkBytes, 8 * position, bytes, 8 * done, 8 * count);
            position += count;
            done += count;
        }
        return new String(bytes, 0, length, StandardCharsets.UTF_8);
    }

    public final void writeLong(long word) {
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        pending[pendingCount++] = word;
    }

    /** Takes a `long`, since a function may return one in place of an `int`. */
    public final void writeInt(long number) {
        writeLong(number);
    }

    public final void writeBoolean(boolean truth) {
        writeLong(truth ? 1 : 0);
    }

    public final void writeDouble(double number) {
        writeLong(Double.doubleToLongBits(number));
    }

    public final void writeChar(char letter) {
        writeLong(letter);
    }

    public final void writeString(String text) {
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

    /** The exception's class is private, or it would hide a problem's type of the same name. */
    public static RuntimeException invalidResult(String what) {
        return new InvalidResult(what);
    }

    protected static void require(Object result, String type) {
        if (result == null) {
            throw new InvalidResult("null, where `" + type + "` was expected");
        }
    }

    protected static void requirePart(Object part, String type) {
        if (part == null) {
            throw new InvalidResult("a value with null in it, where `" + type + "` was expected");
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

    /** Buffers what the function prints, and flushes it often so that it is seen if a call hangs. */
    private static final class PrintFlusher extends Thread {
        static void bufferOutput() {
            System.setOut(buffered(FileDescriptor.out));
            System.setErr(buffered(FileDescriptor.err));
            PrintFlusher flusher = new PrintFlusher();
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
                // The driver does the last flush itself.
            }
        }
    }
}
