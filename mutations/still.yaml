format: 1
about: Every clause keeps the base's value, for a team that tests its real policy.
hold: all
difficulty: {cases: [9, 12], traps: 6, hops: 2, clutter: 0.85, stale_copy: 0, amendment: 0}
