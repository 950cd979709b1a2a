// Fast and slow pointers. The slow pointer reverses the left half on its way to the middle, so
// that both halves run outwards from there. Then take one node from each half in turn.
// O(n) time; O(1) space.
#include <bits/stdc++.h>
using namespace std;

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};

ListNode* solve(ListNode* line) {
    ListNode* prev = nullptr;
    ListNode* slow = line;
    ListNode* fast = line;
    while (fast) {
        // Move fast first: it starts on a link that is about to change.
        fast = fast->next ? fast->next->next : nullptr;
        ListNode* next = slow->next;
        slow->next = prev;
        prev = slow;
        slow = next;
    }

    ListNode* left = prev;
    ListNode* right = slow;
    while (right) {  // The left half is never the shorter one.
        ListNode* nextLeft = left->next;
        ListNode* nextRight = right->next;
        left->next = right;
        right->next = nextLeft;
        left = nextLeft;
        right = nextRight;
    }
    return prev;
}
