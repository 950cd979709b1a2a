// Breadth-first search. Keep each level from left to right, and take its last node.
// O(n) time; O(w) space besides the result, where w is the size of the widest level.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

vector<int> solve(TreeNode* root) {
    vector<int> view;
    vector<TreeNode*> level;
    if (root) {
        level.push_back(root);
    }
    while (!level.empty()) {
        view.push_back(level.back()->val);
        vector<TreeNode*> next;
        for (TreeNode* node : level) {
            if (node->left) {
                next.push_back(node->left);
            }
            if (node->right) {
                next.push_back(node->right);
            }
        }
        level = std::move(next);
    }
    return view;
}
