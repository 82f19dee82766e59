format: 1
about: Few cases, few traps, and evidence in plain view.
mutate: 0.5
difficulty: {cases: [4, 6], traps: 1, hops: 1, clutter: 0.4, traffic: 0, stale_copy: 0, amendment: 0}
