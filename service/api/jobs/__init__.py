"""Long work, queued in Redis and run by `puzzle-service worker`. Only `routes` can be imported without the extra."""
