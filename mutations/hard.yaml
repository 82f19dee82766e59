format: 1
about: A long queue with every trap that the scenario has, in a full office.
mutate: 0.8
difficulty: {cases: [19, 22], traps: 14, hops: 3, clutter: 1, traffic: 1, stale_copy: 0.8, amendment: 1}
