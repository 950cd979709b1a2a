// Lowest common ancestor by depth-first search. A sailor signs for their subtree if they are named,
// or if both sides hold a named sailor. If not, the answer of the only such side passes up.
// O(n + k) expected time for k names; O(h + k) space for a tree of height h.
#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

optional<int> signer(TreeNode* node, const unordered_set<int>& badges) {
    if (!node) {
        return nullopt;
    }
    if (badges.contains(node->val)) {
        return node->val;
    }
    optional<int> left = signer(node->left, badges);
    optional<int> right = signer(node->right, badges);
    if (left && right) {
        return node->val;
    }
    return left ? left : right;
}

optional<int> solve(TreeNode* root, const vector<int>& named) {
    return signer(root, unordered_set<int>(named.begin(), named.end()));
}
