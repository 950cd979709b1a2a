// Invert a binary tree by recursion: mirror both subtrees, and put each on the other side.
// O(n) time; O(h) space for the call stack, where h is the tree's height.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

TreeNode* solve(TreeNode* root) {
    if (!root) {
        return nullptr;
    }
    TreeNode* left = solve(root->left);
    TreeNode* right = solve(root->right);
    root->left = right;
    root->right = left;
    return root;
}
