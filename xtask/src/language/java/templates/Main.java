import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes()));
        // For example: int n = Integer.parseInt(tokens.nextToken());
        // Gather a long answer in a StringBuilder, and print it once.
        throw new UnsupportedOperationException("read the input and print the answer");
    }
}
