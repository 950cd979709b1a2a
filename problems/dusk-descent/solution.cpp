// Top-down depth-first search: pass the daylight that remains down the tree, and count each leaf
// that is reached in time. O(n) time; O(h) space for a tree of height h.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

int solve(TreeNode* root, int daylight) {
    if (root == nullptr) return 0;
    int remaining = daylight - root->val;
    if (root->left == nullptr && root->right == nullptr) return remaining >= 0 ? 1 : 0;
    return solve(root->left, remaining) + solve(root->right, remaining);
}
