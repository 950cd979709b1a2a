// Breadth-first search, level by level (zigzag order). Always keep the nodes from left to right,
// and write the weights of every odd level in reverse.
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

vector<vector<int>> solve(TreeNode* root) {
    vector<vector<int>> picked;
    vector<TreeNode*> level;
    if (root) {
        level.push_back(root);
    }
    while (!level.empty()) {
        vector<int> weights;
        vector<TreeNode*> next;
        for (TreeNode* node : level) {
            weights.push_back(node->val);
            if (node->left) {
                next.push_back(node->left);
            }
            if (node->right) {
                next.push_back(node->right);
            }
        }
        if (picked.size() % 2 == 1) {
            ranges::reverse(weights);
        }
        picked.push_back(std::move(weights));
        level = std::move(next);
    }
    return picked;
}
