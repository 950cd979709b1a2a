struct Node {
    int val;
    std::vector<Node*> neighbors;

    Node(int val = 0, const std::vector<Node*>& neighbors = {}) : val(val), neighbors(neighbors) {}
};
