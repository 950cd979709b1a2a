struct Node {
    int val;
    Node* next = nullptr;
    Node* random = nullptr;

    Node(int val = 0, Node* next = nullptr, Node* random = nullptr)
        : val(val), next(next), random(random) {}
};
