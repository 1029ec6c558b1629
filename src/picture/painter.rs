//! Paints scenes in the background, as far as time and memory allow.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Instant;

use cpu_time::ThreadTime;
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::watch;

use super::budget::Budget;
use super::cache::Cache;
use super::scene::digest;
use super::{Renderer, Scene};
use crate::sync::lock;

const CACHE_BYTES: usize = 6 << 20;

/// The most scenes that may wait, counting the one being painted. It is a second's worth at full
/// load, since the thread stands still whenever the game needs the core.
const MAX_QUEUE: usize = 256;

/// A PNG file, ready to attach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub bytes: Arc<[u8]>,
    /// Equal scenes have equal file names.
    pub name: String,
}

/// What a painter has done since it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub painted: u64,
    pub dropped: u64,
}

/// Turns scenes into pictures. Clones share one budget, queue, cache and thread.
#[derive(Clone)]
pub struct Painter {
    state: Arc<Mutex<State>>,
    easel: mpsc::Sender<PaintJob>,
}

struct State {
    cache: Cache<Picture>,
    budget: Budget,
    queue: HashMap<u64, PendingPicture>,
    tally: Tally,
}

struct PaintJob {
    key: u64,
    scene: Scene,
    fulfil: watch::Sender<Option<Picture>>,
}

/// Yields a picture once it is painted, or closes if it is dropped.
type PendingPicture = watch::Receiver<Option<Picture>>;

impl Painter {
    /// Starts the painting thread, which ends with the last clone.
    pub fn new() -> Self {
        let state = Arc::new(Mutex::new(State {
            cache: Cache::new(CACHE_BYTES),
            budget: Budget::new(Instant::now()),
            queue: HashMap::new(),
            tally: Tally::default(),
        }));
        let ((easel, commissions), shared) = (mpsc::channel(), Arc::clone(&state));
        let thread = thread::Builder::new().name("painter".into());
        if let Err(error) = thread.spawn(move || work(&shared, commissions)) {
            tracing::warn!(%error, "there will be no pictures: their thread could not start");
        }
        Self { state, easel }
    }

    /// The scene's picture if it is at hand. Never waits for painting.
    pub fn cached(&self, scene: &Scene) -> Option<Picture> {
        lock(&self.state).cache.get(digest(scene)).cloned()
    }

    /// The scene's picture, or `None` if the queue is full or the time budget is spent.
    ///
    /// A caller may stop waiting: the picture is still painted and cached.
    pub async fn paint(&self, scene: &Scene) -> Option<Picture> {
        let key = digest(scene);
        let mut promise = {
            let mut state = lock(&self.state);
            if let Some(picture) = state.cache.get(key) {
                return Some(picture.clone());
            }
            self.enqueue(&mut state, key, scene)?
        };
        promise.wait_for(Option::is_some).await.ok()?.clone()
    }

    pub fn tally(&self) -> Tally {
        lock(&self.state).tally
    }

    fn enqueue(&self, state: &mut State, key: u64, scene: &Scene) -> Option<PendingPicture> {
        if let Some(promise) = state.queue.get(&key) {
            return Some(promise.clone());
        }
        if state.queue.len() >= MAX_QUEUE || !state.budget.allows(Instant::now()) {
            state.tally.dropped += 1;
            return None;
        }
        let (fulfil, promise) = watch::channel(None);
        self.easel.send(PaintJob { key, scene: scene.clone(), fulfil }).ok()?;
        state.queue.insert(key, promise.clone());
        Some(promise)
    }
}

/// Paints each commission in turn, in what time the game leaves over.
fn work(state: &Mutex<State>, commissions: mpsc::Receiver<PaintJob>) {
    if let Err(error) = set_current_thread_priority(ThreadPriority::Min) {
        tracing::debug!(%error, "pictures are painted at the game's own priority");
    }
    let mut renderer = Renderer::default();
    for PaintJob { key, scene, fulfil } in commissions {
        let (started, cpu) = (Instant::now(), ThreadTime::now());
        let allowed = lock(state).budget.allows(started);
        let picture = allowed.then(|| paint(&mut renderer, key, &scene)).flatten();
        let mut state = lock(state);
        state.budget.spend(started, cpu.elapsed());
        state.finish(key, picture.clone());
        drop(state);
        fulfil.send_replace(picture);
    }
}

fn paint(renderer: &mut Renderer, key: u64, scene: &Scene) -> Option<Picture> {
    // A panic has been logged by its hook, and costs one picture.
    let painted = catch_unwind(AssertUnwindSafe(|| renderer.png(scene))).ok()?;
    let png = painted.inspect_err(|error| tracing::warn!(%error, "a scene could not be painted"));
    Some(Picture { bytes: png.ok()?.into(), name: format!("scene-{key:016x}.png") })
}

impl State {
    fn finish(&mut self, key: u64, picture: Option<Picture>) {
        self.queue.remove(&key);
        match picture {
            Some(picture) => {
                let bytes = picture.bytes.len();
                self.cache.put(key, picture, bytes);
                self.tally.painted += 1;
            }
            None => self.tally.dropped += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Waker};
    use std::time::Duration;

    use super::*;
    use crate::content::Habitat;

    fn scene(attack: u32) -> Scene {
        Scene::Team { members: vec![], habitat: Some(Habitat::Sky), potential: [attack, 1, 1] }
    }

    /// Asks for a picture and gives up at once. Tells whether it was queued.
    fn ask_and_leave(painter: &Painter, scene: &Scene) -> bool {
        let asking = std::pin::pin!(painter.paint(scene));
        asking.poll(&mut Context::from_waker(Waker::noop())).is_pending()
    }

    fn exhaust(painter: &Painter) {
        lock(&painter.state).budget.spend(Instant::now(), Duration::from_secs(3600));
    }

    #[tokio::test]
    async fn callers_of_one_scene_share_one_painting() {
        let (painter, scene) = (Painter::new(), scene(1));
        assert_eq!(painter.cached(&scene), None);

        let (first, second) = tokio::join!(painter.paint(&scene), painter.paint(&scene));

        assert!(first.is_some());
        assert_eq!(first, second);
        assert_eq!(first, painter.cached(&scene));
        assert_eq!(painter.tally(), Tally { painted: 1, dropped: 0 });
    }

    #[tokio::test]
    async fn a_picture_is_finished_though_its_caller_leaves() {
        let painter = Painter::new();

        ask_and_leave(&painter, &scene(1));
        painter.paint(&scene(2)).await;

        assert!(painter.cached(&scene(1)).is_some());
    }

    #[tokio::test]
    async fn a_spent_budget_drops_new_scenes_but_still_serves_old_ones() {
        let painter = Painter::new();
        let old = painter.paint(&scene(1)).await.unwrap();

        exhaust(&painter);

        assert_eq!(painter.paint(&scene(2)).await, None);
        assert_eq!(painter.paint(&scene(1)).await, Some(old));
        assert_eq!(painter.tally(), Tally { painted: 1, dropped: 1 });
    }

    #[tokio::test]
    async fn a_dropped_scene_is_painted_when_there_is_time_again() {
        let painter = Painter::new();
        exhaust(&painter);
        assert_eq!(painter.paint(&scene(1)).await, None);

        lock(&painter.state).budget = Budget::new(Instant::now());

        assert!(painter.paint(&scene(1)).await.is_some());
    }

    #[tokio::test]
    async fn a_full_queue_drops_a_scene_at_once() {
        let (easel, _never_painted) = mpsc::channel();
        let painter = Painter { easel, ..Painter::new() };

        let queued =
            (0..MAX_QUEUE as u32 + 4).filter(|&n| ask_and_leave(&painter, &scene(n))).count();

        assert_eq!(queued, MAX_QUEUE);
        assert_eq!(painter.tally(), Tally { painted: 0, dropped: 4 });
    }
}
