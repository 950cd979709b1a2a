// Tree DP, by depth-first search in postorder. A node returns its descent: the best path down
// from it, or 0 if that makes a loss. The best line whose top is the node joins the descents of
// its two children. O(n) time; O(h) space for a tree of height h.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

long long descent(TreeNode* node, long long& best) {
    if (!node) return 0;
    long long left = descent(node->left, best);
    long long right = descent(node->right, best);
    best = max(best, left + node->val + right);
    return max(0LL, node->val + max(left, right));
}

long long solve(TreeNode* root) {
    long long best = root->val;
    descent(root, best);
    return best;
}
