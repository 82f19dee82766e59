format: 1
about: The default. Most clauses change, and evidence sits in threads and documents.
mutate: 0.65
difficulty: {cases: [9, 12], traps: 6, hops: 2, clutter: 0.85, stale_copy: 0.35, amendment: 0.6}
