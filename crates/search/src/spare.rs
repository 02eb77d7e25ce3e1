//! Memory that one search hands on to the next, so that a short search allocates nothing.

use std::cell::RefCell;
use std::thread::LocalKey;

/// Enough for every pane of a comparison to start again.
const KEPT: usize = 4;

pub(crate) type Spares<T> = RefCell<Vec<T>>;

/// The latest one that `fits`.
pub(crate) fn take<T>(
    spares: &'static LocalKey<Spares<T>>,
    fits: impl Fn(&T) -> bool,
) -> Option<T> {
    spares.with_borrow_mut(|spares| spares.iter().rposition(fits).map(|at| spares.remove(at)))
}

pub(crate) fn give<T>(spares: &'static LocalKey<Spares<T>>, spare: T) {
    // A search that is dropped as its thread ends has nobody to hand it to.
    let _ = spares.try_with(|spares| {
        let mut spares = spares.borrow_mut();
        if spares.len() == KEPT {
            spares.remove(0);
        }
        spares.push(spare);
    });
}
