// Post-order depth-first search. Each call returns the drop of its subtree, so a piece can compare
// its two sides without walking them again. O(n) time; O(h) space for a tree of height h.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

int drop(const TreeNode* node, int slack, int& uneven) {
    if (node == nullptr) {
        return 0;
    }
    int left = drop(node->left, slack, uneven);
    int right = drop(node->right, slack, uneven);
    if (abs(left - right) > slack) {
        uneven++;
    }
    return node->val + max(left, right);
}

int solve(TreeNode* root, int slack) {
    int uneven = 0;
    drop(root, slack, uneven);
    return uneven;
}
