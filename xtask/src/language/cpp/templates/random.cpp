struct Node {
    int val;
    Node* next = nullptr;
    Node* random = nullptr;

    Node(int val = 0) : val(val) {}
};
