//! Runs tasks on several threads, with the same outcome however fast each thread is.

use std::collections::VecDeque;
use std::thread;

use parking_lot::{Condvar, Mutex, MutexGuard};

/// The stages of a task, of which only `work` runs in parallel. Tasks are finished in the order in
/// which they were started, and new ones are started after each.
pub(super) trait Stages: Sync {
    type Task: Send;
    type Done: Send;

    /// Returns the next task, or `None` if none should join the `unfinished` ones for now.
    fn start(&self, unfinished: usize) -> Option<Self::Task>;
    fn work(&self, task: Self::Task) -> Self::Done;
    fn finish(&self, done: Self::Done);
}

/// Runs until all tasks are finished and no new one starts.
pub(super) fn run(stages: &impl Stages, threads: usize) {
    let mut queue =
        Queue { finished: 0, taken: VecDeque::new(), waiting: VecDeque::new(), is_over: false };
    queue.start_tasks(stages);
    let pipeline = Pipeline { stages, queue: Mutex::new(queue), changed: Condvar::new() };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, the remaining workers do the work.
            _ = thread::Builder::new().spawn_scoped(scope, || Worker(&pipeline).run());
        }
        Worker(&pipeline).run();
    });
}

struct Pipeline<'a, S: Stages> {
    stages: &'a S,
    queue: Mutex<Queue<S>>,
    changed: Condvar,
}

/// The unfinished tasks, oldest first.
struct Queue<S: Stages> {
    finished: usize,
    /// The results of the tasks that workers have taken. An entry is `None` until its work is done.
    taken: VecDeque<Option<S::Done>>,
    waiting: VecDeque<S::Task>,
    is_over: bool,
}

impl<S: Stages> Queue<S> {
    fn start_tasks(&mut self, stages: &S) {
        while let Some(task) = stages.start(self.taken.len() + self.waiting.len()) {
            self.waiting.push_back(task);
        }
    }

    fn store_and_finish_in_order(&mut self, number: usize, done: S::Done, stages: &S) {
        self.taken[number - self.finished] = Some(done);
        while let Some(oldest) = self.taken.front_mut().and_then(Option::take) {
            self.taken.pop_front();
            self.finished += 1;
            stages.finish(oldest);
            self.start_tasks(stages);
        }
    }
}

struct Worker<'a, S: Stages>(&'a Pipeline<'a, S>);

impl<S: Stages> Worker<'_, S> {
    fn run(&self) {
        let Pipeline { stages, queue, changed } = self.0;
        let mut queue = queue.lock();
        while !queue.is_over {
            if let Some(task) = queue.waiting.pop_front() {
                let number = queue.finished + queue.taken.len();
                queue.taken.push_back(None);
                let done = MutexGuard::unlocked(&mut queue, || stages.work(task));
                queue.store_and_finish_in_order(number, done, stages);
                changed.notify_all();
            } else if queue.taken.is_empty() {
                return;
            } else {
                changed.wait(&mut queue);
            }
        }
    }
}

/// Stops all workers when one ends. After a panic, the others would wait for its task for ever.
impl<S: Stages> Drop for Worker<'_, S> {
    fn drop(&mut self) {
        self.0.queue.lock().is_over = true;
        self.0.changed.notify_all();
    }
}
