"""Stock scenarios: desk jobs that a YAML file binds to any base's clauses."""
