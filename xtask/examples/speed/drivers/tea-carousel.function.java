import java.util.*;

class Solution {
    static Integer solve(int[] tins, int wanted) {
        int seam = 0, end = tins.length;
        while (seam < end) {
            int middle = (seam + end) / 2;
            if (tins[middle] < tins[0]) end = middle;
            else seam = middle + 1;
        }
        int place = wanted >= tins[0]
                ? Arrays.binarySearch(tins, 0, seam, wanted)
                : Arrays.binarySearch(tins, seam, tins.length, wanted);
        return place < 0 ? null : place;
    }
}
