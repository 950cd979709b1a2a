// Merge two sorted lists behind a dummy head. Link the smaller front node each time. If the two
// fronts are equal, drop one of them. O(n + m) time; O(1) space.

#include <bits/stdc++.h>
using namespace std;

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};

ListNode* solve(ListNode* first, ListNode* second) {
    ListNode dummy;
    ListNode* tail = &dummy;
    while (first && second) {
        if (first->val == second->val) {
            second = second->next;
        } else if (first->val < second->val) {
            tail->next = first;
            tail = first;
            first = first->next;
        } else {
            tail->next = second;
            tail = second;
            second = second->next;
        }
    }
    tail->next = first ? first : second;
    return dummy.next;
}
