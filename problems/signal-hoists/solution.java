// Backtracking over letter counts. Choose a letter for each place, not a flag, so no signal
// appears twice. Trying A to Z gives alphabetical order.
// O(26 * n * s) time for n flags and s signals; O(n) space besides the answer.
import java.util.*;

class Solution {
    public String[] solve(String flags) {
        int[] counts = new int[26];
        for (char flag : flags.toCharArray()) counts[flag - 'A']++;
        List<String> signals = new ArrayList<>();
        hoist(counts, new char[flags.length()], 0, signals);
        return signals.toArray(new String[0]);
    }

    private void hoist(int[] counts, char[] signal, int place, List<String> signals) {
        if (place == signal.length) {
            signals.add(new String(signal));
            return;
        }
        for (int letter = 0; letter < 26; letter++) {
            if (counts[letter] == 0) continue;
            counts[letter]--;
            signal[place] = (char) ('A' + letter);
            hoist(counts, signal, place + 1, signals);
            counts[letter]++;
        }
    }
}
