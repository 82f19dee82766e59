format: 1
about: The default. Most clauses change, and evidence sits in threads and documents.
mutate: 0.65
difficulty: {cases: [13, 16], traps: 8, hops: 3, clutter: 1, traffic: 1, stale_copy: 0.35, amendment: 0.85}
