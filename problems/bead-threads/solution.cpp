// Linked list reversal in place. It is the usual loop, but `prev` starts at the necklace instead
// of an empty list. O(n) time for n spare beads; O(1) space.

#include <bits/stdc++.h>
using namespace std;

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};

ListNode* solve(ListNode* spare, ListNode* necklace) {
    ListNode* prev = necklace;
    ListNode* current = spare;
    while (current != nullptr) {
        ListNode* next = current->next;
        current->next = prev;
        prev = current;
        current = next;
    }
    return prev;
}
