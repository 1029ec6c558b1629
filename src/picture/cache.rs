//! Keeps the most recently used pictures, within a number of bytes.

use lru::LruCache;

use super::Picture;

/// Keyed by a scene's digest, because the scene itself would keep its portraits alive.
pub(super) struct Cache {
    pictures: LruCache<u64, Picture>,
    bytes: usize,
    max_bytes: usize,
}

impl Cache {
    pub fn new(max_bytes: usize) -> Self {
        Self { pictures: LruCache::unbounded(), bytes: 0, max_bytes }
    }

    pub fn get(&mut self, scene: u64) -> Option<Picture> {
        self.pictures.get(&scene).cloned()
    }

    pub fn put(&mut self, scene: u64, picture: Picture) {
        self.bytes += picture.bytes.len();
        if let Some(replaced) = self.pictures.put(scene, picture) {
            self.bytes -= replaced.bytes.len();
        }
        while self.bytes > self.max_bytes
            && let Some((_, oldest)) = self.pictures.pop_lru()
        {
            self.bytes -= oldest.bytes.len();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(bytes: usize) -> Picture {
        Picture { bytes: vec![0; bytes].into(), name: String::new() }
    }

    #[test]
    fn a_full_cache_forgets_the_pictures_unused_for_longest() {
        let mut cache = Cache::new(100);
        for scene in [1, 2, 3, 3] {
            cache.put(scene, picture(30));
        }
        cache.get(1);

        cache.put(4, picture(70));

        assert_eq!(
            [1, 2, 3, 4].map(|scene| cache.get(scene).is_some()),
            [true, false, false, true]
        );
    }
}
