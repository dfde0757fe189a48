//! A list of rows in shared pages. Copying it copies no row, and an edit copies at most one page.

use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use once_cell::sync::OnceCell;

#[derive(Clone, Debug)]
pub(crate) struct Page<T> {
    rows: Vec<T>,
    /// A hash of its rows. An edit forgets it.
    pub(crate) digest: OnceCell<u64>,
    /// What its rows were found sound under, when they were restored. An edit forgets it.
    pub(crate) vetted: OnceCell<u64>,
    /// The set of kinds among its rows. An edit forgets it.
    kinds: OnceCell<u32>,
}

impl<T> Page<T> {
    pub(crate) fn rows(&self) -> &[T] {
        &self.rows
    }
}

#[derive(Debug)]
pub(crate) struct Paged<T> {
    pages: Vec<Arc<Page<T>>>,
    /// For each page, a number that no page with other rows has had. Caches go by it, and it is no state.
    stamps: Vec<u64>,
    len: usize,
}

fn new_stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), stamps: Vec::new(), len: 0 }
    }
}

impl<T: Copy> Clone for Paged<T> {
    fn clone(&self) -> Self {
        Self { pages: self.pages.clone(), stamps: self.stamps.clone(), len: self.len }
    }

    fn clone_from(&mut self, source: &Self) {
        self.pages.truncate(source.pages.len());
        for (index, page) in self.pages.iter_mut().enumerate() {
            if self.stamps[index] == source.stamps[index] {
                continue;
            }
            let theirs = &source.pages[index];
            match Arc::get_mut(page) {
                // A page of its own stays so, since its next edit would otherwise allocate.
                Some(own) => {
                    own.rows.clone_from(&theirs.rows);
                    (own.digest, own.vetted, own.kinds) =
                        (theirs.digest.clone(), theirs.vetted.clone(), theirs.kinds.clone());
                }
                None => *page = Arc::clone(theirs),
            }
        }
        self.pages.extend_from_slice(&source.pages[self.pages.len()..]);
        self.stamps.clone_from(&source.stamps);
        self.len = source.len;
    }
}

impl<T: Copy> Paged<T> {
    /// The rows in each page but the last. The state hash depends on it, so it is the same for every type.
    pub(crate) const PAGE: usize = 128;

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn pages(&self) -> &[Arc<Page<T>>] {
        &self.pages
    }

    pub(crate) fn stamps(&self) -> &[u64] {
        &self.stamps
    }

    #[inline]
    pub(crate) fn get(&self, row: usize) -> Option<&T> {
        self.pages.get(row / Self::PAGE)?.rows.get(row % Self::PAGE)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.pages.iter().flat_map(|page| &page.rows)
    }

    /// The rows, in order, whose `kind` has a bit of `wanted`. `kind` is the same function in every call.
    pub(crate) fn of_kinds(
        &self,
        wanted: u32,
        kind: fn(&T) -> u32,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.pages.iter().enumerate().flat_map(move |(index, page)| {
            let kinds = page.kinds.get_or_init(|| page.rows.iter().fold(0, |kinds, row| kinds | kind(row)));
            let rows = if kinds & wanted == 0 { 0..0 } else { 0..page.rows.len() };
            rows.filter(move |row| kind(&page.rows[*row]) & wanted != 0)
                .map(move |row| index * Self::PAGE + row)
        })
    }

    /// A page's rows, to be changed. Only the last page's may become more or fewer.
    fn edit(&mut self, page: usize) -> &mut Vec<T> {
        self.stamps[page] = new_stamp();
        let page = Arc::make_mut(&mut self.pages[page]);
        (page.digest, page.vetted, page.kinds) = Default::default();
        &mut page.rows
    }

    /// One page's rows, to be overwritten.
    pub(crate) fn page_mut(&mut self, page: usize) -> &mut [T] {
        self.edit(page)
    }

    /// Makes it `len` rows long, with copies of `row` if it grows.
    pub(crate) fn resize(&mut self, len: usize, row: T) {
        let count = len.div_ceil(Self::PAGE);
        let blank = || {
            let (rows, digest, vetted, kinds) = Default::default();
            Arc::new(Page { rows, digest, vetted, kinds })
        };
        self.pages.resize_with(count, blank);
        self.stamps.resize(count, 0);
        for page in self.len.min(len) / Self::PAGE..count {
            let rows = Self::PAGE.min(len - page * Self::PAGE);
            if rows != self.pages[page].rows.len() {
                self.edit(page).resize(rows, row);
            }
        }
        self.len = len;
    }
}

impl<T: Copy> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, row: usize) -> &T {
        &self.pages[row / Self::PAGE].rows[row % Self::PAGE]
    }
}

impl<T: Copy> IndexMut<usize> for Paged<T> {
    fn index_mut(&mut self, row: usize) -> &mut T {
        &mut self.edit(row / Self::PAGE)[row % Self::PAGE]
    }
}
