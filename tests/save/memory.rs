//! Counts each thread's allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use stockade::ffi::*;

use crate::host::fight;

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get().wrapping_add(layout.size()));
        // SAFETY: passed on from the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: passed on from the caller.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// What `work` gives, and the bytes that it asks for in all.
pub fn allocated<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = ALLOCATED.get();
    (work(), ALLOCATED.get().wrapping_sub(before))
}

#[test]
fn warm_light_rollbacks_in_a_level_that_stays_as_it_is_allocate_nothing() {
    let (mut world, mut snapshot) = (crate::dungeon::dungeon(1), Vec::new());
    world.end_encounter().unwrap();
    world.remove_actors(&Vec::from_iter(world.list_actors(!0, stockade::ActorFlags::empty()))).unwrap();
    let mut round = || {
        world.save_light_into(&[], &mut snapshot).unwrap();
        world.step().unwrap();
        world.restore(&snapshot).unwrap();
        world.step().unwrap();
        world.poll_events();
    };
    assert!(allocated(&mut round).1 > 0);
    (0..3).for_each(|_| round());
    assert_eq!(allocated(round).1, 0);
}

#[test]
fn a_warm_save_and_restore_allocate_nothing() {
    let mut played = fight(1);
    let moments = [(); 2].map(|()| {
        (0..20).for_each(|_| played.step().unwrap());
        played.save(&[]).unwrap()
    });
    let (mut world, mut buffer, mut length, error) =
        (std::ptr::null_mut(), vec![0; 1 << 20], 0, std::ptr::null_mut());
    let mut events = vec![stockade::Event::default(); 4096];
    // SAFETY: every pointer is null or valid for the size that goes with it.
    unsafe {
        assert_eq!(stk_world_create(std::ptr::null(), &mut world, error), OK);
        assert_eq!(stk_world_set_rollback_window(world, 100, error), OK);
        let mut round = || {
            for moment in &moments {
                assert_eq!(stk_world_restore(world, moment.as_ptr(), moment.len() as u32, error), OK);
                assert_eq!(
                    stk_world_save(world, [7].as_ptr(), 1, buffer.as_mut_ptr(), 1 << 20, &mut length, error),
                    OK
                );
                assert_eq!(stk_world_restore(world, buffer.as_ptr(), length, error), OK);
                let row_size = size_of::<stockade::Event>() as u32;
                assert_eq!(
                    stk_world_poll(world, events.as_mut_ptr(), 4096, row_size, &mut length, error),
                    OK
                );
            }
        };
        assert!(allocated(&mut round).1 > 0, "the counter sees a cold restore");
        round();
        assert_eq!(allocated(round).1, 0);
        assert_eq!(stk_world_destroy(world, error), OK);
    }
}
