//! Keeps the most recently used values, within a number of bytes.

use lru::LruCache;

/// Keyed by digests, because a scene or its markup would keep whole portraits alive.
pub(super) struct Cache<T> {
    /// Each value with the bytes that it takes.
    entries: LruCache<u64, (T, usize)>,
    bytes: usize,
    max_bytes: usize,
}

impl<T> Cache<T> {
    pub fn new(max_bytes: usize) -> Self {
        Self { entries: LruCache::unbounded(), bytes: 0, max_bytes }
    }

    pub fn get(&mut self, key: u64) -> Option<&T> {
        self.entries.get(&key).map(|(value, _)| value)
    }

    pub fn put(&mut self, key: u64, value: T, bytes: usize) {
        self.bytes += bytes;
        if let Some((_, replaced)) = self.entries.put(key, (value, bytes)) {
            self.bytes -= replaced;
        }
        while self.bytes > self.max_bytes
            && let Some((_, (_, oldest))) = self.entries.pop_lru()
        {
            self.bytes -= oldest;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_forgets_the_values_unused_for_longest() {
        let mut cache = Cache::new(100);
        for key in [1, 2, 3, 3] {
            cache.put(key, (), 30);
        }
        cache.get(1);

        cache.put(4, (), 70);

        assert_eq!([1, 2, 3, 4].map(|key| cache.get(key).is_some()), [true, false, false, true]);
    }
}
