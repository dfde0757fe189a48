//! Cells in the order of their costs, for a search whose costs rise by bounded steps.

/// A bucket spans less than the least difference between two steps' costs, so its cells need no order.
const WIDTH: u32 = 128;
/// They span more than the dearest step.
const BUCKETS: usize = 256;
const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Queue {
    heads: [u32; BUCKETS],
    /// A cell's index, and the next entry of its bucket or the next that is free.
    entries: Vec<[u32; 2]>,
    free: u32,
    len: u32,
    /// The number of the bucket that is being emptied.
    current: u32,
}

impl Default for Queue {
    fn default() -> Self {
        Self { heads: [NONE; BUCKETS], entries: Vec::new(), free: NONE, len: 0, current: 0 }
    }
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        *self = Self { entries: std::mem::take(&mut self.entries), ..Self::default() };
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether a cell of this cost would be among the next to come out.
    pub(super) fn is_due(&self, cost: u32) -> bool {
        self.is_empty() || cost / WIDTH <= self.current + 8
    }

    /// Adds a cell that starts a search, at any cost if the queue is empty.
    pub(super) fn seed(&mut self, cost: u32, index: usize) {
        if self.is_empty() {
            self.current = cost / WIDTH;
        }
        self.push(cost.max(self.current * WIDTH), index);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cost: u32, index: usize) {
        let head = &mut self.heads[(cost / WIDTH) as usize % BUCKETS];
        let entry = [index as u32, *head];
        match self.entries.get_mut(self.free as usize) {
            Some(spare) => *head = std::mem::replace(&mut self.free, std::mem::replace(spare, entry)[1]),
            None => {
                *head = self.entries.len() as u32;
                self.entries.push(entry);
            }
        }
        self.len += 1;
    }

    /// Takes a cell of the current bucket. If that has none, it moves on to the next bucket.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let head = &mut self.heads[self.current as usize % BUCKETS];
        let Some(entry) = self.entries.get_mut(*head as usize) else {
            self.current = self.current.wrapping_add(1) % (u32::MAX / WIDTH + 1);
            return None;
        };
        let next = std::mem::replace(&mut entry[1], self.free);
        self.free = std::mem::replace(head, next);
        self.len -= 1;
        Some(entry[0] as usize)
    }
}
