format: 1
about: Every clause keeps the base's value, for a team that tests its real policy.
hold: all
difficulty: {cases: [13, 16], traps: 8, hops: 3, clutter: 1, traffic: 1, stale_copy: 0, amendment: 0}
