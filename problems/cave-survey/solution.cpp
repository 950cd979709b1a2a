// Build a tree from its preorder and inorder, by recursion. The next room of the diary is the root,
// and its place in the plan splits the other rooms into the two subtrees. Build the right subtree
// first, as the diary does. O(n) time; O(n) space.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

TreeNode* solve(const vector<int>& diary, const vector<int>& plan) {
    int n = static_cast<int>(plan.size());
    unordered_map<int, int> place;
    for (int i = 0; i < n; i++) place[plan[i]] = i;
    int next = 0;
    function<TreeNode*(int, int)> build = [&](int start, int end) -> TreeNode* {
        if (start == end) return nullptr;
        auto* root = new TreeNode(diary[next++]);
        int middle = place[root->val];
        root->right = build(middle + 1, end);
        root->left = build(start, middle);
        return root;
    };
    return build(0, n);
}
