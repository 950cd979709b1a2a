//! Two pointers a gap apart. Give the lead a start of `leaving + rear` trucks. When it runs off the
//! end, a pointer that has trailed it step for step is at the first truck to leave.
//!
//! Rust lends a list to a reader or to a writer, but not to both at once. So here the lead counts
//! its steps, and the trailing pointer takes them afterwards. Elsewhere the two move together.
//!
//! O(n) time; O(1) memory.

use kit::ListNode;

fn solve(mut parade: Option<Box<ListNode>>, leaving: usize, rear: usize) -> Option<Box<ListNode>> {
    let mut lead = &parade;
    for _ in 0..leaving + rear {
        lead = &lead.as_ref().expect("the parade is long enough").next;
    }
    let mut steps = 0;
    while let Some(float) = lead {
        lead = &float.next;
        steps += 1;
    }

    // A pointer to a link, not to a truck: so the front needs no dummy.
    let mut trail = &mut parade;
    for _ in 0..steps {
        trail = &mut trail.as_mut().expect("the lead came this way").next;
    }
    for _ in 0..leaving {
        *trail = trail.take().expect("the lead came this way").next;
    }
    parade
}

fn main() {
    carnival_floats::run(solve);
}
