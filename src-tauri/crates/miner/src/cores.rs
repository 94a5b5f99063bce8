use std::sync::Mutex;

use dipan_engine::search_thread_count;

/// Gives what is found in the order of the items.
pub(crate) fn on_every_core<'a, Item: Sync, T: Send>(
    items: &'a [Item],
    find: impl Fn(&'a Item) -> Vec<T> + Sync,
) -> Vec<T> {
    let (waiting, found) = (Mutex::new(items.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || waiting.lock().expect("no worker panics").next();
    let work = || {
        while let Some((index, item)) = next() {
            let new = find(item);
            found.lock().expect("no worker panics").push((index, new));
        }
    };
    std::thread::scope(|scope| (0..search_thread_count()).for_each(|_| _ = scope.spawn(work)));
    let mut found = found.into_inner().expect("no worker panics");
    found.sort_by_key(|&(index, _)| index);
    found.into_iter().flat_map(|(_, new)| new).collect()
}
