//! Floyd's cycle detection, with fast and slow pointers. Read each number as the next index. The
//! walk from index 0 runs into a cycle, and two indices point to its entry: that is the repeat.
//!
//! O(n) time; O(1) memory.

fn solve(tickets: &[usize]) -> usize {
    let (mut slow, mut fast) = (0, 0);
    loop {
        slow = tickets[slow];
        fast = tickets[tickets[fast]];
        if slow == fast {
            break;
        }
    }
    // Equal numbers of steps from the start and from the meeting point lead to the entry.
    slow = 0;
    while slow != fast {
        slow = tickets[slow];
        fast = tickets[fast];
    }
    slow
}

fn main() {
    coat_tickets::run(solve);
}
