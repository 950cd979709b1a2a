// Depth-first search with bounds. Each label must lie strictly between a low and a high bound set
// by its ancestors. The first bounds are outside the 32-bit range, so any label fits at the root.
// O(n) time; O(h) space for a tree of height h.
#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

bool within(TreeNode* node, long long low, long long high) {
    if (!node) {
        return true;
    }
    if (node->val <= low || node->val >= high) {
        return false;
    }
    return within(node->left, low, node->val) && within(node->right, node->val, high);
}

bool solve(TreeNode* root) {
    return within(root, LLONG_MIN, LLONG_MAX);
}
