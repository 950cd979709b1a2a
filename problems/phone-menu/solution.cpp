// Preorder traversal with a marker for each missing child. The reader is the same recursion as the
// writer: each call takes exactly its own items from one shared stream.
// O(n) time and O(n) space for each call.

#include <bits/stdc++.h>
using namespace std;

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

class MenuCodec {
public:
    string serialize(TreeNode* root) {
        string text;
        write(root, text);
        text.pop_back();  // The comma after the last item.
        return text;
    }

    TreeNode* deserialize(const string& text) {
        istringstream items(text);
        return read(items);
    }

private:
    static void write(const TreeNode* node, string& text) {
        if (!node) {
            text += "#,";
            return;
        }
        text += to_string(node->val);
        text += ',';
        write(node->left, text);
        write(node->right, text);
    }

    static TreeNode* read(istringstream& items) {
        string item;
        getline(items, item, ',');
        if (item == "#") {
            return nullptr;
        }
        auto* node = new TreeNode(stoi(item));
        node->left = read(items);
        node->right = read(items);
        return node;
    }
};
