// Parsing digit by digit, with saturating arithmetic. Check the form first. Then build the size
// of the amount, and hold it at a cap just outside the range, so that it cannot overflow.
// O(L) time and O(L) space for each entry of L characters.
import java.util.*;

/** What the accounts program makes of one entry. */
sealed interface Reading {
    /** The entry is well formed, and its value fits. */
    record Amount(int pence) implements Reading {}

    /** The entry is well formed, but its value does not fit. */
    record Overflow() implements Reading {}

    /** The entry is not well formed. */
    record Unreadable() implements Reading {}
}

class Solution {
    private static final long CAP = (1L << 31) + 1; // Out of range with either sign.

    public Reading[] solve(String[] entries) {
        return Arrays.stream(entries).map(this::read).toArray(Reading[]::new);
    }

    private Reading read(String entry) {
        int sign = entry.startsWith("-") ? -1 : 1;
        int start = entry.startsWith("-") || entry.startsWith("+") ? 1 : 0;
        int point = entry.indexOf('.');
        String pounds = point < 0 ? entry.substring(start) : entry.substring(start, point);
        String fraction = point < 0 ? "00" : entry.substring(point + 1);
        if (!isDigits(pounds) || !isDigits(fraction) || fraction.length() > 2) {
            return new Reading.Unreadable();
        }
        if (fraction.length() == 1) {
            fraction += "0";
        }
        long size = 0;
        for (char digit : (pounds + fraction).toCharArray()) {
            size = Math.min(CAP, size * 10 + (digit - '0'));
        }
        long pence = sign * size;
        if (pence < Integer.MIN_VALUE || pence > Integer.MAX_VALUE) {
            return new Reading.Overflow();
        }
        return new Reading.Amount((int) pence);
    }

    private boolean isDigits(String text) {
        return !text.isEmpty() && text.chars().allMatch(Character::isDigit);
    }
}
